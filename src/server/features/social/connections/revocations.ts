import { and, eq, gt, inArray } from 'drizzle-orm';
import { type Network, networks } from '../../../../api/networks.ts';
import { DAY, fromNow } from '../../../platform/clock.ts';
import type { Platform } from '../../../platform/platform.ts';
import { revokeGrantsJob } from '../jobs.ts';
import type { Grants } from '../networks/adapter.ts';
import { asFailure } from '../networks/failure.ts';
import { ADAPTERS } from '../networks/index.ts';
import { accountOffers, type ConnectionRow, connections, oauthAttempts, revocations } from '../tables.ts';
import { amend, withAuth } from './auth.ts';
import { healthOf, tokenSeal } from './health.ts';

const KEEP_TRYING_FOR = 7 * DAY;

type Revocation = typeof revocations.$inferSelect;

/** Call it in the transaction that ends these connections, so that no token is forgotten while it still works. */
export async function revokeLater(platform: Platform, ended: ConnectionRow[]): Promise<void> {
  const giveUpAt = fromNow(platform.clock, KEEP_TRYING_FOR);
  const rows = ended
    .filter(({ network }) => ADAPTERS[network].grants)
    .map(({ network, accountId, sealedTokens }) => ({ network, accountId, sealedTokens, giveUpAt }));
  if (rows.length === 0) return;
  await platform.db.insert(revocations).values(rows);
  await platform.jobs.enqueue(revokeGrantsJob, {});
}

/** For a company that is about to be deleted. */
export async function endConnectionsOf(platform: Platform, companyId: string): Promise<void> {
  const ended = await platform.db.delete(connections).where(eq(connections.companyId, companyId)).returning();
  await revokeLater(platform, ended);
}

export async function revokeGrants(platform: Platform): Promise<void> {
  const { db, clock, jobs, log } = platform;
  for (const revocation of await db.select().from(revocations)) {
    if (jobs.stopping.aborted) return;
    const { id, network, giveUpAt } = revocation;
    const isSettled = await revoke(platform, revocation).catch((error: unknown) => {
      // A token that the network refuses needs no revoking.
      if (asFailure(error).remedy === 'reconnect') return true;
      log.warn({ err: error, network }, 'A token could not be revoked');
      return false;
    });
    if (isSettled || giveUpAt <= clock.now()) await db.delete(revocations).where(eq(revocations.id, id));
  }
}

/** False if it must be retried later. Revoking ends all of a person's tokens, so only their last connection does it. */
async function revoke(platform: Platform, { network, accountId, sealedTokens }: Revocation): Promise<boolean> {
  const { grants, refresh } = ADAPTERS[network];
  const kept = tokenSeal.open(platform, sealedTokens);
  if (!grants || !kept) return true;
  const fresh = kept.refresh && (await refresh?.(platform, kept.refresh));
  const auth = { platform, accountId, tokens: { ...kept, access: fresh ? fresh.access : kept.access } };
  const grantor = await grants.grantor(auth);

  // Facebook and Instagram rest on one consent.
  const sharing = networks.filter((each) => ADAPTERS[each].grants === grants);
  await learnGrantors(platform, sharing, grants);
  // Read attempts before connections, so that a connection being made right now shows up in one of the two.
  const isAnyoneConnecting = await hasOpenAttempt(platform, sharing);
  const live = await workingConnections(platform, sharing);
  if (live.some((other) => other.grantor === grantor)) return true;
  if (isAnyoneConnecting || live.some((other) => other.grantor === null)) return false;
  await grants.revoke(auth, grantor);
  return true;
}

async function workingConnections(platform: Platform, sharing: Network[]): Promise<ConnectionRow[]> {
  const all = await platform.db.select().from(connections).where(inArray(connections.network, sharing));
  return all.filter((connection) => healthOf(platform, connection.network, connection).status !== 'reconnect');
}

async function learnGrantors(platform: Platform, sharing: Network[], grants: Grants): Promise<void> {
  for (const connection of await workingConnections(platform, sharing)) {
    if (connection.grantor) continue;
    const grantor = await withAuth(platform, connection, grants.grantor).catch(asFailure);
    if (typeof grantor === 'string') await amend(platform, connection, { grantor });
  }
}

async function hasOpenAttempt({ db, clock }: Platform, sharing: Network[]): Promise<boolean> {
  for (const table of [oauthAttempts, accountOffers]) {
    if (await db.$count(table, and(inArray(table.network, sharing), gt(table.expiresAt, clock.now())))) return true;
  }
  return false;
}
