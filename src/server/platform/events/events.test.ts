import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { clock } from '../../../../tests/support/clock.ts';
import { upgradedFromFirstRelease } from '../../../../tests/support/first-release.ts';
import { newTenant } from '../../../../tests/support/tenants/callers.ts';
import { newVisitor } from '../../../../tests/support/tenants/visitors.ts';
import { attendeeUpdater } from '../../features/audience/attendance/updates.ts';
import { itemMoved } from '../../features/content/events.ts';
import { leadAnnouncer } from '../../features/insights/new-leads.ts';
import { DAY } from '../clock.ts';
import { pruneEvents, recordEvent } from './events.ts';
import { events } from './tables.ts';

const logOf = ({ platform, company }) =>
  platform.db.select().from(events).where(eq(events.companyId, company.id)).orderBy(events.at);

async function jobsFor(tenant, { job }) {
  const ids = (await logOf(tenant)).map(({ id }) => id);
  const found = `select extract(epoch from start_after - created_on)::int as delay from pgboss.job
    where name = $1 and data ->> 'eventId' = any($2)`;
  return (await tenant.platform.query(found, [job.name, ids])).rows;
}

test('each command is logged with who ran it', async () => {
  const tenant = await newTenant();
  const { admin, client, company_name } = tenant;
  const { id, version } = await tenant.addItem({ title: 'First', action: 'queue' });
  await client.call('POST items/{item_id}/approve', { params: { item_id: id }, body: { version } });
  await admin.call('PATCH articles/{article_id}/edit', { params: { article_id: id }, body: { title: 'Second' } });
  await admin.call('PATCH articles/{article_id}/archive', { params: { article_id: id } });
  await admin.call('DELETE articles/', { body: { company_name, items: [{ type: 'articles', ids: [id] }] } });

  const log = (await logOf(tenant)).map(({ name, actorKind, actorId, data }) => [name, actorId ?? actorKind, data]);
  expect(log).toMatchObject([
    ['company.created', 'system', {}],
    ['item.created', admin.user.id, { itemId: id, title: 'First', status: 'pool' }],
    ['item.moved', admin.user.id, { status: 'queue' }],
    ['item.approved', client.user.id, { version }],
    ['item.edited', admin.user.id, { title: 'Second', version: version + 1 }],
    ['item.moved', admin.user.id, { status: 'archived' }],
    ['item.deleted', admin.user.id, { title: 'Second' }],
  ]);
  expect(await jobsFor(tenant, attendeeUpdater)).toEqual([]);
});

test('an event and its subscribers’ jobs exist only if the command commits', async () => {
  const tenant = await newTenant();
  const { platform, company } = tenant;
  const record = () => recordEvent(platform, itemMoved, { companyId: company.id }, { type: 'events' });
  const allJobs = async () =>
    (await platform.query('select from pgboss.job where name = $1', [attendeeUpdater.job.name])).rowCount;
  const before = await allJobs();

  const refused = platform.transaction(() => record().then(() => Promise.reject(new Error('No'))));
  await expect(refused).rejects.toThrow('No');
  expect([await logOf(tenant), await allJobs()]).toMatchObject([[{ name: 'company.created' }], before]);

  await record();
  expect(await jobsFor(tenant, attendeeUpdater)).toEqual([{ delay: 60 }]);
});

test('erasure takes a person’s events, and age takes the rest', async () => {
  const tenant = await newTenant();
  const visitor = await newVisitor(tenant);
  const [, lead] = await logOf(tenant);
  expect(lead).toMatchObject({ name: 'lead.created', actorKind: 'visitor', actorId: lead.contactId });
  expect(JSON.stringify(lead)).not.toContain(visitor.email);
  expect(await jobsFor(tenant, leadAnnouncer)).toEqual([{ delay: 15 * 60 }]);

  await tenant.admin.call('DELETE leads/{lead_id}', { params: { lead_id: lead.contactId } });
  clock.advance(89 * DAY);
  await pruneEvents(tenant.platform);
  expect(await logOf(tenant)).toMatchObject([{ name: 'company.created' }, { name: 'lead.erased', contactId: null }]);

  clock.advance(2 * DAY);
  await pruneEvents(tenant.platform);
  expect(await logOf(tenant)).toEqual([]);
});

test('what the first release had yet to tell clients and attendees is handed to the subscribers', async () => {
  const { rows } = await upgradedFromFirstRelease(`
    insert into companies (id, partner_id, name, slug, embed_key, created_at, updated_at)
      values ('quiet', 'p', 'Quiet', 'quiet', 'q', now(), now());
    insert into contacts (id, company_id, email, source, lead_since, announced_at, created_at)
      values ('new', 'c', 'a@example.com', 'registration', now(), null, now()),
        ('old', 'c', 'b@example.com', 'registration', now(), now(), now()),
        ('reader', 'c', 'c@example.com', 'import', null, null, now());
    insert into sign_ups (id, company_id, contact_id, status, told, created_at)
      values ('1', 'c', 'new', 'going', '{}', now()), ('2', 'c', 'old', 'going', '{}', now())`);

  const handed = `select job.name, company_id, contact_id from restored_jobs job
    join events on events.id = job.data ->> 'eventId' order by 1`;
  expect(await rows(handed)).toEqual([
    [attendeeUpdater.job.name, 'c', null],
    [leadAnnouncer.job.name, 'c', 'new'],
  ]);
});
