import { and, desc, eq, inArray } from 'drizzle-orm';
import type { CastVote } from '../../../api/contract/any-item.ts';
import type { ItemSummary, Vote } from '../../../api/contract/item.ts';
import type { Staff } from '../../http/caller.ts';
import type { Platform } from '../../platform/platform.ts';
import { users } from '../accounts/tables.ts';
import { votes } from './tables.ts';

/** A person has one vote on an item; `null` withdraws it. */
export async function castVote(
  { db, clock }: Platform,
  { itemId, userId }: { itemId: string; userId: string },
  { vote, reason }: { vote: Vote | null; reason: string },
): Promise<void> {
  if (vote === null) {
    await db.delete(votes).where(and(eq(votes.itemId, itemId), eq(votes.userId, userId)));
    return;
  }
  const set = { vote, reason, createdAt: clock.now() };
  await db
    .insert(votes)
    .values({ itemId, userId, ...set })
    .onConflictDoUpdate({ target: [votes.itemId, votes.userId], set });
}

/** Reads the votes of many items at once, and answers a look-up by item id. */
export async function tallyVotes(
  { db }: Platform,
  items: { id: string }[],
  viewerId?: string,
): Promise<(itemId: string) => ItemSummary['votes']> {
  const ids = items.map(({ id }) => id);
  const all = await db
    .select({ itemId: votes.itemId, userId: votes.userId, vote: votes.vote })
    .from(votes)
    .where(inArray(votes.itemId, ids));
  return (itemId) => {
    const cast = all.filter((row) => row.itemId === itemId);
    const up = cast.filter(({ vote }) => vote === 'up').length;
    return { up, down: cast.length - up, mine: cast.find(({ userId }) => userId === viewerId)?.vote ?? null };
  };
}

/** The agency's remarks are its own, so a client reads only theirs. */
export async function listVotes({ db }: Platform, itemId: string, viewer: Staff): Promise<CastVote[]> {
  const rows = await db
    .select({ user_id: users.id, name: users.name, vote: votes.vote, reason: votes.reason, at: votes.createdAt })
    .from(votes)
    .innerJoin(users, eq(users.id, votes.userId))
    .where(and(eq(votes.itemId, itemId), viewer.role === 'client' ? eq(votes.userId, viewer.userId) : undefined))
    .orderBy(desc(votes.createdAt));
  return rows.map(({ at, ...row }) => ({ ...row, created_at: at.toISOString() }));
}
