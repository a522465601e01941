import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { newPage, signIn } from '../support/browser/browser.ts';
import { adminAtWork, button, chooseFromMenu, expectUsable, field, link, shows } from '../support/browser/steps.ts';
import { uniqueName } from '../support/tenants/callers.ts';
import { tenantWithQueue } from '../support/tenants/queues.ts';

test('an admin moves and adds items in the calendar of all clients', async () => {
  const tenant = await tenantWithQueue('2097-03-10T20:00Z', { timeZone: 'America/Los_Angeles' });
  const { server, admin, company_name, queue, addItem, plan, list } = tenant;
  const other = uniqueName('Other');
  await admin.call('POST onboarding_form/create', { body: { company_name: other, time_zone: 'Europe/Berlin' } });
  await queue('Open day', { type: 'events', date_and_time: '2097-03-20T18:00:00Z' });
  await addItem({ title: 'New hours' });
  // No font of the PDF has these letters, so queueing it is refused.
  await addItem({ type: 'reports', title: 'Greetings', content: '<p>ሰላም</p>' });
  const { page, problems } = await newPage({ timezoneId: 'Asia/Tokyo', locale: 'en-US' });
  await signIn(page, server.url, admin.user);
  await page.goto(`${server.url}/admin/clients/calendar?month=2097-03`);
  const day = (date: number) => page.locator(`li:has(> time[datetime="2097-03-${date}"])`);
  const entry = (title: string) => page.getByRole('link', { name: title });

  await entry('Open day').dragTo(day(22));
  await shows(page, '“Open day” was not moved. Choose a time before the event starts.');
  await entry('Open day').dragTo(day(14));
  await shows(page, 'Moved to Mar 14, 2097, 9:00 AM PDT');
  await button(page, 'Undo').click();
  await day(11)
    .getByRole('link', { name: /^Planned/ })
    .waitFor();

  await button(page, 'Move Open day').press('Enter');
  await field(page, 'Date and time').fill('2097-03-15T23:30');
  await expectUsable(page);
  await page.keyboard.press('Enter');
  await day(15).locator('button:focus').waitFor();

  await button(page, 'Add on March 18').click();
  await page.getByRole('combobox', { name: 'Company' }).selectOption({ label: company_name });
  await field(page, 'Draft').selectOption({ label: 'Greetings' });
  await button(page, 'Add').click();
  await page.getByRole('dialog').getByRole('alert').waitFor();
  expect((await list('pool')).map(({ planned_for }) => planned_for)).toEqual([null, null]);
  await field(page, 'Draft').selectOption({ label: 'New hours' });
  await expectUsable(page);
  await button(page, 'Add').click();
  await shows(page, 'Queued for Mar 18, 2097');
  expect(await plan()).toEqual([
    ['Open day', '2097-03-16T06:30:00.000Z'],
    ['New hours', '2097-03-18T16:00:00.000Z'],
  ]);

  await button(page, 'Add on March 19').click();
  await page.getByRole('combobox', { name: 'Company' }).selectOption({ label: other });
  await field(page, 'What').selectOption('articles');
  await field(page, 'Title').fill('Spring');
  await button(page, 'Add and write').click();
  await page.waitForURL(/articles\/edit\/\w+$/);
  await button(page, `Switch company: ${other}`).waitFor();
  await shows(page, 'once it is queued');
  await page.goBack();
  await day(19)
    .getByRole('link', { name: /^Draft: 9:00/ })
    .waitFor();
  await expectUsable(page);
  expect(problems.filter((problem) => !/status of (401|409|422)/.test(problem))).toEqual([]);
});

test('an admin onboards from a spreadsheet, copies an item there, and jumps about', async () => {
  const { page, visit, addItem, company_name, unexpected } = await adminAtWork();
  const bakery = uniqueName('Quay Bakery');
  await addItem({ title: 'Tides', content: '<p><a href="/contact/">Write to us</a></p>' });
  async function jump(typed: string, option: string) {
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: /^A company/ }).fill(typed);
    await page.getByRole('option', { name: option, selected: true }).waitFor();
    await expectUsable(page);
    await page.keyboard.press('Enter');
  }

  await link(page, 'Calendar').waitFor();
  await jump('spreadsheet', 'Onboard from a spreadsheet');
  const buffer = Buffer.from(`Firma,Website\n${bakery},quay.example\nMill Lane,not a site`);
  await field(page, 'File').setInputFiles({ name: 'clients.csv', mimeType: 'text/csv', buffer });
  await field(page, 'A: Firma').selectOption('company_name');
  await shows(page, 'Website “not a site”: Enter a web address');
  await expectUsable(page);
  await button(page, 'Onboard 1 company').click();
  await shows(page, 'Onboarded 1 company.');

  await jump('results all', 'Results');
  await page.getByRole('table').getByRole('button', { name: 'Company' }).click();
  await page.getByRole('row').nth(1).getByText(bakery).waitFor();
  await expectUsable(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export CSV').click()]);
  expect((await readFile(await download.path(), 'utf8')).split('\r\n')[1]).toContain(bakery);

  await jump(company_name, company_name);
  await chooseFromMenu(page, /More actions for Tides/, 'Copy to another client');
  await page.getByRole('combobox', { name: 'Company' }).selectOption(bakery);
  await button(page, 'Copy').click();
  await shows(page, 'were taken off: “Write to us”');
  await expectUsable(page);
  await link(page, 'Open the copy').click();
  await button(page, `Switch company: ${bakery}`).waitFor();

  await page.locator('.ProseMirror').press('Control+k');
  await page.getByRole('dialog', { name: /link/i }).waitFor();
  expect(await page.getByRole('dialog', { name: 'Jump to' }).count()).toBe(0);
  await addItem({ title: 'Moorings' });
  await visit('/admin/calendar');
  await button(page, 'This month').waitFor();
  await jump('moor', 'Moorings');
  await button(page, `Switch company: ${company_name}`).waitFor();
  expect(unexpected()).toEqual([]);
});
