import { and, eq, sql } from 'drizzle-orm';
import { defineJob, worker } from '../../../platform/jobs.ts';
import type { Platform } from '../../../platform/platform.ts';
import { companies } from '../../companies/tables.ts';
import { type ItemRow, items } from '../../content/tables.ts';
import { inTurn } from '../runs/lock.ts';
import { sketches, sketchMarks } from '../tables.ts';
import { bodyText } from './passages.ts';
import { pairsOf, sketchOf } from './sketch.ts';

/** Sketching one takes a few milliseconds, in which the server does nothing else. */
const BATCH = 50;

const sketchJob = defineJob<{ partnerId: string }>('generation.sketch');

export const sketcher = worker(sketchJob, (platform, { partnerId }) => refreshSketches(platform, partnerId));

export function sketchOfItem(item: Pick<ItemRow, 'content' | 'pages' | 'isOutline'>): string | null {
  return item.isOutline ? null : sketchOf(pairsOf(bodyText(item)));
}

/** Sketches a batch of the partner's new and changed items, and leaves any more to a job. */
export async function refreshSketches(platform: Platform, partnerId: string): Promise<void> {
  const { db, jobs } = platform;
  const changed = await db
    .select({ companyId: companies.id, contentVersion: companies.contentVersion })
    .from(companies)
    .leftJoin(sketchMarks, eq(sketchMarks.companyId, companies.id))
    .where(
      and(
        eq(companies.partnerId, partnerId),
        sql`${sketchMarks.contentVersion} is distinct from ${companies.contentVersion}`,
      ),
    );

  let room = BATCH;
  for (const mark of changed) {
    // In the company's turn, so that no item is deleted between reading it and storing its sketch.
    room -= await inTurn(platform, mark.companyId, async () => {
      const sketched = await sketchStale(platform, mark.companyId, room);
      if (sketched < room) {
        await db.insert(sketchMarks).values(mark).onConflictDoUpdate({ target: sketchMarks.companyId, set: mark });
      }
      return sketched;
    });
    if (room === 0) return jobs.enqueue(sketchJob, { partnerId });
  }
}

async function sketchStale({ db }: Platform, companyId: string, limit: number): Promise<number> {
  const { id, version, content, pages, isOutline } = items;
  const stale = await db
    .select({ id, version, content, pages, isOutline })
    .from(items)
    .leftJoin(sketches, eq(sketches.itemId, id))
    .where(and(eq(items.companyId, companyId), sql`${sketches.version} is distinct from ${version}`))
    .limit(limit);
  if (stale.length === 0) return 0;
  await db
    .insert(sketches)
    .values(stale.map((item) => ({ itemId: item.id, companyId, version: item.version, bits: sketchOfItem(item) })))
    .onConflictDoUpdate({ target: sketches.itemId, set: { version: sql`excluded.version`, bits: sql`excluded.bits` } });
  return stale.length;
}
