import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { clock } from '../../../../tests/support/clock.ts';
import { mailsTo, nextMail } from '../../../../tests/support/services/mail.ts';
import { linksOf, openLink, tenantWithReaders } from '../../../../tests/support/tenants/newsletters.ts';
import { newVisitor } from '../../../../tests/support/tenants/visitors.ts';
import { DAY, fromNow, HOUR, MINUTE } from '../../platform/clock.ts';
import { setHome } from '../companies/settings.ts';
import { items } from '../content/index.ts';
import { startDueNewsletters } from './timetable.ts';

const rule = (kind, value, negated = false) => ({ kind, value, negated });
const all = (...rules) => ({ match: 'all', rules });

async function tenantWithTag() {
  const tenant = await tenantWithReaders(3);
  const { client, company_name, readers } = tenant;
  await tenant.importing(readers[0], { tag: 'VIP' });
  const audience = (segment) => client.call('POST newsletter/audience', { body: { company_name, segment } });
  return { ...tenant, audience, vip: (await tenant.tags()).VIP.id };
}

test('a segment is mailed as it stood at the start, stays named, and leaves its items to the digest', async () => {
  const { client, company_name, platform, readers, article, vip, audience, draft, send, reaches, read, importing } =
    await tenantWithTag();
  await client.call('PATCH newsletter/settings', { body: { company_name, digest: 'weekly' } });
  const segment = all(rule('tag', vip));
  expect(await audience(segment)).toEqual({ count: 1, subscriber_count: 3, names: { [vip]: 'VIP' }, problem: null });
  const newsletter = await draft({ segment });
  await send(newsletter);
  await importing(readers[1], { tag: 'VIP' });
  await reaches(newsletter, { status: 'sent', receipts: { sent: 1 } });
  expect(readers.map((email) => mailsTo(email).length)).toEqual([1, 0, 0]);

  await client.call('DELETE tags/{tag_id}', { params: { tag_id: vip } });
  expect(await read(newsletter)).toMatchObject({ segment, segment_names: { [vip]: 'VIP' } });

  clock.advance(7 * DAY + HOUR);
  await startDueNewsletters(platform);
  expect((await nextMail(readers[2], /New from/)).text).toContain(article.title);
  await client.call('PATCH newsletter/settings', { body: { company_name, digest: 'off' } });
});

test('rules go by tags, reading, sign-ups and lead status', async () => {
  const tenant = await tenantWithTag();
  const { platform, company, admin, client, readers, vip, audience, addItem, article, draft, send, reaches } = tenant;
  const live = { action: 'publish_to_stream', date_and_time: fromNow(clock, DAY).toISOString() };
  const webinar = await addItem({ type: 'webinars', ...live });
  const visitor = await newVisitor(tenant, { email: readers[1] });
  await visitor.call('POST stream_plugin/{webinar_id}/register-to-webinar', { params: { webinar_id: webinar.id } });
  const [{ id: lead_id }] = await tenant.subscribers({ search: readers[1] });
  await client.call('PATCH leads/{lead_id}', { params: { lead_id }, body: { status: 'won' } });

  const linked = await addItem({ action: 'publish_to_stream' });
  const rename = ({ article_id }, slug) =>
    admin.call('PATCH articles/{article_id}/edit', { params: { article_id }, body: { slug } });
  await rename(linked, 'before-the-letter');
  await setHome(platform, company.id, { kind: 'embed', url: 'https://shop.example/news?tab=2' });
  const newsletter = await draft({ content: `<p><a href="${linked.url}#top">More</a></p>` });
  await send(newsletter);
  await reaches(newsletter, { status: 'sent' });
  const links = linksOf(await nextMail(readers[2]));
  clock.advance(5 * MINUTE);
  await openLink(links[0]);
  clock.advance(5 * MINUTE);
  await openLink(links[1]);
  await rename(article, 'after-the-letter');
  await setHome(platform, company.id, { kind: 'proxy', url: 'https://shop.example/blog' });

  for (const [segment, count] of [
    [all(rule('tag', vip, true)), 2],
    [all(rule('signed_up', webinar.id)), 1],
    [all(rule('signed_up', 'any', true), rule('tag', vip, true)), 1],
    [{ match: 'any', rules: [rule('tag', vip), rule('lead_status', 'won')] }, 2],
    // Someone who is only on the list is no lead, new or otherwise.
    [all(rule('lead_status', 'new')), 0],
    [all(rule('lead_status', 'won', true)), 2],
    [all(rule('read', article.id)), 1],
    [all(rule('read', linked.id)), 1],
    [all(rule('read', webinar.id)), 0],
    [all(rule('downloaded', 'any')), 0],
  ]) {
    expect((await audience(segment)).count, JSON.stringify(segment)).toBe(count);
  }
  await visitor.call('DELETE stream_plugin/{item_id}/attendance', { params: { item_id: webinar.id } });
  const refused = await send(await draft({ segment: all(rule('signed_up', webinar.id)) }));
  expect([refused.status, refused.body.detail]).toEqual([409, 'No subscriber is in this segment. Change its rules.']);
});

test('a segment whose tag or item is gone, or is another company’s, reaches nobody', async () => {
  const { client, platform, readers, vip, audience, addItem, draft, send, read } = await tenantWithTag();
  const item = await addItem({ action: 'publish_to_stream' });
  for (const id of [vip, item.id]) {
    const mixedUp = { match: 'any', rules: [rule('tag', id), rule('read', id)] };
    expect((await audience(mixedUp)).problem).toContain('is gone');
  }
  const scheduled = await draft({ segment: all(rule('tag', vip, true)) });
  await send(scheduled, { send_at: fromNow(clock, HOUR).toISOString() });
  await client.call('DELETE tags/{tag_id}', { params: { tag_id: vip } });
  await platform.db.delete(items).where(eq(items.id, item.id));
  const foreign = (await tenantWithTag()).vip;

  for (const broken of [
    rule('tag', vip, true),
    rule('read', item.id, true),
    rule('tag', foreign, true),
    rule('tag', 'any', true),
  ]) {
    const segment = { match: 'any', rules: [broken, rule('downloaded', 'any', true)] };
    expect(await audience(segment)).toEqual({
      count: 0,
      subscriber_count: 3,
      names: {},
      problem: expect.stringContaining('is gone'),
    });
  }
  clock.advance(2 * HOUR);
  await startDueNewsletters(platform);
  expect(await read(scheduled)).toMatchObject({ status: 'draft', problem: expect.stringContaining('is gone') });
  expect(readers.flatMap((email) => mailsTo(email))).toEqual([]);
  await expect(draft({ segment: all() })).rejects.toThrow('at least one rule');
});
