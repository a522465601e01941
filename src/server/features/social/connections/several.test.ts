import { expect, test } from 'vitest';
import { fakes } from '../../../../../tests/fakes/networks/index.ts';
import { clock } from '../../../../../tests/support/clock.ts';
import { eventsHandled } from '../../../../../tests/support/events.ts';
import { socialTenant } from '../../../../../tests/support/tenants/social.ts';
import { recordEvent } from '../../../platform/events/events.ts';
import { changeStreaming } from '../../companies/streaming.ts';
import { queueReleased } from '../../content/events.ts';
import { releasePoster } from '../posts/automatic.ts';
import { nextPostingTime } from '../posts/times.ts';

const location = (id: string) => `accounts/3/locations/${id}`;
const placesPostedTo = () => fakes.gbp.posts.map(({ id }) => id.split('/')[3]).sort();

async function setUp(details = {}) {
  const tenant = await socialTenant(['gbp'], details);
  const { admin, company, company_name, platform } = tenant;
  const rowsOf = async ({ id }) =>
    (await admin.call('GET client_socials/posts', { params: { company_name, item_ids: id } })).items;
  const states = async (item) => (await rowsOf(item)).map(({ status }) => status).sort();
  return {
    ...tenant,
    rowsOf,
    expectStates: (item, expected) => expect.poll(() => states(item), { timeout: 20_000 }).toEqual(expected),
    async signIn(purpose) {
      const params = await tenant.consent('gbp', admin, purpose);
      return (await admin.send('GET client_socials/auth/gbp_callback', { params })).body;
    },
    choose: async (account_id) =>
      (await admin.send('POST client_socials/choose', { body: { company_name, network: 'gbp', account_id } })).body,
    async release(title: string) {
      const item = await tenant.publish({ title });
      await recordEvent(platform, queueReleased, { companyId: company.id }, { itemIds: [item.id] });
      await eventsHandled(platform, releasePoster);
      return item;
    },
  };
}

test('three locations are added, posted to, mended and removed one by one', async () => {
  const tenant = await setUp();
  const { admin, company_name, platform, company, signIn, choose, release, expectStates, rowsOf, post, unpost } =
    tenant;
  expect((await signIn({ add: true })).code).toBe('nothing_to_add');
  fakes.gbp.accounts.push(
    { id: '100', name: 'Mill Bakery' },
    { id: '103', name: 'Quay' },
    { id: '104', name: 'Other' },
  );
  expect((await signIn({ add: true })).choices).toHaveLength(3);
  expect((await choose([location('100'), location('103')])).accounts).toHaveLength(3);
  const directions = async () =>
    (await admin.call('GET settings/{company_name}/gbp-get-directions', { params: { company_name } })).url;
  expect(await directions()).toContain('place-101');
  await signIn({});
  expect((await choose(location('104'))).code).toBe('several_accounts');

  const broken = [company.id, location('100')];
  await platform.query(`update connections set problem = 'Lost.' where company_id = $1 and account_id = $2`, broken);
  expect((await tenant.check()).gbp).toMatchObject({ status: 'reconnect', connected: true });
  const first = await release('One');
  await expectStates(first, ['failed', 'posted', 'posted']);
  expect((await tenant.news())[0]).toContain('Google Business Profile (Mill Bakery, 100 Mill Lane');
  const { channels } = await admin.call('GET articles/queue/tally', { params: { company_name } });
  expect(channels.find(({ channel }) => channel === 'gbp')).toMatchObject({ released_today: 1, left_today: 0 });
  const second = await release('Two');
  await expectStates(second, ['skipped', 'skipped', 'skipped']);

  expect(await signIn({ account_id: location('100') })).toMatchObject({ status: 'connected', choices: [] });
  expect((await post('gbp', first)).status).toBe('posted');
  expect(placesPostedTo()).toEqual(['100', '101', '103']);
  await unpost('gbp', first);
  const params = { content_type: 'articles', doc_id: second.id, account_id: location('103') };
  await admin.call('POST articles/{content_type}/{doc_id}/post-to-gbp', { params });
  expect(placesPostedTo()).toEqual(['103']);
  expect((await rowsOf(second)).find(({ status }) => status === 'posted').account_name).toBe('Quay');

  const one = { company_name, network: 'gbp', account_id: location('101') };
  expect((await admin.call('DELETE client_socials/connection', { params: one })).accounts).toHaveLength(2);
  expect(await directions()).toContain('place-100');
});

test('a program that knows one account per network still replaces it, and posts nothing twice', async () => {
  const { signIn, choose, publish, post, wait } = await setUp();
  const [up, waiting] = [await publish({ title: 'Up' }), await publish({ title: 'Waiting' })];
  await post('gbp', up);
  fakes.gbp.faults.push({ status: 429 });
  expect((await post('gbp', waiting)).status).toBe('waiting');
  fakes.gbp.accounts.push({ id: '102', name: 'Quay' });
  await signIn({});
  expect(await choose(location('102'))).toMatchObject({ account_name: 'Quay', accounts: [{ name: 'Quay' }] });
  expect((await post('gbp', up)).status).toBe('posted');
  await wait(120);
  expect(placesPostedTo()).toEqual(['101', '102']);
});

test('a released item waits for its network’s time, counts on that day, and heeds a pause until then', async () => {
  clock.set('2027-03-13T17:00:00Z');
  const { platform, company, release, rowsOf, expectStates, wait } = await setUp({ timeZone: 'America/Los_Angeles' });
  await changeStreaming(platform, company.id, { gbp_time: '07:30' });
  const item = await release('One');
  // The clocks go forward in the night.
  expect(await rowsOf(item)).toMatchObject([{ status: 'waiting', next_try_at: '2027-03-14T14:30:00.000Z' }]);
  await expectStates(await release('Two'), ['skipped']);
  await wait(21 * 60 + 29);
  expect(fakes.gbp.posts).toEqual([]);
  await wait(1, 150);
  await expectStates(item, ['posted']);

  const next = await release('Three');
  await expectStates(next, ['waiting']);
  await changeStreaming(platform, company.id, { stop_gbp: true });
  await wait(24 * 60);
  await expectStates(next, ['skipped']);
  expect(fakes.gbp.posts).toHaveLength(1);
});

test.each([
  ['2027-03-14T08:00:00Z', '02:30', '2027-03-14T10:30:00Z'],
  ['2027-11-07T07:00:00Z', '01:30', '2027-11-07T08:30:00Z'],
  ['2027-03-10T17:00:40Z', '09:00', '2027-03-10T17:00:40Z'],
])('released at %s, a post for %s in Los Angeles goes at %s', (now, time, expected) => {
  expect(nextPostingTime(new Date(now), time, 'America/Los_Angeles')).toEqual(new Date(expected));
});
