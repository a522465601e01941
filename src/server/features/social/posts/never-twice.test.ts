import { expect, onTestFinished, test, vi } from 'vitest';
import { fakes, linkingNetworks as networks } from '../../../../../tests/fakes/networks/index.ts';
import { socialTenant } from '../../../../../tests/support/tenants/social.ts';

const ALL_LOOK_UPS = [1, 4, 15];

/** Makes the database fail once, at the first write for which `isTime` holds: the work stops as in a crash. */
function crashWhen({ db }, isTime: () => boolean) {
  const update = db.update.bind(db);
  const spy = vi.spyOn(db, 'update').mockImplementation((table) => {
    if (!isTime()) return update(table);
    spy.mockRestore();
    throw new Error('The test stops the work here.');
  });
  onTestFinished(() => spy.mockRestore());
}

test.each(networks)('%s stores the post and never answers: it is unknown until it is found', async (network) => {
  const { post, unpost, postsOf, publish, wait, news } = await socialTenant([network]);
  const fake = fakes[network];
  const sameWords = { title: 'Fresh (rye) #bread' };
  await post(network, await publish(sameWords));
  const item = await publish(sameWords);
  fake.faults.push('drop');
  fake.options.lagging = true;

  expect((await post(network, item)).status).toBe('unknown');
  expect((await post(network, item)).status).toBe('unknown');
  await wait(1);
  expect((await postsOf(item))[network].status).toBe('unknown');
  fake.options.lagging = false;
  await wait(4);
  expect((await postsOf(item))[network].status).toBe('posted');
  expect(fake.postRequests()).toHaveLength(2);
  expect(await news()).toEqual([]);

  await unpost(network, item);
  expect(fake.posts.map(({ link }) => link)).toEqual([expect.not.stringContaining(item.slug)]);
});

test('a post is looked up by the link that was sent, though the item has moved since', async () => {
  const { admin, post, postsOf, publish, wait } = await socialTenant(['gbp']);
  const item = await publish();
  fakes.gbp.faults.push('drop');
  expect((await post('gbp', item)).status).toBe('unknown');
  const moved = await admin.call('PATCH articles/{article_id}/edit', {
    params: { article_id: item.id },
    body: { slug: 'elsewhere' },
  });
  expect(moved.url).toMatch(/\/elsewhere$/);
  await wait(...ALL_LOOK_UPS);
  expect((await postsOf(item)).gbp.status).toBe('posted');
  expect(fakes.gbp.postRequests()).toHaveLength(1);
});

test('after a time-out that no look-up settles, a person is asked, and nothing is sent meanwhile', async () => {
  const { platform, post, unpost, settle, publish, wait, news, concerns } = await socialTenant(['twitter']);
  const { settings } = platform.config;
  const item = await publish();
  fakes.twitter.faults.push('hang');
  fakes.twitter.options.lagging = true;
  settings.SOCIAL_TIMEOUT_SECONDS = 1;
  await post('twitter', item).finally(() => Object.assign(settings, { SOCIAL_TIMEOUT_SECONDS: 20 }));
  await wait(...ALL_LOOK_UPS, 600);

  expect(await settle('twitter', item, { outcome: 'look_up' })).toMatchObject({ status: 'unknown', next_try_at: null });
  expect(await news()).toEqual([expect.stringContaining('It is not known whether')]);
  expect(await concerns()).toContain('unknown_posts');
  expect((await unpost('twitter', item)).code).toBe('unknown');
  expect(fakes.twitter.postRequests()).toHaveLength(1);

  const url = `x.com/MillBakery/status/${fakes.twitter.posts[0].id}?s=20`;
  expect((await settle('twitter', item, { outcome: 'posted', url })).status).toBe('posted');
  await unpost('twitter', item);
  expect(fakes.twitter.posts).toEqual([]);
});

test.each([
  ['rightly', 'lose', 2],
  ['wrongly', 'drop', 1],
])('a person says %s that a post is not there: one post results', async (_how, fault, requests) => {
  const { post, settle, publish } = await socialTenant(['gbp']);
  const item = await publish();
  fakes.gbp.faults.push(fault);
  await post('gbp', item);
  await settle('gbp', item, { outcome: 'not_posted' });
  expect((await post('gbp', item)).status).toBe('posted');
  expect(fakes.gbp.posts).toHaveLength(1);
  expect(fakes.gbp.postRequests()).toHaveLength(requests);
});

test.each([
  ['before', { status: 500 }],
  ['after', { stored: { status: 500 } }],
])('the network reports a fault %s storing: one post results, with nobody asked', async (_when, fault) => {
  const { post, postsOf, publish, wait, news } = await socialTenant(['gbp']);
  const item = await publish();
  fakes.gbp.faults.push(fault);
  await post('gbp', item);
  await wait(...ALL_LOOK_UPS, 1);
  expect((await postsOf(item)).gbp.status).toBe('posted');
  expect(fakes.gbp.posts).toHaveLength(1);
  expect(await news()).toEqual([]);
});

test.each([
  ['the post succeeds and the step after it throws', () => fakes.gbp.posts.length > 0],
  ['the work stops between the claim and the request', () => fakes.gbp.options.writes++ === 1],
])('%s: one post, recorded as posted', async (_story, isTime) => {
  const { platform, post, postsOf, publish, wait } = await socialTenant(['gbp']);
  const item = await publish();
  fakes.gbp.options.writes = 0;
  crashWhen(platform, isTime);
  await post('gbp', item);
  expect((await post('gbp', item)).status).toBe('sending');
  await wait(15, 1);
  expect((await postsOf(item)).gbp.status).toBe('posted');
  expect(fakes.gbp.postRequests()).toHaveLength(1);
});

test('twenty people and workers at once make one post', async () => {
  const { post, publish, wait } = await socialTenant(['gbp']);
  const item = await publish();
  await Promise.all(Array.from({ length: 20 }, (_, index) => (index % 2 ? wait(0) : post('gbp', item))));
  expect(fakes.gbp.postRequests()).toHaveLength(1);
});
