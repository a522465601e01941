import { expect, test } from 'vitest';
import { facebookError } from '../../../../../tests/fakes/networks/facebook.ts';
import { fakes, linkingNetworks as networks } from '../../../../../tests/fakes/networks/index.ts';
import { twitterError } from '../../../../../tests/fakes/networks/twitter.ts';
import { clock } from '../../../../../tests/support/clock.ts';
import { socialTenant } from '../../../../../tests/support/tenants/social.ts';

test.each(networks)('%s: one refused post leaves the connection, and a dead token ends it', async (network) => {
  const { post, publish, check, news } = await socialTenant([network]);
  // Google's is sent a second time, with a new token.
  fakes[network].faults = Array(network === 'gbp' ? 2 : 1).fill({ status: network === 'twitter' ? 401 : 403 });
  const item = await publish();
  expect(await post(network, item)).toMatchObject({ status: 'failed', remedy: 'permanent' });
  expect((await check())[network].status).toBe('connected');
  expect(await news()).toEqual([expect.stringContaining('though the connection works')]);

  fakes[network].tokens.clear();
  expect(await post(network, item)).toMatchObject({ status: 'failed', remedy: 'reconnect' });
  expect((await check())[network].status).toBe('reconnect');
});

test('when the check itself gets no answer, the connection stays and the post is tried again', async () => {
  const { post, postsOf, publish, check, wait } = await socialTenant(['linkedin']);
  fakes.linkedin.faults.push({ status: 403 });
  fakes.linkedin.options.onOther = () => ({ status: 504 });
  const item = await publish();
  expect(await post('linkedin', item)).toMatchObject({ status: 'waiting', remedy: 'retry' });
  expect((await check()).linkedin.status).toBe('connected');
  fakes.linkedin.options = {};
  await wait(1);
  expect((await postsOf(item)).linkedin.status).toBe('posted');
});

test('one 403 does not end a connection during its own check either', async () => {
  const { admin, check, company_name } = await socialTenant(['linkedin']);
  const faults = [{ status: 403 }];
  fakes.linkedin.options.onOther = () => faults.shift();
  await admin.send('POST client_socials/test', { body: { company_name, network: 'linkedin' } });
  expect(faults).toEqual([]);
  expect((await check()).linkedin.status).toBe('connected');
});

test('Facebook’s code 10 means "taken down" only for a post that is really gone', async () => {
  const { post, unpost, postsOf, publish, check } = await socialTenant(['facebook']);
  const item = await publish();
  await post('facebook', item);
  fakes.facebook.options.onOther = ({ method }) => (method === 'DELETE' ? facebookError(10, 'Not yours') : undefined);
  expect((await unpost('facebook', item)).detail).toContain('Not yours');
  expect((await postsOf(item)).facebook.status).toBe('posted');

  Object.assign(fakes.facebook, { options: {}, posts: [] });
  expect((await unpost('facebook', item)).status).toBe('removed');
  expect((await check()).facebook.status).toBe('connected');
});

test('a Page that can still be read, but no longer posted to, needs reconnecting', async () => {
  const { post, publish, check } = await socialTenant(['facebook']);
  fakes.facebook.options.declined = 'pages_manage_posts';
  expect((await post('facebook', await publish())).remedy).toBe('reconnect');
  expect((await check()).facebook.problem).toBe('Facebook no longer grants pages_manage_posts.');
});

const googleError = (cause) => ({ status: 400, body: { error: { message: 'Invalid argument.', details: [cause] } } });
const inputErrors = [{ code: 'TOO_LONG', description: 'The title is too long' }];

test.each([
  [
    'gbp',
    googleError({ errorDetails: [{ code: 1000, field: 'media', message: 'Fetching failed.' }] }),
    'media: Fetching',
  ],
  ['gbp', googleError({ fieldViolations: [{ field: 'summary', description: 'Too long' }] }), 'summary: Too long'],
  ['facebook', facebookError(368, 'Confirm your identity', { error_user_msg: '' }), /blocked.*Confirm your identity/],
  ['linkedin', { status: 422, body: { message: 'Invalid', errorDetails: { inputErrors } } }, 'The title is too long'],
  ['twitter', { status: 400, body: { detail: 'Invalid.', errors: [{ message: 'Two cashtags' }] } }, 'Two cashtags'],
])('%s: refusal %# keeps its reason', async (network, fault, reason) => {
  const { post, publish } = await socialTenant([network]);
  fakes[network].faults.push(fault);
  expect((await post(network, await publish())).problem).toMatch(reason);
});

test.each(['user', 'app'])('a post waits for the end of the %s’s 24-hour limit at X', async (whose) => {
  const { post, publish } = await socialTenant(['twitter']);
  const inHours = (hours) => Math.floor(clock.now().getTime() / 1000) + hours * 3600;
  const headers = { 'x-rate-limit-reset': inHours(0.25) };
  for (const each of ['user', 'app']) {
    headers[`x-${each}-limit-24hour-remaining`] = each === whose ? 0 : 5;
    headers[`x-${each}-limit-24hour-reset`] = inHours(each === whose ? 9 : 20);
  }
  const next_try_at = new Date(headers[`x-${whose}-limit-24hour-reset`] * 1000).toISOString();
  fakes.twitter.faults.push(twitterError(429, 'Too Many Requests', undefined, headers));
  const problem = expect.stringContaining('24 hours');
  expect(await post('twitter', await publish())).toMatchObject({ status: 'waiting', next_try_at, problem });
});
