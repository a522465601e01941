import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { clock } from '../../../../../tests/support/clock.ts';
import { mailServer, mailsTo, nextMail } from '../../../../../tests/support/services/mail.ts';
import { tenantWithReaders } from '../../../../../tests/support/tenants/newsletters.ts';
import { newSequence } from '../../../../../tests/support/tenants/sequences.ts';
import {
  newAddress,
  newVisitor,
  subscribeAndConfirm,
  tokenIn,
  visitorWith,
} from '../../../../../tests/support/tenants/visitors.ts';
import { DAY, fromNow, HOUR, MINUTE } from '../../../platform/clock.ts';
import { eraseContact } from '../../audience/index.ts';
import { newsletterCopies, referenceTo } from '../late-news.ts';
import { newsletters, receipts } from '../tables.ts';
import { advanceSequences, holdSequences } from './advance.ts';

const daysOf = (email) => mailsTo(email, /^Day/).map(({ subject }) => Number(subject.slice(4)));

async function setUp() {
  const tenant = await tenantWithReaders(0);
  const { platform, company, client, company_name } = tenant;
  const isOurs = and(eq(newsletters.companyId, company.id), isNotNull(newsletters.sequenceId));
  return {
    ...tenant,
    sequence: (days, fields?) => newSequence(client, company_name, days, fields),
    idOf: async (email) => (await tenant.subscribers({ search: email }))[0].id,
    async subscriber(email = newAddress()) {
      await subscribeAndConfirm(visitorWith(tenant), email);
      return email;
    },
    /** Lets time pass, runs the job as two nodes would, and waits for the sender. */
    async after(time = 0) {
      clock.advance(time + MINUTE);
      await Promise.all([advanceSequences(platform), advanceSequences(platform)]);
      const ours = platform.db.select({ id: newsletters.id }).from(newsletters).where(isOurs);
      const untried = and(eq(receipts.state, 'waiting'), eq(receipts.attempts, 0));
      const open = async () =>
        (await platform.db.$count(receipts, and(inArray(receipts.newsletterId, ours), untried))) +
        (await platform.db.$count(receipts, and(inArray(receipts.newsletterId, ours), eq(receipts.state, 'sending'))));
      await expect.poll(open).toBe(0);
    },
  };
}

/** Signed in by a mailed link, which proves the address. */
async function provedVisitor(tenant, email) {
  await visitorWith(tenant).call('POST stream_plugin/magic-link', { body: { email } });
  const token = tokenIn(await nextMail(email, /sign.in/i), 'magic');
  return visitorWith(
    tenant,
    await visitorWith(tenant).call('GET stream_plugin/magic-login/{magic_token}', { params: { magic_token: token } }),
  );
}

test('a welcome goes on its days to those who subscribe themselves, and stops for good when they leave', async () => {
  const tenant = await setUp();
  const { client, platform, company_name, after, subscriber, idOf } = tenant;
  const earlier = await subscriber();
  const { read, letters } = await tenant.sequence([0, 2, 5]);
  const [stays, leaves, complains, erased] = [
    await subscriber(),
    await subscriber(),
    await subscriber(),
    await subscriber(),
  ];
  const [imported, added, unconfirmed] = [newAddress(), newAddress(), newAddress()];
  await tenant.importing(imported);
  await client.call('POST newsletter/subscribers', { body: { company_name, email: added } });
  await visitorWith(tenant).call('POST stream_plugin/subscribe', { body: { email: unconfirmed } });
  await after();
  expect(await read()).toMatchObject({
    people: 4,
    letters: [{ receipts: { sent: 4 }, waiting: 0, clicks: { people: 0 } }, { waiting: 4 }, { waiting: 4 }],
  });

  const mail = await nextMail(leaves, /^Day 0/);
  expect(mail.text).toMatch(/Hello there,.*1 Quay Street/s);
  await fetch(mail.headers.get('list').unsubscribe.url, { method: 'POST' });
  await subscriber(leaves);
  const [copy] = await platform.db
    .select()
    .from(receipts)
    .where(eq(receipts.contactId, await idOf(complains)));
  await newsletterCopies.record(platform, referenceTo(copy), { kind: 'complaint', to: complains });
  await eraseContact(platform, await idOf(erased));
  await after(DAY);
  expect(daysOf(stays)).toEqual([0]);
  await after(DAY);
  await after(3 * DAY);
  await after(DAY);
  expect([stays, leaves, complains, erased].map(daysOf)).toEqual([[0, 2, 5], [0], [0], [0]]);
  expect([earlier, imported, added, unconfirmed].flatMap(daysOf)).toEqual([]);
  expect((await read()).letters).toMatchObject([
    { receipts: { sent: 3, complained: 1 } },
    { waiting: 0 },
    { waiting: 0 },
  ]);

  expect((await client.call('GET newsletter/', { params: { company_name } })).total_count).toBe(0);
  expect((await tenant.send(letters[0])).body.code).toBe('in_sequence');
});

test('no edit repeats a letter, and neither a pause nor a restore ends in a backlog', async () => {
  const tenant = await setUp();
  const { client, platform, after, subscriber } = tenant;
  const { letters, addLetter, change, read, params } = await tenant.sequence([0, 1, 5, 6, 9, 20]);
  const edit = ({ id }, body) => client.send('PATCH sequence_letters/{letter_id}', { params: { letter_id: id }, body });
  const reader = await subscriber();
  await after();
  expect((await edit(letters[0], { delay_days: 1 })).body.detail[0].msg).toContain('goes on that day');
  expect((await edit(letters[0], { content: '<p>*|FNAME|*</p>' })).status).toBe(422);
  expect((await change({ trigger: 'downloaded' })).body.code).toBe('has_started');
  await edit(letters[0], { delay_days: 2, content: '<p>Reworded</p>' });
  expect((await edit(letters[0], { delay_days: 3, version: 1 })).body.code).toBe('stale_version');
  await addLetter(0);
  await after(DAY);
  await after(DAY);
  expect(daysOf(reader)).toEqual([0, 1]);

  await change({ is_on: false });
  await after(4 * DAY);
  expect(daysOf(reader)).toEqual([0, 1]);
  await change({ is_on: true });
  await after();
  await after(HOUR);
  expect(daysOf(reader)).toEqual([0, 1, 5]);
  await after(20 * HOUR);
  expect(daysOf(reader)).toEqual([0, 1, 5, 6]);

  clock.advance(3 * DAY);
  await holdSequences(platform, 'Restored from a backup.');
  expect(await read()).toMatchObject({ status: 'paused', problem: 'Restored from a backup.' });
  await change({ is_on: true });
  await after();
  await change({ is_on: false });
  clock.advance(13 * DAY);
  await change({ is_on: true });
  await after();
  expect(daysOf(reader)).toEqual([0, 1, 5, 6]);

  await client.call('DELETE sequences/{sequence_id}', { params });
  const [copy] = await platform.db.select().from(receipts).where(eq(receipts.newsletterId, letters[0].id));
  await newsletterCopies.record(platform, referenceTo(copy), { kind: 'complaint', to: reader });
  expect(await tenant.statuses()).toEqual({ [reader]: 'unsubscribed' });
});

test('a letter that cannot go says why, a pause recalls what waits, and a bounce ends it', async () => {
  const tenant = await setUp();
  const { client, company_name, article, after, subscriber } = tenant;
  const { change, addLetter, read, params } = await tenant.sequence([]);
  expect((await change({ is_on: true })).body.code).toBe('no_letters');
  const { body: letter } = await addLetter(0, { content: '', item_ids: [article.id] });
  await addLetter(1);
  await change({ is_on: true });
  const tested = await client.call('POST sequences/{sequence_id}/test', {
    params,
    body: { subject: 'Try', content: 'Hi' },
  });
  await nextMail(tested.email, /^\[Test\] Try/);

  await tenant.move(article, 'archive');
  const [putOff, dead] = [await subscriber(), await subscriber()];
  await after();
  await after();
  expect((await read()).letters[0]).toMatchObject({ problem: expect.stringContaining('on the stream'), waiting: 2 });
  const { items } = await client.call('GET notifications/', { params: { company_name } });
  expect(items.filter(({ text }) => text.includes('of a sequence was not sent'))).toHaveLength(1);

  await client.call('PATCH sequence_letters/{letter_id}', {
    params: { letter_id: letter.id },
    body: { content: 'Hi' },
  });
  Object.assign(mailServer.faults, { [putOff]: [451], [dead]: ['RCPT 550 5.1.1 No such user'] });
  await after();
  await expect.poll(tenant.statuses).toEqual({ [putOff]: 'subscribed', [dead]: 'bounced' });
  await change({ is_on: false });
  await after(HOUR);
  expect(daysOf(putOff)).toEqual([]);
  await change({ is_on: true });
  await after();
  await client.call('POST newsletter/subscribers/{subscriber_id}/restore', {
    params: { subscriber_id: await tenant.idOf(dead) },
  });
  await after(DAY);
  expect([putOff, dead].map(daysOf)).toEqual([[0, 1], []]);
});

test('a download starts it only for a proved address that agreed, never through an import', async () => {
  const tenant = await setUp();
  const { addItem, after, importing } = tenant;
  const report = await addItem({ type: 'reports', action: 'publish_to_stream' });
  const other = await addItem({ type: 'reports', action: 'publish_to_stream' });
  await tenant.sequence([0], { trigger: 'downloaded', item_id: report.id });
  const download = (visitor, { id } = report) =>
    visitor.call('GET stream_plugin/{report_id}/validate-download', { params: { report_id: id } });
  const [listed, elsewhere, typed, joins, importedLater, neverAgreed] = Array.from({ length: 6 }, newAddress);
  await importing([listed, elsewhere, typed].join('\n'));
  for (const email of [importedLater, neverAgreed]) await newVisitor(tenant, { email });
  for (const email of [listed, importedLater, neverAgreed]) await download(await provedVisitor(tenant, email));
  await download(await provedVisitor(tenant, elsewhere), other);
  for (const email of [typed, joins]) await download(await newVisitor(tenant, { email }));
  await after();
  await importing(importedLater);
  await tenant.subscriber(joins);
  await after(HOUR);
  expect([listed, joins].map(daysOf)).toEqual([[0], [0]]);
  expect([elsewhere, typed, importedLater, neverAgreed].flatMap(daysOf)).toEqual([]);
});

test('letters follow an event to its new time, and not one that is cancelled or a seat given back', async () => {
  const tenant = await setUp();
  const { admin, addItem, after, importing } = tenant;
  const inDays = (days) => fromNow(clock, days * DAY).toISOString();
  const webinar = () => addItem({ type: 'webinars', date_and_time: inDays(1), action: 'publish_to_stream' });
  const [moved, cancelled] = [await webinar(), await webinar()];
  const moveTo = (days) =>
    admin.call('PUT webinars/{webinar_id}', {
      params: { webinar_id: moved.id },
      body: { date_and_time: inDays(days) },
    });
  const { read } = await tenant.sequence([0, 2], { trigger: 'attended' });
  const people = Array.from({ length: 3 }, newAddress);
  const [goes, withdraws, letDown] = people;
  await importing(people.join('\n'));
  for (const email of people) {
    const [visitor, { id }] = [await provedVisitor(tenant, email), email === letDown ? cancelled : moved];
    await visitor.call('POST stream_plugin/{webinar_id}/register-to-webinar', { params: { webinar_id: id } });
    if (email === withdraws)
      await visitor.call('DELETE stream_plugin/{item_id}/attendance', { params: { item_id: id } });
  }
  await moveTo(4);
  await tenant.move(cancelled, 'archive');
  await after(2 * DAY);
  expect([people.flatMap(daysOf), (await read()).letters[0].waiting]).toEqual([[], 1]);
  await after(2 * DAY + 3 * HOUR);
  expect(daysOf(goes)).toEqual([0]);

  // It turns out not to have taken place, and is put off again.
  await moveTo(5);
  await after(3 * DAY);
  expect(daysOf(goes)).toEqual([0]);
  await after(4 * DAY + 3 * HOUR);
  expect(people.map(daysOf)).toEqual([[0, 2], [], []]);
});
