import { and, eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { clock } from '../../../../tests/support/clock.ts';
import { defaultServer } from '../../../../tests/support/server.ts';
import { mailServer, mailsTo, nextMail } from '../../../../tests/support/services/mail.ts';
import { tenantWithReaders } from '../../../../tests/support/tenants/newsletters.ts';
import { DAY, MINUTE } from '../../platform/clock.ts';
import { ensureContact } from '../audience/contacts/contacts.ts';
import { setSubscription } from '../audience/contacts/subscriptions.ts';
import { sendNewsletters } from './sender.ts';
import { receipts } from './tables.ts';
import { startDueNewsletters } from './timetable.ts';

const copies = (readers) => readers.map((email) => mailsTo(email).length);

test('each subscriber gets one branded mail, with text, address and a way out that scanners cannot trigger', async () => {
  const { readers, draft, send, reaches, statuses, addItem, article, company_name, platform, company } =
    await tenantWithReaders(3);
  const gated = await addItem({
    type: 'reports',
    title: 'Survey',
    content: 'Members only',
    action: 'publish_to_stream',
  });
  const unpublished = await addItem({ title: 'Secret draft' });
  const newsletter = await draft({
    introduction: 'Dear <reader>, about:unsubscribe',
    item_ids: [article.id, gated.id, unpublished.id],
  });
  const sends = await Promise.all([send(newsletter), send(newsletter)]);
  expect(sends.map(({ status }) => status).sort()).toEqual([200, 409]);
  await reaches(newsletter, { status: 'sent', receipts: { sent: 3 } });
  expect(copies(readers)).toEqual([1, 1, 1]);

  const mails = await Promise.all(readers.map((email) => nextMail(email)));
  const [mail] = mails;
  expect([mail.from.value[0].name, mail.replyTo.text]).toEqual([company_name, 'desk@example.com']);
  for (const part of ['Dear <reader>', 'Spring <news>', '1 Quay Street']) expect(mail.text).toContain(part);
  for (const part of ['Dear &lt;reader&gt;', 'Survey', '1 Quay Street']) expect(mail.html).toContain(part);
  expect(mail.html + mail.text).not.toMatch(/Members only|Secret draft/);
  const header = (name) => mail.headerLines.find(({ key }) => key === name).line.replace(/^.*?:\s+/s, '');
  expect([header('list-unsubscribe'), header('list-unsubscribe-post')]).toEqual([
    `<${mail.links.at(-1)}>`,
    'List-Unsubscribe=One-Click',
  ]);

  expect((await fetch(mail.links[0])).url).toContain(article.url);
  for (const link of mail.links)
    for (const method of ['HEAD', 'GET']) expect((await fetch(link, { method })).status).toBe(200);
  expect(Object.values(await statuses())).toEqual(Array(3).fill('subscribed'));

  const multipart = new FormData();
  multipart.set('List-Unsubscribe', 'One-Click');
  const post = async (link, body) => (await fetch(link, { method: 'POST', body, redirect: 'manual' })).status;
  expect(await post(mails[0].links.at(-1), new URLSearchParams('List-Unsubscribe=One-Click'))).toBe(200);
  expect(await post(mails[1].links.at(-1), multipart)).toBe(200);
  expect(await post(`${mails[2].links.at(-1)}x`, multipart)).toBe(404);
  expect(await statuses()).toEqual({
    [readers[0]]: 'unsubscribed',
    [readers[1]]: 'unsubscribed',
    [readers[2]]: 'subscribed',
  });
  const home = article.url.replace(/\/[^/]+$/, '');
  for (const { links } of [mails[0], mails[2]])
    expect(await (await fetch(links.at(-1))).text()).toContain(`<a href="${home}"`);

  const { contact } = await ensureContact(platform, company, { email: readers[2], source: 'staff' });
  await setSubscription(platform, contact, 'bounced');
  expect(await (await fetch(mails[2].links.at(-1))).text()).toContain('>Unsubscribe</button>');
});

test('when the mail server drops on one of three recipients, each has one copy after resuming', async () => {
  const { readers, draft, send, reaches, platform } = await tenantWithReaders(3);
  mailServer.faults[readers[2]] = ['drop'];
  const newsletter = await draft();
  await send(newsletter);
  await expect.poll(() => mailServer.faults[readers[2]]).toEqual([]);
  await reaches(newsletter, { status: 'sending', receipts: { sent: 2, waiting: 1 } });

  clock.advance(2 * MINUTE);
  await Promise.all([sendNewsletters(platform), sendNewsletters(platform)]);
  await reaches(newsletter, { status: 'sent', receipts: { sent: 3 } });
  expect(copies(readers)).toEqual([1, 1, 1]);
});

test('a send that was caught in flight is flagged and never repeated; a refusal stops further mail', async () => {
  const { readers, draft, send, reaches, statuses, platform } = await tenantWithReaders(4);
  const [cut, refused, crashed] = readers;
  Object.assign(mailServer.faults, {
    [cut]: ['drop after'],
    [refused]: ['RCPT 550 5.1.1 No such user'],
    [crashed]: [451],
  });
  const newsletter = await draft();
  await send(newsletter);
  await expect.poll(() => mailServer.faults[crashed]).toEqual([]);
  await reaches(newsletter, { receipts: { sent: 1, unknown: 1, bounced: 1, waiting: 1 } });

  // What a process leaves behind when it dies between claiming and recording.
  await platform.db
    .update(receipts)
    .set({ state: 'sending' })
    .where(and(eq(receipts.newsletterId, newsletter.id), eq(receipts.state, 'waiting')));
  clock.advance(10 * MINUTE);
  await sendNewsletters(platform);
  await reaches(newsletter, { status: 'sent', receipts: { sent: 1, unknown: 2, bounced: 1 } });
  expect([copies(readers), (await statuses())[refused]]).toEqual([[1, 0, 0, 1], 'bounced']);

  const next = await draft();
  await send(next);
  await reaches(next, { status: 'sent', receipts: { sent: 3, bounced: 0 } });
});

test('a long run of unconfirmed addresses does not hold up those after it', async () => {
  const { platform, company, importing, draft, send, reaches } = await tenantWithReaders(0);
  for (let number = 0; number < 30; number++) {
    const { contact } = await ensureContact(platform, company, {
      email: `a${number}@example.com`,
      source: 'newsletter',
    });
    await setSubscription(platform, contact, 'pending');
  }
  await importing(`z-${company.id}@example.com`);
  const newsletter = await draft();
  await send(newsletter);
  await reaches(newsletter, { status: 'sent', receipts: { sent: 1, skipped: 0 } });
});

test('someone who leaves before their turn is skipped, and stopping spares the rest', async () => {
  const { readers, draft, send, reaches, importing, platform, client } = await tenantWithReaders(2);
  for (const email of readers) mailServer.faults[email] = [451, 451];
  const newsletter = await draft();
  await send(newsletter);
  await expect.poll(() => readers.map((email) => mailServer.faults[email].length)).toEqual([1, 1]);
  await reaches(newsletter, { receipts: { waiting: 2 } });
  await importing(`${readers[0]},unsubscribed`);
  clock.advance(1.5 * MINUTE);
  await sendNewsletters(platform);
  await reaches(newsletter, { receipts: { waiting: 1, skipped: 1 } });

  await client.call('POST newsletter/{newsletter_id}/cancel', { params: { newsletter_id: newsletter.id } });
  clock.advance(DAY);
  await sendNewsletters(platform);
  await reaches(newsletter, { status: 'stopped', receipts: { skipped: 2 } });
  expect(copies(readers)).toEqual([0, 0]);
});

test('without a postal address nothing is sent, but a test still reaches its author', async () => {
  const { draft, send, client, company_name } = await tenantWithReaders(1, { profile: {} });
  const newsletter = await draft();
  expect((await send(newsletter)).body.code).toBe('no_postal_address');
  await client.call('POST newsletter/{newsletter_id}/test', { params: { newsletter_id: newsletter.id } });
  expect((await nextMail(client.user.email)).subject).toBe('[Test] Hello');
  await client.call('PATCH newsletter/settings', { body: { company_name, postal_address: 'PO Box 1' } });
  expect((await send(newsletter, { send_at: '2099-01-01T00:00:00Z' })).body.status).toBe('scheduled');
});

test('a scheduled newsletter goes once at its time, or says why it could not', async () => {
  clock.set('2027-01-04T08:00Z');
  const { readers, draft, send, reaches, read, addItem, move, platform, client } = await tenantWithReaders(1);
  const withdrawn = await addItem({ action: 'publish_to_stream' });
  const [good, emptied] = [await draft(), await draft({ item_ids: [withdrawn.id] })];
  for (const newsletter of [good, emptied]) await send(newsletter, { send_at: '2027-01-05T09:00:00Z' });
  await move(withdrawn, 'archive');
  await startDueNewsletters(platform);
  expect((await read(good)).status).toBe('scheduled');

  clock.set('2027-01-05T09:00Z');
  await Promise.all([startDueNewsletters(platform), startDueNewsletters(platform)]);
  await reaches(good, { status: 'sent' });
  expect(copies(readers)).toEqual([1]);
  expect(await read(emptied)).toMatchObject({
    status: 'draft',
    problem: 'Write the letter, or choose at least one item that is on the stream.',
  });
  expect((await client.call('GET notifications/')).items[0].text).toContain('was not sent');
});

test('a weekly digest mails what is new, at local time, and nothing when nothing is', async () => {
  clock.set('2027-03-08T12:00Z');
  const { readers, addItem, client, platform, company_name } = await tenantWithReaders(1, {
    timeZone: 'America/New_York',
  });
  const settings = await client.call('PATCH newsletter/settings', { body: { company_name, digest: 'weekly' } });
  expect(settings.next_digest_at).toBe('2027-03-09T15:00:00.000Z');
  async function digestsBy(instant) {
    clock.set(instant);
    await Promise.all([startDueNewsletters(platform), startDueNewsletters(platform)]);
    return (await client.call('GET newsletter/', { params: { company_name } })).items.map(({ items }) =>
      items.map(({ title }) => title),
    );
  }

  expect(await digestsBy('2027-03-09T14:59Z')).toEqual([]);
  expect(await digestsBy('2027-03-09T15:00Z')).toEqual([['Spring <news>']]);
  expect((await nextMail(readers[0])).subject).toBe(`New from ${company_name}`);
  expect(await digestsBy('2027-03-16T14:00Z')).toHaveLength(1);
  await addItem({ title: 'Fresh', action: 'publish_to_stream' });
  await addItem({ type: 'events', date_and_time: '2027-03-18T10:00:00Z', action: 'publish_to_stream' });
  expect(await digestsBy('2027-03-23T14:00Z')).toEqual([['Fresh'], ['Spring <news>']]);
  await nextMail(readers[0]);
  await client.call('PATCH newsletter/settings', { body: { company_name, digest: 'monthly', digest_day: 28 } });
  expect((await client.call('GET newsletter/settings', { params: { company_name } })).next_digest_at).toBe(
    '2027-03-28T14:00:00.000Z',
  );
  await client.call('PATCH newsletter/settings', { body: { company_name, digest: 'off' } });
});

test('with no mail server, a newsletter says that it only reached the outbox', async () => {
  const { draft, send, reaches } = await tenantWithReaders(1, { server: await defaultServer() });
  const newsletter = await draft();
  await send(newsletter);
  await reaches(newsletter, { status: 'sent', outbox_only: true });
});
