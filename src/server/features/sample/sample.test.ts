import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { clock } from '../../../../tests/support/clock.ts';
import { deliverEvents } from '../../../../tests/support/events.ts';
import { newInstall, startTestServer } from '../../../../tests/support/server.ts';
import { mailsTo } from '../../../../tests/support/services/mail.ts';
import { caller } from '../../../../tests/support/tenants/callers.ts';
import { DAY } from '../../platform/clock.ts';
import { outgoingMail } from '../../platform/mail/tables.ts';
import { users } from '../accounts/tables.ts';
import { attendeeUpdater, remindAttendees } from '../audience/attendance/updates.ts';
import { contacts } from '../audience/tables.ts';
import { companies, partners } from '../companies/tables.ts';
import { items } from '../content/tables.ts';
import { leadAnnouncer } from '../insights/new-leads.ts';
import { resultsOf } from '../insights/results.ts';
import { offboardCompany } from '../offboarding/deletion.ts';
import { processQueues } from '../release/releaser.ts';
import { createSample } from './create-sample.ts';

test('a new install has the sample, which stays away once deleted', async () => {
  const install = { ...(await newInstall()), SAMPLE_DATA: 'true' };
  let server = await startTestServer(install);
  onTestFinished(() => server.close());
  const { platform, firstSignIns } = server;
  const { db } = platform;

  const { email, password } = firstSignIns.find(({ label }) => label === 'Sample client');
  const signedIn = await caller(server).call('POST authentication/login', { body: { email, password } });
  expect(signedIn.role).toBe('client');
  const writer = firstSignIns.find(({ label }) => label === 'Sample writer');
  const { user } = await caller(server).call('POST authentication/login', {
    body: { email: writer.email, password: writer.password },
  });
  expect(user).toMatchObject({ role: 'admin', is_writer: true, is_limited: true });

  const all = await db.select().from(items);
  const ofType = (wanted) => all.filter(({ type }) => type === wanted);
  const scheduled = [...ofType('events'), ...ofType('webinars')];
  expect(scheduled.map(({ startsAt }) => startsAt > platform.clock.now())).toEqual([true, true, true, true]);
  expect(ofType('reports')).toMatchObject([{ status: 'stream', gated: true }]);
  expect(ofType('specialty_guides')[0].pages.map(({ sub_pages }) => sub_pages.length)).toEqual([1, 1, 0, 0]);
  expect(await db.select().from(companies)).toMatchObject([{ disclaimer: expect.stringContaining('fictional') }]);

  const articles = ofType('articles');
  const withStatus = (wanted) => articles.filter(({ status }) => status === wanted);
  expect(['pool', 'queue', 'stream'].map((status) => withStatus(status).length)).toEqual([2, 2, 8]);
  expect(new Set(withStatus('stream').map(({ publishedOn }) => publishedOn.toDateString())).size).toBe(8);
  for (const article of articles) {
    expect(article).toMatchObject({
      title: expect.stringMatching(/^\w.{20,80}$/),
      description: expect.stringMatching(/^\w.{60,160}$/),
      content: expect.stringMatching(/<h2>.*<li>/s),
      image: { width: 1600, height: 900 },
      imageDescription: expect.stringMatching(/^Illustration of/),
    });
  }

  const [sample] = await db.select().from(companies);
  const { totals, earning_items } = await resultsOf(platform, sample, 'last_90_days');
  expect([totals.views > 1000, totals.leads, totals.sign_ups + totals.downloads]).toEqual([true, 14, 14]);
  expect([totals.enquiries, totals.won_value]).toEqual([6, 3220]);
  expect(earning_items[0].counts.enquiries).toBeGreaterThan(0);
  for (const { startsAt } of scheduled) {
    clock.set(new Date(startsAt - DAY / 2).toISOString());
    await deliverEvents(platform, attendeeUpdater);
    await remindAttendees(platform);
  }
  // By now the approvals are overdue.
  await processQueues(platform, {});
  clock.reset();
  await deliverEvents(platform, leadAnnouncer);
  const people = await db.select().from(contacts);
  expect(people.filter(({ email, subscription }) => subscription || !email.endsWith('@example.com'))).toEqual([]);
  expect(await db.$count(outgoingMail)).toBe(0);
  expect([...people, { email }].flatMap((person) => mailsTo(person.email))).toEqual([]);

  const client = caller(server, async () => signedIn.access_token);
  const { items: waiting } = await client.call('GET articles/client/queued-articles');
  expect(waiting.map(({ approval }) => approval)).toEqual(['needed', 'needed']);
  const [{ id: item_id, version }] = waiting;
  const approved = await client.call('POST items/{item_id}/approve', { params: { item_id }, body: { version } });
  expect(approved).toMatchObject({ approval: 'approved', release_at: expect.any(String) });

  await db.update(companies).set({ name: 'Bell & <Buoy> $& {{snippet}}' });
  const page = await (await fetch(`${server.url}/demo`)).text();
  expect(page).toContain('company_name="Bell &amp; &lt;Buoy&gt; $&amp; {{snippet}}"');
  expect(page).not.toMatch(/Harbor Dental|<Buoy>/);

  const [company] = await db.select().from(companies);
  await offboardCompany(platform, company);
  await expect.poll(() => db.select().from(partners)).toMatchObject([{ isSample: false }]);
  expect(await db.select().from(users)).toMatchObject([{ isOwner: true }]);
  await server.close();
  server = await startTestServer(install);

  expect(server.firstSignIns).toEqual([]);
  const gone = await fetch(`${server.url}/demo`);
  expect([gone.status, await gone.text()]).toEqual([404, expect.stringContaining('There is no sample site')]);
});

test('a sample that cannot be finished leaves no rows', async () => {
  const { platform, close } = await startTestServer();
  onTestFinished(close);
  const fullDisk = { ...platform.files, put: () => Promise.reject(new Error('No space left')) };

  await expect(createSample({ ...platform, files: fullDisk })).rejects.toThrow('No space left');

  const counts = await Promise.all([partners, users, companies, items].map((table) => platform.db.$count(table)));
  expect(counts).toEqual([1, 1, 0, 0]);
});

test('the sample’s covers are not all drawn at once', async () => {
  const waiting = [];
  const note = (length) => waiting.push(length);
  sharp.queue.on('change', note);
  onTestFinished(() => void sharp.queue.off('change', note));

  const server = await startTestServer({ SAMPLE_DATA: 'true' });
  onTestFinished(() => server.close());

  expect(waiting).not.toHaveLength(0);
  expect(Math.max(...waiting)).toBeLessThan(10);
});
