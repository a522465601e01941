import { expect, test } from 'vitest';
import { button, chooseFromMenu, expectUsable, field, loseReply, shows } from '../../support/browser/steps.ts';
import { newVisitor } from '../../support/tenants/visitors.ts';
import { clientWithReaders } from './at-work.ts';

const WIX = [
  'Name,Surname,Email 1,Email subscriber status',
  '\xa3ukasz,Nowak,lukasz@example.com,Subscribed',
  'Ewa,Zieli\xf1ska,ewa@example.com,Member',
  'Jan,Kowalski,jan@example.com,Never subscribed',
].join('\r\n');

test('an import asks what a value means and how the file is encoded, and outlasts a lost reply', async () => {
  const { page, visit, statuses } = await clientWithReaders(0);
  await visit('newsletter/subscribers');
  await button(page, 'Import').click();
  await field(page, 'File').setInputFiles({
    name: 'wix.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(WIX, 'latin1'),
  });
  await shows(page, '£ukasz Nowak, Ewa Zieliñska');
  await field(page, 'The file’s encoding').selectOption('windows-1250');
  await shows(page, 'Łukasz Nowak, Ewa Zielińska');
  await field(page, '“Member” under Email subscriber status').selectOption('Subscribe');
  await button(page, 'Import 2 subscribers').waitFor();
  await expectUsable(page);

  await page.route(/preview=false/, (route) => route.abort(), { times: 1 });
  await button(page, 'Import 2 subscribers').click();
  await shows(page, 'Some or all may have been imported');
  await button(page, 'Preview again').click();
  await button(page, 'Import 2 subscribers').click();
  await button(page, 'Done').click();
  await shows(page, 'Ewa Zielińska');
  expect(await statuses()).toEqual({ 'lukasz@example.com': 'subscribed', 'ewa@example.com': 'subscribed' });
});

test('an address that is typed in any script is stored as it was typed', async () => {
  const { page, visit, statuses, server, company } = await clientWithReaders(0);
  const addresses = ['info@bücher.example', 'info@straße.example', 'zoë@example.com'];
  await visit('newsletter/subscribers');
  for (const email of addresses) {
    await button(page, 'Add').click();
    await field(page, 'Email').pressSequentially(email);
    await button(page, 'Add subscriber').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  expect(Object.keys(await statuses()).sort()).toEqual(addresses);

  await page.goto(`${server.url}/s/${company.slug}`);
  await button(page, 'Subscribe').click();
  await page.getByRole('textbox', { name: 'Email' }).pressSequentially('post@straße.example');
  await page.keyboard.press('Enter');
  await expect.poll(statuses).toMatchObject({ 'post@straße.example': 'pending' });
});

test('removing or erasing someone who has just gone is no error', async () => {
  const tenant = await clientWithReaders(1);
  const { page, visit, admin, company_name, readers } = tenant;
  await visit('newsletter/subscribers');
  await chooseFromMenu(page, /^Actions for/, 'Remove');
  const [{ id }] = (await admin.call('GET newsletter/subscribers', { params: { company_name } })).items;
  await admin.call('DELETE newsletter/subscribers/{subscriber_id}', { params: { subscriber_id: id } });
  await button(page, 'Remove').click();
  await shows(page, 'No subscribers yet');
  expect(await page.getByText(readers[0]).or(page.getByText('not found')).count()).toBe(0);

  await newVisitor(tenant, { name: 'Ann Lee' });
  await visit('leads');
  await button(page, 'Ann Lee').click();
  await button(page, 'Erase this person').click();
  await loseReply(page, /leads/, 'DELETE');
  await button(page, 'Erase').click();
  await shows(page, 'The server cannot be reached');
  await button(page, 'Erase').click();
  await shows(page, 'No leads yet');
});

test('saving one setting keeps what a colleague has made of the others', async () => {
  const { page, visit, admin, company_name } = await clientWithReaders(0);
  const stored = (key) => admin.call(key, { params: { company_name } });
  await visit('newsletter/settings');
  await field(page, 'Postal address').fill('2 Quay Street');
  await admin.call('PATCH newsletter/settings', { body: { company_name, digest: 'weekly' } });
  await button(page, 'Save').click();
  await shows(page, 'Newsletter settings saved');
  expect(await field(page, 'Send a digest').inputValue()).toBe('weekly');

  await loseReply(page, /settings/, 'PATCH');
  await field(page, 'Send a digest').selectOption('off');
  await button(page, 'Save').click();
  await shows(page, 'The server cannot be reached');
  await field(page, 'Send a digest').selectOption('weekly');
  await button(page, 'Save').click();
  await expect
    .poll(() => stored('GET newsletter/settings'))
    .toMatchObject({ digest: 'weekly', postal_address: '2 Quay Street' });

  await visit('results');
  await button(page, 'Mail settings').click();
  await field(page, 'Mail about new leads').selectOption('daily');
  const monthly_report = !(await stored('GET results/mail')).monthly_report;
  await admin.call('PATCH results/mail', { body: { company_name, monthly_report } });
  await button(page, 'Save').click();
  await shows(page, 'Mail settings saved');
  expect(await stored('GET results/mail')).toMatchObject({ new_leads: 'daily', monthly_report });
});
