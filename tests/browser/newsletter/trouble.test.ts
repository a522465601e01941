import { expect, test } from 'vitest';
import { startDueNewsletters } from '../../../src/server/features/newsletter/timetable.ts';
import { button, expectUsable, link, loseReply, shows } from '../../support/browser/steps.ts';
import { clock } from '../../support/clock.ts';
import { mailServer, mailsTo } from '../../support/services/mail.ts';
import { clientWithReaders } from './at-work.ts';

test('a newsletter that waits for the mail server says so and why, and goes on at Try now', async () => {
  const { page, visit, draft, send, reaches, readers } = await clientWithReaders(3);
  for (const email of readers) mailServer.faults[email] = Array(9).fill('DATA 550 5.4.5 Daily sending limit exceeded');
  const newsletter = await draft();
  await send(newsletter);
  await reaches(newsletter, { delay: { is_paused: true } });

  await visit('newsletter');
  await shows(page, 'Waiting for the mail server');
  await expectUsable(page);
  await link(page, 'Hello').click();
  await page.getByRole('alert').getByText('Daily sending limit exceeded').waitFor();
  expect(await page.getByText('Sending', { exact: true }).count()).toBe(0);
  await expectUsable(page);

  for (const email of readers) delete mailServer.faults[email];
  await button(page, 'Try now').click();
  await shows(page, '3 of 3 sent');
});

test('failed copies are in plain view, and go again in one step even if its reply is lost', async () => {
  const { page, open, draft, send, reaches, readers } = await clientWithReaders(3);
  for (const email of readers.slice(1)) mailServer.faults[email] = ['DATA 554 Not wanted'];
  const newsletter = await draft();
  await send(newsletter);
  await reaches(newsletter, { status: 'sent', receipts: { failed: 2 } });

  await open(newsletter);
  await shows(page, 'Partly sent');
  await shows(page, '554 Not wanted');
  await expectUsable(page);
  await loseReply(page, /\/resend$/, 'POST');
  await button(page, 'Send these 2 again').click();
  await shows(page, '3 of 3 sent');
  expect(readers.map((email) => mailsTo(email).length)).toEqual([1, 1, 1]);
});

test('“Cancel and edit” on an old screen does not stop a newsletter half way', async () => {
  const { page, open, draft, send, read, readers, platform } = await clientWithReaders(1);
  mailServer.faults[readers[0]] = Array(9).fill(451);
  const newsletter = await draft();
  await send(newsletter, { send_at: new Date(clock.now().getTime() + 1000).toISOString() });
  await open(newsletter);
  await page.route(/\/cancel$/, async (route) => {
    clock.advance(1000);
    await startDueNewsletters(platform);
    await route.continue();
  });
  await button(page, 'Cancel and edit').click();
  await shows(page, 'This newsletter has started to go out.');
  await button(page, 'Stop sending').waitFor();
  expect((await read(newsletter)).status).toBe('sending');
  await button(page, 'Stop sending').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Stop sending' }).click();
  await shows(page, 'Stopped');
});
