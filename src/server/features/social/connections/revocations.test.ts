import { afterAll, expect, test } from 'vitest';
import { fakeNetworkSettings, fakes } from '../../../../../tests/fakes/networks/index.ts';
import { clock } from '../../../../../tests/support/clock.ts';
import { startTestServer } from '../../../../../tests/support/server.ts';
import { socialTenant } from '../../../../../tests/support/tenants/social.ts';
import { DAY } from '../../../platform/clock.ts';
import { revocations } from '../tables.ts';
import { revokeGrants } from './revocations.ts';

// A server of its own, since every connection of an install has a say. Its jobs run only when a test calls them.
const server = await startTestServer(fakeNetworkSettings);
await server.platform.jobs.stop();
const platform = { ...server.platform, jobs: { ...server.platform.jobs, stopping: new AbortController().signal } };
afterAll(() => server.close());

const tokensOf = (network, person) => [...fakes[network].tokens.values()].filter((token) => token.person === person);
const stillKept = () => platform.db.$count(revocations);

function connectAs(person, tenant, network) {
  fakes[network].options.person = person;
  if (network === 'twitter') fakes.twitter.accounts[0].id = person;
  return tenant.connect(network);
}

const disconnect = ({ admin, company_name }, network) =>
  admin.call('DELETE client_socials/connection', { params: { company_name, network } });

test.each(['facebook', 'twitter', 'gbp'])(
  '%s: a person’s consent is revoked with their last connection',
  async (network) => {
    const [first, second, other] = [
      await socialTenant([], { server }),
      await socialTenant([], { server }),
      await socialTenant([], { server }),
    ];
    await connectAs('71', first, network);
    await connectAs('71', second, network);
    await connectAs('72', other, network);
    const works = async ({ admin, company_name }) =>
      (await admin.call('POST client_socials/test', { body: { company_name, network } })).connected;

    await disconnect(first, network);
    await revokeGrants(platform);
    expect(await works(second)).toBe(true);

    await second.admin.call('DELETE settings/{company_name}', { params: { company_name: second.company_name } });
    await revokeGrants(platform);
    expect(tokensOf(network, '71')).toEqual([]);
    expect(await works(other)).toBe(true);
    expect(await stillKept()).toBe(0);
  },
);

test('it waits for a network that is down and for someone who is connecting, but not for ever', async () => {
  const tenant = await socialTenant([], { server });
  await connectAs('73', tenant, 'twitter');
  await disconnect(tenant, 'twitter');
  const params = await tenant.consent('twitter');
  await revokeGrants(platform);
  expect(tokensOf('twitter', '73')).toHaveLength(1);

  fakes.twitter.accounts[0].id = '74';
  await tenant.admin.call('GET client_socials/auth/twitter_callback', { params });
  fakes.twitter.options.onOther = () => ({ status: 503 });
  await revokeGrants(platform);
  expect(await stillKept()).toBe(1);
  fakes.twitter.options = {};
  await revokeGrants(platform);
  expect(tokensOf('twitter', '73')).toEqual([]);

  await connectAs('75', tenant, 'twitter');
  expect(await stillKept()).toBe(1);
  fakes.twitter.options.onOther = () => ({ status: 503 });
  clock.advance(8 * DAY);
  await revokeGrants(platform);
  expect(await stillKept()).toBe(0);
});

test('Facebook and Instagram rest on one consent, which outlasts either', async () => {
  const tenant = await socialTenant([], { server });
  await connectAs('91', tenant, 'facebook');
  await tenant.connect('instagram');
  await disconnect(tenant, 'facebook');
  await revokeGrants(platform);
  expect(tokensOf('facebook', '91')).not.toEqual([]);
  await disconnect(tenant, 'instagram');
  await revokeGrants(platform);
  expect(tokensOf('facebook', '91')).toEqual([]);
});
