import { and, eq, isNull } from 'drizzle-orm';
import type { Scope } from '../../../api/scopes.ts';
import type { Staff } from '../../http/caller.ts';
import { notSignedIn } from '../../http/errors.ts';
import { MINUTE } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import { sha256 } from '../../platform/security/hashes.ts';
import { hasAccess, staffColumns, users } from '../accounts/index.ts';
import { apiKeys } from './tables.ts';

export const KEY_PREFIX = 'trib_';

/** What is left of a key whose maker has become a writer. */
const WRITERS_SCOPES: Scope[] = ['content:read', 'content:write'];

/** A key is 256 random bits, so it needs neither salt nor a slow hash. */
export function hashOf(key: string): string {
  return sha256(key);
}

/** Joins a key to its maker, for as long as both stand. */
export const isWorking = and(eq(users.id, apiKeys.makerId), hasAccess, isNull(apiKeys.revokedAt));

/** The key's maker as they are now, narrowed by the key. Nothing is cached, so a revocation holds on every node at once. */
export async function identifyKeyHolder({ db, clock }: Platform, token = ''): Promise<Staff | undefined> {
  if (!token.startsWith(KEY_PREFIX)) return undefined;
  const { id, scopes, companyIds, lastUsedAt } = apiKeys;
  const [found] = await db
    .select({ maker: staffColumns, key: { id, scopes, companyIds }, lastUsedAt })
    .from(apiKeys)
    .innerJoin(users, isWorking)
    .where(eq(apiKeys.hash, hashOf(token)));
  if (!found) throw notSignedIn('This API key is unknown or revoked, or its maker was removed. Make a new one.');

  const now = clock.now();
  if (Math.abs(now.getTime() - (found.lastUsedAt?.getTime() ?? 0)) >= MINUTE) {
    await db.update(apiKeys).set({ lastUsedAt: now }).where(eq(id, found.key.id));
  }
  const { maker, key } = found;
  const held = maker.isWriter ? key.scopes.filter((scope) => WRITERS_SCOPES.includes(scope)) : key.scopes;
  return { ...maker, reviewOnly: false, key: { ...key, scopes: held } };
}
