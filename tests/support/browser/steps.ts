import type { Page, Route } from 'playwright-core';
import { expect } from 'vitest';
import { untranslatedIn } from '../inputs/made-up-language.ts';
import { newTenant } from '../tenants/callers.ts';
import { accessibilityProblems, newPage, signIn } from './browser.ts';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
export const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
export const shows = (page: Page, text: string) => page.getByText(text).first().waitFor();

/** Accessible, and without sideways scrolling on a small phone. */
export async function expectUsable(page: Page) {
  expect(await accessibilityProblems(page)).toEqual([]);
  const size = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await page.setViewportSize(size);
}

export async function chooseFromMenu(page: Page, menu: RegExp, name: string) {
  await page.getByRole('button', { name: menu }).first().press('Enter');
  await page.getByRole('menuitem', { name }).press('Enter');
}

/** A new tenant, with its admin signed in. The browser's zone is far from any company's. */
export async function adminAtWork(company = {}) {
  const tenant = await newTenant(company);
  const { page, problems } = await newPage({ timezoneId: 'Asia/Tokyo', locale: 'en-US' });
  await signIn(page, tenant.server.url, tenant.admin.user);
  const visit = (path: string) => page.goto(tenant.server.url + path);
  const unexpected = () => problems.filter((problem) => !/status of (401|409|422)/.test(problem));
  return { ...tenant, page, visit, unexpected };
}

/** Follows a link of the sidebar's Agency group, which starts folded. */
export async function openAgencyScreen(page: Page, name: string) {
  const group = button(page, 'Agency');
  if ((await group.getAttribute('aria-expanded')) === 'false') await group.click();
  await link(page, name).first().click();
}

/** Fails on any text in Latin letters that the page shows or reads out, also within shadow roots. */
export async function expectTranslated(page: Page, { except = [] } = {}) {
  const texts = await page.evaluate(() => {
    const ATTRIBUTES = ['aria-label', 'title', 'alt', 'placeholder', 'data-placeholder', 'label'];
    const textsIn = (node) => {
      if (node.nodeType === Node.TEXT_NODE) return [node.data];
      if (node.matches?.('script, style, [translate=no]')) return [];
      const own = ATTRIBUTES.map((name) => node.getAttribute?.(name) ?? '');
      return [...own, ...[...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap(textsIn)];
    };
    return textsIn(document.documentElement);
  });
  const rest = except.reduce((text, known) => text.replaceAll(known, ' '), texts.join('\n'));
  expect([...new Set(untranslatedIn(rest))], page.url()).toEqual([]);
}

/** The server acts on the next such call, and its reply never arrives. */
export async function loseReply(page: Page, address: string | RegExp, method?: string) {
  const lose = (route: Route) => route.fetch().then(() => route.abort());
  if (!method) return page.route(address, lose, { times: 1 });
  let isLost = false;
  return page.route(address, (route) => {
    if (isLost || route.request().method() !== method) return route.fallback();
    isLost = true;
    return lose(route);
  });
}
