import { eq } from 'drizzle-orm';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { items } from '../../src/server/features/content/tables.ts';
import { accessibilityProblems, newPage, signIn } from '../support/browser.ts';
import { newTenant, uniqueName } from '../support/callers.ts';
import { pictureFile } from '../support/pictures.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const shows = (page: Page, text: string) => page.getByText(text).first().waitFor();

/** Accessible, and without sideways scrolling on a small phone. */
async function expectUsable(page: Page) {
  expect(await accessibilityProblems(page)).toEqual([]);
  const size = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await page.setViewportSize(size);
}

async function chooseFromMenu(page: Page, menu: RegExp, name: string) {
  await page.getByRole('button', { name: menu }).first().press('Enter');
  await page.getByRole('menuitem', { name }).press('Enter');
}

test('an admin filters, pages through and moves a company’s items', async () => {
  const { server, platform, admin, addItem } = await newTenant();
  const old = await addItem({ title: 'Crème brûlée' });
  await platform.db
    .update(items)
    .set({ createdAt: new Date('2020-01-01') })
    .where(eq(items.id, old.id));
  for (let number = 1; number <= 10; number++) await addItem({ title: `Draft ${number}` });
  const { page, problems } = await newPage();
  await signIn(page, server.url, admin.user);

  await shows(page, 'The date filter hides 1 more item.');
  await expectUsable(page);
  await button(page, 'Show all dates').click();
  await button(page, 'Page 2').click();
  await page.reload();
  await shows(page, '11–11 of 11');

  // The last page empties, so the list falls back to the first.
  await button(page, 'Queue').click();
  await link(page, 'Queue 1').waitFor();
  await link(page, 'Draft 5').waitFor();
  await button(page, 'Undo').click();
  await link(page, 'Pool 11').waitFor();

  await page.getByLabel('Filter by keyword').fill('creme');
  await link(page, 'Draft 5').waitFor({ state: 'detached' });
  expect(new URL(page.url()).search).toBe('?date=all&keyword=creme');
  await chooseFromMenu(page, /More actions/, 'Archive');
  await shows(page, 'Nothing matches “creme”');

  await page.getByPlaceholder('Search', { exact: true }).fill('brul');
  await page.keyboard.press('Enter');
  await chooseFromMenu(page, /More actions/, 'Delete');
  await expectUsable(page);
  await button(page, 'Delete').click();
  await link(page, 'Archive 0').waitFor();

  for (const name of ['My Profile', 'Account Settings', 'Need Help?']) {
    await chooseFromMenu(page, /Profile menu/, name);
    await page.getByRole('heading', { name }).waitFor();
    await expectUsable(page);
  }
  expect(problems).toEqual([]);
});

test('an admin onboards a company, writes for it without losing work, and deletes it', async () => {
  const { server, admin, company_name: firstCompany } = await newTenant();
  const company_name = uniqueName('Smith & Søns');
  const { page, problems } = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  await signIn(page, server.url, admin.user);

  await page.getByRole('button', { name: /Switch company/ }).click();
  await expectUsable(page);
  await button(page, 'Onboard a company').click();
  await page.getByLabel('Company name').fill(company_name);
  await page.getByLabel('Website').fill('not a site');
  await button(page, 'Onboard company').click();
  await shows(page, 'Enter a web address');
  expect(await page.getByLabel('Website').getAttribute('aria-invalid')).toBe('true');
  await expectUsable(page);
  await page.getByLabel('Website').fill('example.com');
  await button(page, 'Onboard company').click();

  await link(page, 'New article').click();
  await page.getByLabel('Title').fill('First words');
  await page.getByRole('textbox', { name: 'Body' }).pressSequentially('## Why\nBecause.');
  await page.reload();
  await shows(page, 'Your unsaved changes from last time are back.');

  const chooseImage = (buffer) =>
    page.locator('[type=file]').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  await chooseImage(Buffer.from('not a picture'));
  await button(page, 'Save').click();
  await shows(page, 'The text was saved, but not the image.');
  await chooseImage(Buffer.from(await (await pictureFile()).arrayBuffer()));
  await page.getByLabel('Image description').fill('Plain green');
  await expectUsable(page);
  await button(page, 'Publish').click();
  await link(page, 'First words').click();
  await button(page, 'Update live').waitFor();

  const params = { article_id: page.url().split('/').at(-1) };
  const stored = () => admin.call('GET articles/{article_id}/content', { params });
  expect(await stored()).toMatchObject({
    company_name,
    status: 'stream',
    content: expect.stringContaining('<h2>Why</h2><p>Because.</p>'),
    image: { width: 800 },
    image_description: 'Plain green',
  });

  for (const [choice, title] of [
    ['Load their version', 'Theirs'],
    ['Replace it with mine', 'Mine'],
  ]) {
    await admin.call('PATCH articles/{article_id}/edit', {
      params,
      body: { title: 'Theirs', content: `Before ${title}` },
    });
    await page.getByLabel('Title').fill('Mine');
    await button(page, 'Update live').click();
    await button(page, choice).click();
    await shows(page, 'All changes saved');
    await shows(page, 'Before Theirs');
    expect([await page.getByLabel('Title').inputValue(), (await stored()).title]).toEqual([title, title]);
  }

  await link(page, 'Plugin').click();
  await button(page, 'Copy').click();
  await shows(page, 'Embed snippet copied');
  const { embed_snippet } = await admin.call('GET settings/{company_name}', { params: { company_name } });
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(embed_snippet);
  await expectUsable(page);

  for (const name of [company_name, firstCompany]) {
    await link(page, 'Settings').click();
    await button(page, 'Delete company…').click();
    expect(await button(page, 'Delete company').isDisabled()).toBe(true);
    await page.getByLabel('to confirm').fill(name);
    await page.keyboard.press('Enter');
    await shows(page, `Deleted ${name}`);
  }
  await shows(page, 'Start with your first company');
  await expectUsable(page);
  expect(problems.filter((problem) => !/status of (409|415|422)/.test(problem))).toEqual([]);
});

test('a client reads the queue and the stream on a phone', async () => {
  const { server, client, addItem } = await newTenant();
  await addItem({ title: 'Coming soon', content: '<p>The whole story.</p>', action: 'queue' });
  await addItem({ title: 'Out now', action: 'publish_to_stream' });
  const { page, problems } = await newPage({ viewport: { width: 360, height: 740 } });
  await signIn(page, server.url, client.user);

  await button(page, 'Coming soon').click();
  await shows(page, 'The whole story.');
  await expectUsable(page);
  await page.keyboard.press('Escape');
  await button(page, 'Open navigation').click();
  await expectUsable(page);
  await link(page, 'Stream').click();
  await button(page, 'Out now').waitFor();
  await page.getByPlaceholder('Search').fill('soon');
  await page.keyboard.press('Enter');
  await button(page, 'Coming soon').waitFor();
  expect(await button(page, 'Out now').count()).toBe(0);

  await chooseFromMenu(page, /Profile menu/, 'Sign Out');
  await button(page, 'LOGIN').waitFor();
  await expectUsable(page);
  expect(problems).toEqual([]);
});
