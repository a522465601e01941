import type { Reply } from '../../../../api/contract/index.ts';
import type { Connection } from '../../../../api/contract/social.ts';
import { NETWORKS, type Network, networks, networksOnOAuth } from '../../../../api/networks.ts';
import type { Staff } from '../../../http/caller.ts';
import { type Endpoint, on } from '../../../http/endpoint.ts';
import { conflict } from '../../../http/errors.ts';
import { RATES } from '../../../http/limits.ts';
import { throttle } from '../../../http/throttle.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { companyFor } from '../../companies/index.ts';
import { forEvery } from '../for-every.ts';
import { presentConnection } from '../presenters.ts';
import { connectionsOf, refuse } from './auth.ts';
import { type Chooser, chooseAccounts, disconnect, withdrawOffer } from './connections.ts';
import { finishOAuth, startOAuth } from './oauth-attempts.ts';
import { verifyConnection } from './upkeep.ts';

interface Asking {
  platform: Platform;
  caller: Staff;
}

async function finish(
  { platform, caller }: Asking,
  network: Network,
  back: { key: string; code: string },
): Promise<Reply<'GET client_socials/auth/gbp_callback'>> {
  const { company, returnUrl } = await finishOAuth(platform, caller, network, back);
  const connection = await presentConnection(platform, { companyId: company.id, network, userId: caller.userId });
  return { ...connection, company_name: company.name, redirect_url: returnUrl };
}

/** Authorises, runs the command, and presents the connection as it then is. */
async function change(
  { platform, caller }: Asking,
  { company_name, network }: { company_name: string; network: Network },
  command: (platform: Platform, chooser: Chooser) => Promise<void>,
): Promise<Connection> {
  const company = await companyFor(platform, caller, company_name);
  const chooser = { companyId: company.id, network, userId: caller.userId };
  await command(platform, chooser);
  return presentConnection(platform, chooser);
}

async function test(platform: Platform, chooser: Chooser, accountId?: string): Promise<void> {
  const asked = (await connectionsOf(platform, chooser)).filter((each) => !accountId || each.accountId === accountId);
  if (asked.length === 0)
    throw conflict('not_connected', t('{network} is not connected.', { network: NETWORKS[chooser.network].label }));
  await throttle(platform, RATES.connectionTests, chooser.companyId);
  await forEvery(asked, (connection) => verifyConnection(platform, connection).catch(refuse));
}

export const connectionEndpoints: Endpoint[] = [
  ...networks.map((network) =>
    on(`GET settings/auth/${network}`, async ({ platform, caller, query }) => {
      const company = await companyFor(platform, caller, query.company_name);
      return { auth_url: await startOAuth(platform, caller, company, network, query) };
    }),
  ),

  ...networksOnOAuth(2).map((network) =>
    on(`GET client_socials/auth/${network}_callback`, (call) =>
      finish(call, network, { key: call.query.state, code: call.query.code }),
    ),
  ),

  ...networksOnOAuth(1).map((network) =>
    on(`GET client_socials/auth/${network}_callback`, (call) =>
      finish(call, network, { key: call.query.oauth_token, code: call.query.oauth_verifier }),
    ),
  ),

  on('GET client_socials/check', async ({ platform, caller: staff, query }) => {
    const { id: companyId } = await companyFor(platform, staff, query.company_name);
    const all = await Promise.all(
      networks.map((network) => presentConnection(platform, { companyId, network, userId: staff.userId })),
    );
    return Object.fromEntries(all.map((each) => [each.network, each])) as Record<Network, Connection>;
  }),

  on('POST client_socials/choose', (call) =>
    change(call, call.body, (platform, chooser) => chooseAccounts(platform, chooser, [call.body.account_id].flat())),
  ),
  on('DELETE client_socials/choices', (call) => change(call, call.query, withdrawOffer)),
  on('POST client_socials/test', (call) =>
    change(call, call.body, (platform, chooser) => test(platform, chooser, call.body.account_id)),
  ),
  on('DELETE client_socials/connection', (call) =>
    change(call, call.query, (platform, chooser) => disconnect(platform, chooser, call.query.account_id)),
  ),
];
