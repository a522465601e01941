import { expect, test } from 'vitest';
import { newPage, signIn } from '../support/browser/browser.ts';
import { button, chooseFromMenu, expectUsable, field, link, shows } from '../support/browser/steps.ts';
import { nextMail } from '../support/services/mail.ts';
import { tenantWithQueue } from '../support/tenants/queues.ts';

test('an admin plans the queue, and the client answers from a mail on a phone', async () => {
  const tenant = await tenantWithQueue('2027-03-10T20:00Z', { timeZone: 'America/Los_Angeles' });
  const { server, admin, client, queue, runQueue, live } = tenant;
  await queue('Spring offer', { content: '<p>Ten percent off.</p>' });
  await queue('New hours');
  const { page, problems } = await newPage({ timezoneId: 'Asia/Tokyo', locale: 'en-US' });
  await signIn(page, server.url, admin.user);

  await link(page, 'Queue 2').click();
  await shows(page, 'Goes out Mar 11, 2027, 9:00 AM PST');
  await page.setViewportSize({ width: 1200, height: 900 });
  const topOf = async (name) => (await page.getByRole('term').getByText(name).boundingBox()).y;
  expect(await topOf('Google Business Profile')).toBe(await topOf('Stream'));
  await chooseFromMenu(page, /More actions for Spring/, 'Schedule');
  await field(page, 'Goes out').selectOption('pinned');
  await field(page, 'Date and time').fill('2027-03-15T07:30');
  await expectUsable(page);
  await button(page, 'Save').click();
  await shows(page, 'Pinned to Mar 15, 2027, 7:30 AM PDT');

  await link(page, 'Schedule').click();
  await field(page, 'The client must approve each item').check();
  await expectUsable(page);
  await button(page, 'Save').click();
  await shows(page, 'Release settings saved');
  await page.goto(`${server.url}/admin/calendar?month=2027-03`);
  await page.getByRole('link', { name: /If approved: 7:30.AM Spring offer/ }).waitFor();
  await expectUsable(page);
  await link(page, 'Queue 2').click();
  await button(page, 'Send for review').click();

  const { page: phone } = await newPage({ viewport: { width: 390, height: 780 }, locale: 'en-US' });
  await phone.goto((await nextMail(client.user.email)).links[0]);
  await button(phone, 'Open the queue').click();
  await shows(phone, '2 items need your approval');
  await expectUsable(phone);
  await button(phone, 'Spring offer').click();
  await shows(phone, 'Ten percent off.');
  await expectUsable(phone);
  await phone.goBack();
  await phone.getByRole('dialog').waitFor({ state: 'detached' });
  await button(phone, 'Spring offer').click();
  await phone.reload();
  await phone.route('**/approve', (route) => route.fetch().then(() => route.abort()));
  await phone.getByRole('dialog').getByRole('button', { name: 'Approve' }).click();
  await shows(phone, 'Approved “Spring offer”');
  await shows(phone, 'Pinned to Mar 15, 2027, 7:30 AM PDT');
  await button(phone, 'New hours').click();
  await button(phone, 'Ask for changes').click();
  await field(phone, 'What should change?').fill('We close at six.');
  await phone.keyboard.press('Escape');
  await button(phone, 'New hours').click();
  await button(phone, 'Send note').click();
  await shows(phone, 'Changes were requested');

  await link(page, 'New hours').click();
  await shows(page, 'We close at six.');
  await button(page, 'Publish').click();
  await button(page, 'Publish anyway').click();
  await link(page, 'Stream 1').waitFor();
  expect(problems.filter((problem) => !problem.includes('status of 409'))).toEqual([]);
  await page.close();

  await runQueue('2027-03-15T14:30Z');
  expect(await live()).toEqual(['New hours', 'Spring offer']);
});

test('an approval that holds is thanked for, whatever became of its replies', async () => {
  const { server, admin, client, company_name, queue, runQueue } = await tenantWithQueue('2027-03-10T20:00Z');
  const body = { approval_required: true };
  await admin.call('PATCH articles/streaming_settings/{company_name}', { params: { company_name }, body });
  for (const title of ['First', 'Second', 'Third']) await queue(title);
  const { page } = await newPage();
  await signIn(page, server.url, client.user);
  await page.goto(`${server.url}/client/queue`);

  await page.route('**/approve', (route) => route.abort(), { times: 2 });
  await button(page, 'Approve').first().click();
  await shows(page, 'The server cannot be reached.');

  // It goes out before the repeat arrives.
  const release = () => runQueue('2027-03-11T09:00Z');
  await page.route(
    '**/approve',
    (route) =>
      route
        .fetch()
        .then(release)
        .then(() => route.abort()),
    { times: 1 },
  );
  await button(page, 'Approve').first().click();
  await shows(page, 'Approved “First”');

  await page.route('**/approve', (route) => route.fetch().then(() => route.abort()));
  await field(page, 'Select all to approve').check();
  await button(page, 'Approve 2').click();
  await shows(page, 'Approved 2 items');
});
