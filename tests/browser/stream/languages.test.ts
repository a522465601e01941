import { expect, test } from 'vitest';
import { hostSite, newPage } from '../../support/browser/browser.ts';
import { button, expectTranslated } from '../../support/browser/steps.ts';
import { addMadeUpLanguage, madeUp, untranslatedIn } from '../../support/inputs/made-up-language.ts';
import { nextMail } from '../../support/services/mail.ts';
import { newTenant } from '../../support/tenants/callers.ts';
import { newAddress } from '../../support/tenants/visitors.ts';

test('a visitor meets no untranslated text, and fetches no other language', async () => {
  const profile = { business_phone: '030 23125 123', client_website_url: 'https://bakery.example' };
  const { server, company, company_name, addItem } = await newTenant({ language: addMadeUpLanguage(), profile });
  const content = `<h2>α</h2><p>β</p><h2>γ</h2><table><tr><td>δ</td></tr></table><h2>ε</h2>`;
  const publish = (slug, fields) =>
    addItem({ action: 'publish_to_stream', slug, title: madeUp(slug), content, services: ['ψωμί'], ...fields });
  const [start, end] = ['2099-01-15T01:00:00Z', '2099-01-15T02:00:00Z'];
  const slugs = await Promise.all([
    publish('article'),
    publish('gated', { gated: true }),
    publish('event', { type: 'events', date_and_time: start, ends_at: end, venue: 'αγορά', capacity: 2 }),
    publish('past', { type: 'webinars', date_and_time: '2001-01-15T01:00:00Z' }),
    publish('report', { type: 'reports' }),
    publish('offer', { type: 'offers', ends_at: end }),
    publish('guide', { type: 'specialty_guides', gated: false, pages: [{ title: 'ένα', content }] }),
  ]).then((items) => items.map(({ slug }) => slug));
  const { page } = await newPage({ timezoneId: 'Asia/Tokyo', locale: 'en-US' });
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  const home = `${server.url}/s/${company.slug}`;
  const check = () => expectTranslated(page, { except: [company_name, 'Host'] });
  const press = (label) => button(page, madeUp(label)).last().click();
  const appears = (text) => page.getByText(madeUp(text)).last().waitFor();
  async function open(address) {
    await page.goto(address);
    await page.locator('[hydrated]').first().waitFor();
    await check();
  }

  for (const path of [
    '',
    '?search=β',
    '?search=ωω',
    '?page_size=2&page=2',
    '/gone',
    ...slugs.map((slug) => `/${slug}`),
  ]) {
    await open(home + path);
  }
  expect(await page.locator('html').getAttribute('lang')).toBe('el');
  await page.goto(`${server.url}/links/${company.slug}`);
  await check();

  const element = `<content-stream company_name="${company.slug}"></content-stream>`;
  const site = await hostSite(`<script src="${server.url}/plugin/stream.js"></script>${element}`);
  await open(`${site}/?stream_item=event`);
  await press('Get in touch');
  await page.locator('tributary-form[hydrated]').waitFor();
  await press('Send');
  await appears('Fill this in.');
  await press('Sign in');
  await appears('New here?');
  await check();
  await press('Register');
  await page.getByRole('dialog').locator('[name=consent]').waitFor();
  await press('Register');
  await appears('Tick the box to agree.');
  await page.getByRole('dialog').locator('.problem').first().waitFor();
  await check();

  const email = newAddress();
  const dialog = page.getByRole('dialog');
  await dialog.locator('[name=name]').fill('Βέρα');
  await dialog.locator('[name=email]').fill(email);
  await dialog.locator('[name=consent]').check();
  await press('Register');
  await press('Sign up');
  await appears('Cancel my place');
  await press('Your account');
  await appears('Delete my data');
  await check();
  await press('Delete my data');
  await check();

  const cancelling = (await nextMail(email)).links.at(-1);
  await page.goto(cancelling);
  await press('Yes, cancel it');
  await appears('Your place is cancelled');
  await check();

  // The call carries only the token, and a spent one names no company.
  await page.goto('about:blank');
  await page.goto(cancelling.replace(/cancel_token=.*/, 'cancel_token=spent'));
  const refused = page.waitForResponse((reply) => /cancel-sign-up/.test(reply.url()) && !reply.ok());
  await press('Yes, cancel it');
  expect(untranslatedIn((await (await refused).json()).detail)).toEqual([]);
  expect(asked.filter((url) => /languages/.test(url))).toEqual([]);
});
