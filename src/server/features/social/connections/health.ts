import type { Connection } from '../../../../api/contract/social.ts';
import { msg } from '../../../../api/messages.ts';
import { NETWORKS, type Network } from '../../../../api/networks.ts';
import { DAY } from '../../../platform/clock.ts';
import { toStore } from '../../../platform/languages/stored.ts';
import type { Platform } from '../../../platform/platform.ts';
import { defineSeal } from '../../../platform/security/sealing.ts';
import type { Tokens } from '../networks/adapter.ts';
import { missingSettings } from '../networks/index.ts';
import type { ConnectionRow } from '../tables.ts';

const WARN_BEFORE = 14 * DAY;

export const tokenSeal = defineSeal<Tokens>('network tokens');

export type Health = Pick<Connection, 'status' | 'problem'>;

/** What is known without asking the network. */
export function healthOf(platform: Platform, network: Network, connection: ConnectionRow | undefined): Health {
  const missing = missingSettings(platform.config, network);
  if (missing.length > 0) {
    const problem = toStore(msg('{network} is not set up on this server. Set {list}.'), {
      network: NETWORKS[network].label,
      list: missing.join(' and '),
    });
    return { status: 'not_set_up', problem };
  }
  if (!connection) return { status: 'not_connected', problem: null };
  if (connection.problem) return { status: 'reconnect', problem: connection.problem };
  if (!tokenSeal.open(platform, connection.sealedTokens)) {
    return { status: 'reconnect', problem: msg('The connection was saved under another SECRET_KEY.') };
  }
  const left = (connection.expiresAt?.getTime() ?? Infinity) - platform.clock.now().getTime();
  if (left <= 0)
    return {
      status: 'reconnect',
      problem: toStore(msg('The connection to {network} has expired.'), { network: NETWORKS[network].label }),
    };
  return { status: left <= WARN_BEFORE ? 'expiring' : 'connected', problem: null };
}

/** Networks often hand out a refresh token only once, so new tokens without one inherit it. */
export function tokenColumns(
  platform: Platform,
  fresh: Tokens,
  old?: Tokens,
): Pick<ConnectionRow, 'sealedTokens' | 'expiresAt'> {
  const tokens = fresh.refresh ? fresh : { ...fresh, refresh: old?.refresh, refreshEndsAt: old?.refreshEndsAt };
  const { refresh, refreshEndsAt, accessEndsAt } = tokens;
  const end = refresh ? refreshEndsAt && Math.max(refreshEndsAt, accessEndsAt ?? 0) : accessEndsAt;
  return { sealedTokens: tokenSeal.close(platform, tokens), expiresAt: end ? new Date(end) : null };
}
