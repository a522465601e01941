import { expect, onTestFinished, test } from 'vitest';
import { facebookError } from '../../../../../tests/fakes/networks/facebook.ts';
import { fakes, linkingNetworks as networks } from '../../../../../tests/fakes/networks/index.ts';
import { twitterError } from '../../../../../tests/fakes/networks/twitter.ts';
import { clock } from '../../../../../tests/support/clock.ts';
import { socialTenant } from '../../../../../tests/support/tenants/social.ts';

test.each(networks)('%s: posts an item of any type whole, takes it down, and posts it again', async (network) => {
  const { post, unpost, publish } = await socialTenant([network]);
  const words = { title: 'Costs < $99 << rivals & more', description: 'Call (555) 010-0199 today #bread C# a_b' };
  const item = await publish({ type: 'reports', ...words });
  const fake = fakes[network];

  expect(await post(network, item)).toMatchObject({ status: 'posted', url: expect.stringMatching(/^http/) });
  const link = `${item.url}?utm_source=${network}&utm_medium=social&utm_campaign=${item.slug}`;
  const text = `${words.title}\n\n${words.description}${network === 'twitter' ? ` ${link}` : ''}`;
  expect(fake.posts).toMatchObject([{ text, link }]);
  if (network === 'linkedin') expect(fake.posts[0].commentary).toContain('Call \\(555\\) 010-0199 today #bread C\\#');

  expect(await unpost(network, item)).toMatchObject({ status: 'removed', url: null });
  expect(fake.posts).toEqual([]);
  expect((await post(network, item)).status).toBe('posted');
  fake.posts = [];
  expect((await unpost(network, item)).status).toBe('removed');
});

test('X takes 256 letters, a space and a 90-character link, but not 257', async () => {
  const { post, publish, addItem } = await socialTenant(['twitter']);
  const room = 90 - ((await addItem({ title: 'x' })).url.length - 1);
  const fitting = await publish({ title: 'a'.repeat(room), captions: { twitter: 'w'.repeat(256) } });
  const tooLong = await publish({ title: 'b'.repeat(room), captions: { twitter: 'w'.repeat(257) } });
  expect(fitting.url).toHaveLength(90);
  expect((await post('twitter', fitting)).status).toBe('posted');
  expect(await post('twitter', tooLong)).toMatchObject({
    code: 'caption_too_long',
    detail: expect.stringContaining('281'),
  });
});

test('each network counts in its own way, and a suggested caption always fits', async () => {
  const { admin, post, publish } = await socialTenant(['twitter']);
  const item = await publish({ title: '春のパン', description: '焼きたてのパンをどうぞ。'.repeat(30) });
  const lengthOn = async (network) => {
    const input = { params: { item_id: item.id }, body: { network, caption: '(パン)' } };
    return (await admin.call('POST items/{item_id}/sharing/measure', input)).length;
  };
  expect(await Promise.all(networks.map(lengthOn))).toEqual([4, 6, 6 + 1 + 23, 4]);
  expect((await post('twitter', item)).status).toBe('posted');
  expect(fakes.twitter.posts[0].text).toMatch(/^春のパン\n\n焼きたて.{100,}… https:/);
});

test('LinkedIn is sent the card’s title, description and thumbnail', async () => {
  const { illustrate, post, publish } = await socialTenant(['linkedin']);
  const item = await publish({ title: 'Rye', description: 'A dark loaf.' });
  await illustrate(item);
  await post('linkedin', item);
  const thumbnail = expect.stringMatching(/^urn:li:image:/);
  expect(fakes.linkedin.posts[0].content.article).toEqual({
    source: expect.stringContaining(item.url),
    title: 'Rye',
    description: 'A dark loaf.',
    thumbnail,
  });
});

test('nothing is posted without a live page and a connection', async () => {
  const { post, publish, addItem } = await socialTenant(['facebook']);
  expect((await post('facebook', await addItem({ action: 'queue' }))).code).toBe('not_streamed');
  expect((await post('gbp', await publish())).code).toBe('not_connected');
});

test('a retired LinkedIn version raises an alert, and the post is kept until the setting changes', async () => {
  const { platform, post, publish, check, news, concerns } = await socialTenant(['linkedin']);
  const item = await publish();
  fakes.linkedin.options.version = '202711';
  expect(await post('linkedin', item)).toMatchObject({ status: 'failed', remedy: 'operator' });
  expect(await news()).toEqual([
    expect.stringContaining('retired version 202611 of its API. Set LINKEDIN_API_VERSION'),
  ]);
  expect(await concerns()).toContain('failed_posts');
  expect((await check()).linkedin.status).toBe('connected');

  const { settings } = platform.config;
  onTestFinished(() => Object.assign(settings, { LINKEDIN_API_VERSION: '202611' }));
  settings.LINKEDIN_API_VERSION = '202711';
  expect((await post('linkedin', item)).status).toBe('posted');
  expect(await concerns()).not.toContain('failed_posts');
});

const googleError = (status, cause) => ({ status, body: { error: { message: 'No.', details: [cause] } } });

test.each([
  ['facebook', facebookError(10), 'failed', 'permanent'],
  ['facebook', facebookError(283), 'failed', 'permanent'],
  ['facebook', facebookError(368), 'waiting', 'retry'],
  ['facebook', facebookError(506), 'failed', 'permanent'],
  ['facebook', facebookError(2), 'unknown', 'retry'],
  ['linkedin', { status: 409 }, 'waiting', 'retry'],
  ['linkedin', { status: 403 }, 'failed', 'permanent'],
  ['linkedin', { status: 201 }, 'unknown', null],
  ['twitter', twitterError(403, 'Duplicate content'), 'failed', 'permanent'],
  ['twitter', twitterError(403, 'Forbidden', 'problems/oauth1-permissions'), 'failed', 'operator'],
  ['twitter', twitterError(429, 'Capped', 'problems/usage-capped'), 'failed', 'operator'],
  ['twitter', twitterError(403, 'Not enrolled', 'problems/client-forbidden'), 'failed', 'operator'],
  ['twitter', { status: 504, body: '<html>' }, 'unknown', null],
  ['gbp', { status: 400 }, 'failed', 'permanent'],
  ['gbp', { status: 408 }, 'waiting', 'retry'],
  ['gbp', googleError(429, { metadata: { quota_limit_value: '300' } }), 'waiting', 'retry'],
  ['gbp', googleError(429, { metadata: { quota_limit_value: '0' } }), 'failed', 'operator'],
  ['gbp', googleError(403, { reason: 'SERVICE_DISABLED' }), 'failed', 'operator'],
])('%s: error %# leaves the post as it should', async (network, fault, status, remedy) => {
  const { post, publish, check } = await socialTenant([network]);
  fakes[network].faults.push(fault);
  expect(await post(network, await publish())).toMatchObject({ status, remedy });
  expect((await check())[network].connected).toBe(true);
});

test('a throttled post waits as long as the network asks', async () => {
  const { post, postsOf, publish, wait } = await socialTenant(['facebook', 'twitter']);
  const item = await publish();
  const usage = JSON.stringify({ 101: [{ estimated_time_to_regain_access: 12 }] });
  fakes.facebook.faults.push(facebookError(32, 'Too many calls', {}, { 'x-business-use-case-usage': usage }));
  const reset = Math.floor(clock.now().getTime() / 1000) + 12 * 60;
  fakes.twitter.faults.push(twitterError(429, 'Too many', undefined, { 'x-rate-limit-reset': reset }));
  await Promise.all([post('facebook', item), post('twitter', item)]);
  await wait(10);
  expect(await postsOf(item)).toMatchObject({ facebook: { status: 'waiting' }, twitter: { status: 'waiting' } });
  await wait(3);
  expect(await postsOf(item)).toMatchObject({ facebook: { status: 'posted' }, twitter: { status: 'posted' } });
});

test('retries end after five tries, with one alert', async () => {
  const { post, postsOf, publish, wait, news } = await socialTenant(['gbp']);
  const item = await publish();
  fakes.gbp.faults = Array(9).fill({ status: 429 });
  await post('gbp', item);
  await wait(1, 5, 30, 120, 600);
  expect((await postsOf(item)).gbp.status).toBe('failed');
  expect(fakes.gbp.postRequests()).toHaveLength(5);
  expect(await news()).toHaveLength(1);
});

test('a post that Google takes and then rejects has failed', async () => {
  const { post, postsOf, publish, wait } = await socialTenant(['gbp']);
  const item = await publish();
  fakes.gbp.options.state = 'REJECTED';
  expect((await post('gbp', item)).status).toBe('failed');
  fakes.gbp.options.state = 'PROCESSING';
  expect((await post('gbp', item)).status).toBe('posted');
  await wait(5);
  fakes.gbp.posts[0].state = 'REJECTED';
  await wait(60);
  expect((await postsOf(item)).gbp).toMatchObject({ status: 'failed', problem: expect.stringContaining('rejected') });
});

test('a post on an account that is no longer the connected one is not reported as taken down', async () => {
  const { connect, post, unpost, settle, publish } = await socialTenant(['facebook']);
  const item = await publish();
  await post('facebook', item);
  fakes.facebook.accounts = [{ id: '202', name: 'Another Page' }];
  await connect('facebook');
  expect((await unpost('facebook', item)).detail).toContain('another Facebook account');
  expect((await settle('facebook', item, { outcome: 'not_posted' })).status).toBe('removed');
});
