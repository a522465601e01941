import { expect, test } from 'vitest';
import { facebookError } from '../../../../../tests/fakes/networks/facebook.ts';
import { fakes, linkingNetworks as networks } from '../../../../../tests/fakes/networks/index.ts';
import { clock } from '../../../../../tests/support/clock.ts';
import { eventsHandled } from '../../../../../tests/support/events.ts';
import { socialTenant } from '../../../../../tests/support/tenants/social.ts';
import { MINUTE } from '../../../platform/clock.ts';
import { recordEvent } from '../../../platform/events/events.ts';
import { changeStreaming } from '../../companies/streaming.ts';
import { queueReleased } from '../../content/events.ts';
import { releasePoster } from './automatic.ts';

/** Does for a published item what release does, and resolves to its posts' states once the worker has had them. */
async function announce({ platform, company, postsOf }, item) {
  await recordEvent(platform, queueReleased, { companyId: company.id }, { itemIds: [item.id] });
  await eventsHandled(platform, releasePoster);
  const isLeaving = ({ status, problem }) => status === 'sending' || (status === 'waiting' && !problem);
  await expect.poll(async () => Object.values(await postsOf(item)).some(isLeaving)).toBe(false);
  return Object.fromEntries(Object.values(await postsOf(item)).map(({ network, status }) => [network, status]));
}

test('each network keeps to its own limit and pause, by the company’s day', async () => {
  clock.set('2027-03-10T23:00:00Z');
  const tenant = await socialTenant(networks, { timeZone: 'America/Los_Angeles' });
  const { platform, company, publish, post } = tenant;
  await changeStreaming(platform, company.id, { facebook_limit: 2, stop_twitter: true, gbp_limit: 0 });
  await post('linkedin', await publish({ title: 'By hand' }));

  expect(await announce(tenant, await publish({ title: 'One' }))).toEqual({ facebook: 'posted', linkedin: 'posted' });
  clock.set('2027-03-11T07:50:00Z');
  expect(await announce(tenant, await publish({ title: 'Two' }))).toEqual({ facebook: 'posted', linkedin: 'skipped' });
  const third = await publish({ title: 'Three' });
  expect(await announce(tenant, third)).toEqual({ facebook: 'skipped', linkedin: 'skipped' });
  expect((await post('facebook', third)).status).toBe('posted');
  clock.advance(11 * MINUTE);
  expect(await announce(tenant, await publish({ title: 'Four' }))).toEqual({ facebook: 'posted', linkedin: 'posted' });
});

test('an offer is posted to every network with a tagged link, and without its code', async () => {
  const tenant = await socialTenant(networks);
  const offer = await tenant.publish({ type: 'offers', title: 'A free check', shared_code: 'BOILER27' });
  expect(Object.values(await announce(tenant, offer))).toEqual(networks.map(() => 'posted'));
  for (const network of networks) {
    const link = `${offer.url}?utm_source=${network}&utm_medium=social&utm_campaign=${offer.slug}`;
    expect(fakes[network].posts).toMatchObject([{ text: expect.stringContaining('A free check'), link }]);
    expect(JSON.stringify(fakes[network].posts)).not.toContain('BOILER27');
  }
});

test('publishing again never reposts, even what was taken down', async () => {
  const tenant = await socialTenant(['facebook', 'gbp']);
  await changeStreaming(tenant.platform, tenant.company.id, { facebook_limit: 9, gbp_limit: 9 });
  const item = await tenant.publish();
  await announce(tenant, item);
  await tenant.unpost('gbp', item);
  await tenant.move(item, 'archive');
  await tenant.move(item, 'publish_to_stream');
  expect(await announce(tenant, item)).toEqual({ facebook: 'posted', gbp: 'removed' });
  expect([fakes.facebook.postRequests().length, fakes.gbp.postRequests().length]).toEqual([1, 1]);
});

test.each([[['archive']], [['pool', 'publish_to_stream']]])(
  'a waiting post is never sent after %j',
  async (actions) => {
    const tenant = await socialTenant(['facebook']);
    const item = await tenant.publish();
    fakes.facebook.faults.push(facebookError(4));
    expect(await announce(tenant, item)).toEqual({ facebook: 'waiting' });
    for (const action of actions) await tenant.move(item, action);
    expect((await tenant.postsOf(item)).facebook.status).toBe('cancelled');
    await tenant.wait(60);
    expect(fakes.facebook.posts).toEqual([]);
  },
);

test('nor is one whose item is archived while its image uploads', async () => {
  const tenant = await socialTenant(['linkedin']);
  const item = await tenant.publish();
  await tenant.illustrate(item);
  fakes.linkedin.options.duringUpload = () => tenant.move(item, 'archive');
  expect(await announce(tenant, item)).toEqual({ linkedin: 'cancelled' });
  expect(fakes.linkedin.postRequests()).toEqual([]);
});

test('a caption that is too long fails on that network alone, and is not cut', async () => {
  const tenant = await socialTenant(['facebook', 'twitter']);
  const item = await tenant.publish({ captions: { twitter: 'word '.repeat(60) } });
  expect(await announce(tenant, item)).toEqual({ facebook: 'posted', twitter: 'failed' });
  expect(await tenant.news()).toEqual([expect.stringContaining('X takes 280')]);
});
