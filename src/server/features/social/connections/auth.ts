import { and, eq } from 'drizzle-orm';
import { msg } from '../../../../api/messages.ts';
import { NETWORKS, type Network } from '../../../../api/networks.ts';
import { HttpError } from '../../../http/errors.ts';
import { fromNow, MINUTE } from '../../../platform/clock.ts';
import { toStore } from '../../../platform/languages/stored.ts';
import type { Platform } from '../../../platform/platform.ts';
import { announceLostConnection } from '../alerts.ts';
import type { NetworkAuth, Tokens } from '../networks/adapter.ts';
import { asFailure, NetworkFailure, quoting } from '../networks/failure.ts';
import { ADAPTERS } from '../networks/index.ts';
import { type ConnectionRow, connections } from '../tables.ts';
import { healthOf, tokenColumns, tokenSeal } from './health.ts';

const REFRESH_AHEAD = 5 * MINUTE;

export interface Target {
  companyId: string;
  network: Network;
}

export interface AccountTarget extends Target {
  accountId: string | null;
}

/** By name. Without a network, all of the company's. */
export async function connectionsOf(
  { db }: Platform,
  { companyId, network }: Pick<Target, 'companyId'> & Partial<Target>,
): Promise<ConnectionRow[]> {
  const found = await db
    .select()
    .from(connections)
    .where(and(eq(connections.companyId, companyId), network && eq(connections.network, network)));
  const nameOf = ({ accountName, accountDetail, accountId }: ConnectionRow): string =>
    `${accountName} ${accountDetail} ${accountId}`;
  return found.sort((a, b) => nameOf(a).localeCompare(nameOf(b), 'en', { numeric: true }));
}

export async function connectionOf(platform: Platform, target: AccountTarget): Promise<ConnectionRow | undefined> {
  return (await connectionsOf(platform, target)).find(({ accountId }) => accountId === target.accountId);
}

/** Runs `work` with the account's tokens, refreshed if need be, and keeps the connection's health up to date. */
export async function withAuth<Result>(
  platform: Platform,
  target: AccountTarget,
  work: (auth: NetworkAuth) => Promise<Result>,
): Promise<Result> {
  const connection = await connectionOf(platform, target);
  const { status, problem } = healthOf(platform, target.network, connection);
  const tokens = connection && tokenSeal.open(platform, connection.sealedTokens);
  if (!connection || !tokens || problem) {
    const message =
      problem ?? toStore(msg('This {network} account is not connected.'), { network: NETWORKS[target.network].label });
    throw new NetworkFailure({ remedy: status === 'not_set_up' ? 'operator' : 'reconnect', message });
  }

  const auth = { platform, accountId: connection.accountId, tokens };
  try {
    return await withFreshTokens(connection, auth, work);
  } catch (error) {
    const failure = asFailure(error);
    const verdict = failure.remedy === 'reconnect' ? await judgeRefusal(connection, auth, failure) : failure;
    const shown = withoutTokens(withoutTokens(verdict, tokens), auth.tokens);
    if (shown.remedy === 'reconnect') {
      const marked = await amend(platform, connection, { problem: shown.message });
      if (marked) await announceLostConnection(platform, marked);
    }
    throw shown;
  }
}

async function withFreshTokens<Result>(
  connection: ConnectionRow,
  auth: NetworkAuth,
  work: (auth: NetworkAuth) => Promise<Result>,
): Promise<Result> {
  const isStale = (auth.tokens.accessEndsAt ?? Infinity) < fromNow(auth.platform.clock, REFRESH_AHEAD).getTime();
  const wasRefreshed = isStale && (await refresh(connection, auth));
  return work(auth).catch(async (error: unknown) => {
    // A refused token did nothing, so the work is safe to repeat with a new one.
    const mayBeStale = !wasRefreshed && asFailure(error).remedy === 'reconnect';
    if (mayBeStale && (await refresh(connection, auth))) return work(auth);
    throw error;
  });
}

/** Networks report a rejected request and a dead token alike, so only a separate check marks a connection as lost. */
async function judgeRefusal(
  connection: ConnectionRow,
  auth: NetworkAuth,
  refusal: NetworkFailure,
): Promise<NetworkFailure> {
  const { label } = NETWORKS[connection.network];
  const check = await withFreshTokens(connection, auth, ADAPTERS[connection.network].verify).catch(asFailure);
  if (!(check instanceof NetworkFailure)) {
    const message = quoting(
      toStore(msg('{network} refused this request, though the connection works.'), { network: label }),
      refusal.said,
    );
    return new NetworkFailure({ remedy: 'permanent', message });
  }
  if (check.remedy === 'reconnect' || check.remedy === 'operator') return check;
  // The original request certainly failed, so do not pass on the check's `doubt`.
  const message = quoting(
    toStore(msg('{network} refused this request, and the connection could not be checked.'), { network: label }),
    refusal.said,
  );
  return new NetworkFailure({ remedy: check.remedy, retryAt: check.retryAt, message });
}

async function refresh(connection: ConnectionRow, auth: NetworkAuth): Promise<boolean> {
  const { platform, tokens } = auth;
  const fresh = tokens.refresh && (await ADAPTERS[connection.network].refresh?.(platform, tokens.refresh));
  if (!fresh) return false;
  // A refresh token's own life is never extended by using it.
  fresh.refreshEndsAt ??= tokens.refreshEndsAt;
  await amend(platform, connection, tokenColumns(platform, fresh, tokens));
  auth.tokens = { ...fresh, refresh: fresh.refresh ?? tokens.refresh };
  return true;
}

/** Changes nothing if someone has reconnected in the meantime. */
export async function amend(
  { db }: Platform,
  { id, connectedAt }: ConnectionRow,
  changes: Partial<ConnectionRow>,
): Promise<ConnectionRow | undefined> {
  const isSame = and(eq(connections.id, id), eq(connections.connectedAt, connectedAt));
  const [amended] = await db.update(connections).set(changes).where(isSame).returning();
  return amended;
}

/** Redacts tokens, which networks sometimes quote in error messages. */
function withoutTokens(failure: NetworkFailure, { access, secret, refresh }: Tokens): NetworkFailure {
  let { message } = failure;
  for (const token of [access, secret, refresh]) if (token) message = message.replaceAll(token, '…');
  return new NetworkFailure({ ...failure, message, said: undefined });
}

/** For `catch` in a request handler: rethrows a network failure as an HTTP error. */
export function refuse(error: unknown): never {
  const { remedy, message } = asFailure(error);
  throw new HttpError(409, `network_${remedy}`, message);
}
