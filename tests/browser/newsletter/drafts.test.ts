import { expect, test } from 'vitest';
import { button, expectUsable, field, link, loseReply, shows } from '../../support/browser/steps.ts';
import { mailsTo, nextMail } from '../../support/services/mail.ts';
import { clientWithReaders } from './at-work.ts';

const CONFLICT = 'Someone else changed this while you were editing';
const UPDATED = 'you now see their version';

test('changes left unsaved never pass over a colleague’s later correction', async () => {
  const { page, visit, open, draft, correct, read, readers } = await clientWithReaders(1);
  const newsletter = await draft({ subject: 'Open on 3 March' });
  await open(newsletter);
  await field(page, 'Letter').fill('See you there.');
  await visit('newsletter');
  await correct(newsletter, { subject: 'Open on 4 March', content: '<p>Mind the new date.</p>' });

  await open(newsletter);
  await shows(page, CONFLICT);
  await page.reload();
  await Promise.all([page.waitForResponse((reply) => reply.status() === 409), button(page, 'Send').click()]);
  await shows(page, CONFLICT);
  await expectUsable(page);
  expect(await read(newsletter)).toMatchObject({ status: 'draft', content: '<p>Mind the new date.</p>' });

  await button(page, 'Read their version').click();
  await page.getByRole('dialog').getByText('Mind the new date.').waitFor();
  await expectUsable(page);
  await button(page, 'Close').click();
  await button(page, 'Save my changes').click();
  await shows(page, 'Draft saved');
  await button(page, 'Send').click();
  await button(page, 'Send now').click();
  expect((await nextMail(readers[0], /Open on 4 March/)).text).toContain('See you there.');
});

test('a version that the sender has not seen is shown, and neither sent nor deleted', async () => {
  const { page, open, draft, correct, read } = await clientWithReaders(1);
  const newsletter = await draft();
  await open(newsletter);
  await field(page, 'Subject').waitFor();
  const subject = () => field(page, 'Subject').inputValue();

  await correct(newsletter, { subject: 'Second' });
  await button(page, 'Send').click();
  await shows(page, UPDATED);
  expect([await subject(), await page.getByRole('dialog').count()]).toEqual(['Second', 0]);

  await button(page, 'Send').click();
  await button(page, 'Send now').waitFor();
  await correct(newsletter, { subject: 'Third' });
  await button(page, 'Send now').click();
  await expect.poll(subject).toBe('Third');

  await correct(newsletter, { subject: 'Fourth' });
  await button(page, 'Delete draft').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete draft' }).click();
  await shows(page, 'so it was not deleted');
  expect(await read(newsletter)).toMatchObject({ status: 'draft', subject: 'Fourth' });

  await button(page, 'History').click();
  await page.getByRole('button', { name: /^Version 2/ }).click();
  await button(page, 'Use this version').click();
  await button(page, 'Save draft').click();
  await shows(page, 'Draft saved');
  expect(await read(newsletter)).toMatchObject({ subject: 'Second', version: 5 });
});

test('after a refused send, “Add the address” and Back lead to the same draft', async () => {
  const { page, visit, all } = await clientWithReaders(1, { profile: {} });
  await visit('newsletter/edit');
  await field(page, 'Subject').fill('March');
  await button(page, 'Include Spring <news>').click();
  await button(page, 'Send').click();
  await button(page, 'Send now').click();
  await shows(page, 'Add it in the newsletter’s settings');
  await button(page, 'Cancel').click();
  await field(page, 'Letter').fill('Not saved yet.');

  await link(page, 'Add the address').click();
  await field(page, 'Postal address').fill('1 Quay Street');
  await button(page, 'Save').click();
  await shows(page, 'Newsletter settings saved');
  await page.goBack();
  await shows(page, 'Your unsaved changes from last time are back');
  await button(page, 'Send').click();
  await button(page, 'Send now').click();
  await shows(page, '1 of 1 sent');
  expect(await all()).toMatchObject([{ subject: 'March', content: '<p>Not saved yet.</p>' }]);
});

test('a lost reply is no conflict with oneself, and sends nothing twice', async () => {
  const { page, open, draft, readers } = await clientWithReaders(1);
  await open(await draft());
  await loseReply(page, /newsletter/, 'PATCH');
  await field(page, 'Subject').fill('A mistake');
  await button(page, 'Save draft').click();
  await shows(page, 'The server cannot be reached');

  await field(page, 'Subject').fill('Hello');
  await loseReply(page, /\/send$/, 'POST');
  await button(page, 'Send').click();
  await button(page, 'Send now').click();
  await shows(page, '1 of 1 sent');
  expect(mailsTo(readers[0]).map(({ subject }) => subject)).toEqual(['Hello']);
});

test('what was typed outlasts a colleague who deletes or sends the draft', async () => {
  const { page, open, draft, send, admin, all } = await clientWithReaders(1);
  const first = await draft();
  await open(first);
  await field(page, 'Letter').fill('Mine');
  await admin.call('DELETE newsletter/{newsletter_id}', { params: { newsletter_id: first.id } });
  await button(page, 'Save draft').click();
  await button(page, 'Save as a new draft').click();
  await page.waitForURL((url) => !url.pathname.includes(first.id));
  await page.reload();
  expect(await field(page, 'Letter').innerText()).toBe('Mine');

  await field(page, 'Letter').fill('Mine, improved');
  await send((await all())[0]);
  await button(page, 'Save draft').click();
  await button(page, 'Keep them in a new draft').click();
  expect(await field(page, 'Letter').innerText()).toBe('Mine, improved');
  expect((await all()).map(({ content }) => content).sort()).toEqual(['<p>Mine, improved</p>', '<p>Mine</p>']);
});

test('a first Save whose reply was lost makes one draft, also after more typing and a reload', async () => {
  const { page, visit, client, company_name } = await clientWithReaders(1);
  await visit('newsletter/edit');
  await field(page, 'Subject').fill('Spring');
  await loseReply(page, '**/api/v1/newsletter/');
  await button(page, 'Save draft').click();
  await shows(page, 'The server cannot be reached');
  await field(page, 'Subject').fill('Spring news');
  await page.reload();
  await button(page, 'Save draft').click();
  await shows(page, 'Draft saved');
  const { items } = await client.call('GET newsletter/', { params: { company_name } });
  expect(items).toMatchObject([{ subject: 'Spring news' }]);
});
