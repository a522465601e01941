import { and, eq } from 'drizzle-orm';
import type { Staff } from '../../http/caller.ts';
import type { Platform } from '../../platform/platform.ts';
import { managersAmong, staffOf, type UserRow, users } from '../accounts/index.ts';
import { ownerOf } from '../assignments/index.ts';
import { items, SHARED_WITH_CLIENTS } from '../content/index.ts';
import type { Subject } from './find.ts';
import { comments, threads } from './tables.ts';

/** Who can open the item now. A client needs no password, since a review link lets them in. */
export async function readersOf(platform: Platform, { item, company }: Subject): Promise<UserRow[]> {
  const { db } = platform;
  const isShared = (await db.$count(items, and(eq(items.id, item.id), SHARED_WITH_CLIENTS))) > 0;
  const own = (await staffOf(platform, company)).filter(({ role, passwordHash }) =>
    role === 'client' ? isShared : passwordHash,
  );
  // The owner can open every agency's items, but is a colleague only on those where they have written.
  const owners = (await authorsOn(platform, item.id)).filter(({ isOwner }) => isOwner);
  return [...own, ...owners.filter(({ id }) => !own.some((person) => person.id === id))];
}

/** A client is not told who works for the agency, beyond those who have written to them here. */
export async function mentionableBy(platform: Platform, staff: Staff, subject: Subject): Promise<UserRow[]> {
  const readers = (await readersOf(platform, subject)).filter(({ id }) => id !== staff.userId);
  if (staff.role === 'admin') return readers;
  const known = await authorsOn(platform, subject.item.id, { forClient: true });
  return readers.filter(({ id, role }) => role === 'client' || known.some((author) => author.id === id));
}

async function authorsOn({ db }: Platform, itemId: string, only?: { forClient: true }): Promise<UserRow[]> {
  const rows = await db
    .selectDistinctOn([users.id], { user: users })
    .from(comments)
    .innerJoin(threads, eq(threads.id, comments.threadId))
    .innerJoin(users, eq(users.id, comments.authorId))
    .where(and(eq(threads.itemId, itemId), only && eq(threads.forClient, true)));
  return rows.map(({ user }) => user);
}

export async function managersOf(
  platform: Platform,
  { item, company }: Subject,
  people: UserRow[],
): Promise<UserRow[]> {
  return managersAmong(platform, company, people, await ownerOf(platform, item));
}
