import { and, desc, eq, inArray, lt, max, notInArray } from 'drizzle-orm';
import type { Staff } from '../../http/caller.ts';
import type { Platform } from '../../platform/platform.ts';
import { companies, visibleTo } from '../companies/index.ts';
import { type ItemHead, items, keepCurrentVersions, readableBy } from '../content/index.ts';
import { type ReadDetails, readings } from './tables.ts';

export function detailsOf(item: ItemHead): ReadDetails {
  const { venue, terms, sharedCode, capacity, searchTitle, searchDescription, startsAt, endsAt } = item;
  const times = { startsAt: startsAt?.toISOString() ?? null, endsAt: endsAt?.toISOString() ?? null };
  return { venue, terms, sharedCode, capacity, searchTitle, searchDescription, ...times };
}

/** Only ever of the current version, so that no comparison can reach back to a draft. */
export function recordReading(platform: Platform, item: ItemHead, userId: string): Promise<void> {
  const { db, clock } = platform;
  return platform.transaction(async () => {
    await keepCurrentVersions(platform, [item.id]);
    const readAt = clock.now();
    await db
      .insert(readings)
      .values({ itemId: item.id, userId, version: item.version, details: detailsOf(item), readAt })
      .onConflictDoUpdate({ target: [readings.itemId, readings.userId, readings.version], set: { readAt } });
    const theirs = and(eq(readings.itemId, item.id), eq(readings.userId, userId));
    const lastTwo = db
      .select({ version: readings.version })
      .from(readings)
      .where(theirs)
      .orderBy(desc(readings.version))
      .limit(2);
    await db.delete(readings).where(and(theirs, notInArray(readings.version, lastTwo)));
  });
}

/** Those of the items that the client has read, but not as they are now. */
export async function changedSinceRead({ db }: Platform, client: Staff, itemIds: string[]): Promise<string[]> {
  const rows = await db
    .select({ id: items.id })
    .from(items)
    .innerJoin(companies, eq(companies.id, items.companyId))
    .innerJoin(readings, and(eq(readings.itemId, items.id), eq(readings.userId, client.userId)))
    .where(and(inArray(items.id, itemIds), visibleTo(client), readableBy(client)))
    .groupBy(items.id)
    .having(lt(max(readings.version), items.version));
  return rows.map(({ id }) => id);
}
