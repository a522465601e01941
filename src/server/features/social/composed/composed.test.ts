import { expect, test } from 'vitest';
import { fakes } from '../../../../../tests/fakes/networks/index.ts';
import { clock } from '../../../../../tests/support/clock.ts';
import { pictureFile } from '../../../../../tests/support/inputs/pictures.ts';
import { nextMail } from '../../../../../tests/support/services/mail.ts';
import { newStaff } from '../../../../../tests/support/tenants/callers.ts';
import { newKey } from '../../../../../tests/support/tenants/integrations.ts';
import { socialTenant } from '../../../../../tests/support/tenants/social.ts';
import { composing } from '../../../../../tests/support/tenants/social-posts.ts';
import { networks } from '../../../../api/networks.ts';
import { DAY } from '../../../platform/clock.ts';
import { changeStreaming } from '../../companies/streaming.ts';
import { socialPostEntries } from '../../offboarding/export/social-posts.ts';
import { sweepPictures } from './pictures.ts';

async function setUp(connected, settings = {}) {
  clock.set('2027-03-10T08:00:00Z');
  const tenant = await socialTenant(connected, { timeZone: 'America/Los_Angeles' });
  await changeStreaming(tenant.platform, tenant.company.id, settings);
  const upload = async () =>
    tenant.admin.call('POST social_posts/pictures', {
      params: { company_name: tenant.company_name },
      form: { image_file: await pictureFile() },
    });
  return { ...tenant, ...composing(tenant), upload };
}

const statuses = ({ posts }) => Object.fromEntries(posts.map(({ network, status }) => [network, status]));

test('a post is checked beforehand, and goes once to each network at its time, with that network’s text', async () => {
  const { admin, company_name, draft, edit, act, at, upload, platform, company } = await setUp(networks);
  const scheduled_at = '2027-03-15T07:30:00-07:00';
  const text = `Call (555) 010-0199 < noon & ask. ${'Rye '.repeat(70)}`.trim();
  let post = await draft({ text });
  expect((await act('schedule', post, { scheduled_at })).detail).toBe(
    'Instagram takes no post without a picture. The text comes to 313 characters, and X takes 280. Shorten it.',
  );
  const pictures = [{ id: (await upload()).id, alt: 'A loaf' }, { id: (await upload()).id }];
  post = await edit(post, { pictures, texts: { twitter: 'Rye is back' } });
  expect((await act('schedule', post, { scheduled_at: '2027-03-09T00:00:00Z' })).detail[0].msg).toContain(
    'still to come',
  );
  expect(await act('schedule', post, { scheduled_at })).toMatchObject({ status: 'scheduled', approval: 'not_needed' });
  expect((await edit(post, { texts: {} })).code).toBe('unfit');
  const calendar = await admin.call('GET articles/queue/calendar', { params: { company_name, month: '2027-03' } });
  expect(calendar.posts).toMatchObject([{ id: post.id, day: '2027-03-15', state: 'pinned', networks }]);

  expect((await at('2027-03-15T14:29:00Z', post)).posts).toEqual([]);
  post = await at('2027-03-15T14:30:00Z', post);
  expect(post.posts.map(({ status }) => status)).toEqual(networks.map(() => 'posted'));
  expect(await act('schedule', post, { scheduled_at: null })).toMatchObject({ status: 'released' });
  expect((await edit(post, { text: 'Too late' })).code).toBe('released');
  for (const network of ['facebook', 'instagram', 'linkedin', 'gbp'])
    expect(fakes[network].posts).toMatchObject([{ text }]);
  expect(fakes.twitter.posts).toMatchObject([{ text: 'Rye is back' }]);
  expect([fakes.facebook.posts[0].pictures.length, fakes.gbp.posts[0].json.media.length]).toEqual([2, 1]);

  const { value: exported } = await socialPostEntries(platform, company).next();
  expect(JSON.parse(exported.content)).toMatchObject({ text, pictures: [{ alt: 'A loaf' }, { alt: '' }] });
  const deletion = await admin.send('DELETE social_posts/{social_post_id}', { params: { social_post_id: post.id } });
  expect(deletion.body.code).toBe('posts_still_up');
  const { items } = await admin.call('GET client_socials/posts-still-up', { params: { company_name } });
  for (const { id } of items) await admin.call('DELETE client_socials/posts/{post_id}', { params: { post_id: id } });
  expect(Object.values(fakes).flatMap(({ posts }) => posts)).toEqual([]);
});

test('one picture and four reach every network in their order, and a lost reply is found again', async () => {
  const { draft, act, sent, read, wait, upload } = await setUp(networks);
  const alts = ['Rye', 'Spelt', 'Oat', 'Wheat'];
  const pictures = [];
  for (const alt of alts) pictures.push({ id: (await upload()).id, alt });
  const text = 'Bread (all of it) & more <today>\n\nhttps://shop.example.com/a_b #bread';

  for (const count of [1, 4]) {
    for (const fake of Object.values(fakes)) fake.faults.push('drop');
    const post = await draft({ text: `${count} × ${text}`, pictures: pictures.slice(0, count) });
    await act('schedule', post, { scheduled_at: null });
    expect((await sent(post)).posts.map(({ status }) => status)).toEqual(networks.map(() => 'unknown'));
    await wait(1);
    expect((await read(post)).posts).toMatchObject(networks.map(() => ({ status: 'posted', url: expect.any(String) })));
    const shown = { text: post.text, pictures: alts.slice(0, count).map((alt) => ({ alt })) };
    for (const network of ['facebook', 'instagram', 'linkedin', 'twitter'])
      expect(fakes[network].posts[0], network).toMatchObject(shown);
    expect(fakes.gbp.posts[0].json.media).toMatchObject([{ sourceUrl: expect.stringContaining(pictures[0].id) }]);
  }
  for (const network of networks) expect(fakes[network].postRequests(), network).toHaveLength(2);
});

test('only the version that the client read is approved, and an unapproved post waits for a new time', async () => {
  const { admin, client, draft, edit, act, at, of, sent, news, concerns } = await setUp(['facebook'], {
    approval_required: true,
  });
  const first = await draft();
  expect((await client.send('GET social_posts/{social_post_id}', of(first))).status).toBe(404);
  await act('schedule', first, { scheduled_at: '2027-03-12T17:00:00Z' });
  expect((await nextMail(client.user.email, /Please approve/)).text).toMatch(/March 12 at\s9:00\sAM\sPST/);

  await act('request-changes', first, { note: 'It is Tuesday' }, client);
  expect((await nextMail(admin.user.email, /asks for changes/)).text).toContain('It is Tuesday');
  expect((await act('schedule', first, { scheduled_at: null, despite: 'needed' })).code).toBe('approval_changed');
  const second = await edit(first, { text: 'Closed on Tuesday' });
  expect((await edit(first, { text: 'Closed on Friday' })).code).toBe('stale_version');
  expect((await act('approve', first, {}, client)).code).toBe('stale_version');
  await act('approve', second, {}, client);
  expect((await edit(second, { scheduled_at: '2027-03-12T18:00:00Z' })).approval).toBe('approved');
  const third = await edit(second, { texts: { facebook: 'Closed all Tuesday' } });
  expect(third.approval).toBe('needed');

  await at('2027-03-11T18:00:00Z', third);
  await nextMail(client.user.email, /Still to approve/);
  expect(await at('2027-03-12T18:00:00Z', third)).toMatchObject({ status: 'held', held_for: 'approval' });
  for (const who of [admin, client])
    expect((await news(who)).filter((text) => text.includes('did not go out'))).toHaveLength(1);
  expect(await concerns()).toContain('held_posts');
  await act('approve', third, {}, client);
  expect(await at('2027-03-12T19:00:00Z', third)).toMatchObject({ status: 'held', approval: 'approved' });
  expect(fakes.facebook.posts).toEqual([]);
  await act('schedule', third, { scheduled_at: null });
  await sent(third);

  // Without a time it goes as soon as it is approved, or overridden.
  const [waiting, urgent] = [await draft({ text: 'Open late' }), await draft({ text: 'Power cut' })];
  expect((await act('schedule', waiting, { scheduled_at: null })).status).toBe('scheduled');
  expect((await act('approve', waiting, {}, client)).status).toBe('released');
  expect((await act('schedule', urgent, { scheduled_at: null, despite: 'needed' })).approval).toBe('overridden');
  await Promise.all([waiting, urgent].map(sent));
  expect(fakes.facebook.posts.map(({ text }) => text).sort()).toEqual(['Closed all Tuesday', 'Open late', 'Power cut']);
});

test('a pause, a lost account, a lost reply and downtime each stop only what they should', async () => {
  const tenant = await setUp(['facebook', 'linkedin', 'twitter', 'gbp'], { stop_twitter: true });
  const { admin, company_name, draft, edit, act, at, read, wait, news } = tenant;
  const [post, missed] = [await draft(), await draft({ text: 'Closed today' })];
  await act('schedule', post, { scheduled_at: '2027-03-10T17:00:00Z' });
  await act('schedule', missed, { scheduled_at: '2027-03-11T17:00:00Z' });
  await admin.call('DELETE client_socials/connection', { params: { company_name, network: 'gbp' } });
  fakes.facebook.faults.push('drop');

  const released = await at('2027-03-10T20:00:00Z', post);
  expect(statuses(released)).toEqual({ facebook: 'unknown', linkedin: 'posted', twitter: 'skipped', gbp: 'failed' });
  expect((await news()).join(' ')).toMatch(/Posting to X was paused/);
  await wait(1);
  const post_id = released.posts.find(({ network }) => network === 'twitter').id;
  await Promise.all([1, 2].map(() => admin.call('POST client_socials/posts/{post_id}/send', { params: { post_id } })));
  expect(statuses(await read(post))).toMatchObject({ facebook: 'posted', twitter: 'posted' });

  expect(await at('2027-03-12T17:00:00Z', missed)).toMatchObject({ status: 'held', held_for: 'downtime' });
  for (const network of ['facebook', 'linkedin', 'twitter']) expect(fakes[network].postRequests()).toHaveLength(1);

  // A new time, as the calendar gives it, is enough once the post is fit to go.
  const { posts } = await admin.call('GET articles/queue/calendar', { params: { company_name, month: '2027-03' } });
  expect(posts.map(({ state }) => state)).toEqual(['published', 'held']);
  const scheduled_at = '2027-03-13T17:00:00Z';
  expect((await edit(missed, { scheduled_at })).code).toBe('unfit');
  await edit(missed, { accounts: [{ network: 'facebook', account_id: '101' }] });
  expect(await edit(await read(missed), { scheduled_at })).toMatchObject({ status: 'scheduled', held_for: null });
  expect(statuses(await at(scheduled_at, missed))).toEqual({ facebook: 'posted' });
});

test('an item is posted again under another caption, once, and its posts are told apart', async () => {
  const tenant = await setUp(['facebook']);
  const { admin, company_name, publish, post, unpost, draft, act, at, sent, wait, read } = tenant;
  const item = await publish({ title: 'Rye' });
  fakes.facebook.faults.push('lose');
  await post('facebook', item);

  const accounts = [{ network: 'facebook', account_id: '101' }];
  const request = {
    body: { company_name, item_id: item.id, text: 'In case you missed it', accounts },
    headers: { 'idempotency-key': 'one' },
  };
  const [again, twin] = await Promise.all([1, 2].map(() => admin.call('POST social_posts/', request)));
  expect(twin.id).toBe(again.id);
  fakes.facebook.faults.push('drop');
  await Promise.all([1, 2].map(() => act('schedule', again, { scheduled_at: null })));
  await sent(again);
  await wait(1, 4, 15);
  expect(fakes.facebook.posts).toMatchObject([
    { text: 'In case you missed it', link: expect.stringContaining(item.url) },
  ]);
  expect([(await tenant.postsOf(item)).facebook.status, statuses(await read(again))]).toEqual([
    'unknown',
    { facebook: 'posted' },
  ]);
  await tenant.settle('facebook', item, { outcome: 'not_posted' });
  expect((await unpost('facebook', item)).posts.map(({ status }) => status).sort()).toEqual(['cancelled', 'removed']);

  const later = await draft({ item_id: item.id, text: 'Still true' });
  await act('schedule', later, { scheduled_at: '2027-03-11T17:00:00Z' });
  await admin.call('PATCH articles/{article_id}/archive', { params: { article_id: item.id } });
  expect(await at('2027-03-11T17:00:00Z', later)).toMatchObject({ status: 'held', held_for: 'item' });
  expect((await admin.call('GET social_posts/', { params: { company_name, item_id: item.id } })).total_count).toBe(2);
  expect(fakes.facebook.posts).toEqual([]);
});

test('writers and writing keys change only drafts, nothing of another company is taken, and loose pictures go', async () => {
  const tenant = await setUp(['facebook']);
  const { admin, server, partner, platform, company, draft, edit, act, of, upload } = tenant;
  const [kept, loose] = [await upload(), await upload()];
  const writer = await newStaff(server, { partnerId: partner.id, isWriter: true });
  const key = await newKey(tenant, ['content:write']);
  const post = await edit(await draft(), { pictures: [{ id: kept.id }] }, writer);
  await act('schedule', post, { scheduled_at: '2027-04-01T17:00:00Z' });
  expect((await edit(post, { text: 'Mine' }, writer)).code).toBe('writer');
  expect((await edit(post, { scheduled_at: '2027-04-02T17:00:00Z' }, key)).code).toBe('missing_scope');
  expect((await writer.send('DELETE social_posts/{social_post_id}', of(post))).status).toBe(403);

  const { id: item_id } = await tenant.publish();
  const other = await socialTenant();
  for (const theirs of [{ item_id }, { pictures: [{ id: kept.id }] }, { accounts: post.accounts }]) {
    const body = { company_name: other.company_name, ...theirs };
    expect((await other.admin.send('POST social_posts/', { body })).status).toBe(422);
  }

  const isThere = async ({ image }) => (await fetch(server.url + new URL(image.url).pathname)).ok;
  clock.advance(8 * DAY);
  await sweepPictures(platform, { companyId: company.id });
  await expect.poll(() => isThere(loose), { timeout: 20_000 }).toBe(false);
  expect(await isThere(kept)).toBe(true);
  await admin.call('DELETE social_posts/{social_post_id}', of(post));
  await sweepPictures(platform, { companyId: company.id });
  await expect.poll(() => isThere(kept), { timeout: 20_000 }).toBe(false);
});
