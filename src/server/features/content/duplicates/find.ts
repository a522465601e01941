import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import type { Staff } from '../../../http/caller.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, companies, visibleTo } from '../../companies/index.ts';
import { withText } from '../bodies/with-text.ts';
import type { Found } from '../checks/passages.ts';
import { type ItemRow, items } from '../tables.ts';
import { SKETCH_BITS } from './sketch.ts';
import { sketchOfItem } from './sketch-store.ts';
import { sketches } from './tables.ts';

/** Well below what counts as a duplicate, since a sketch's estimate is off by about 0.04. The texts themselves then decide. */
const WORTH_READING = 0.17;
const MOST_CANDIDATES = 4;

/** Compares with the partner's other texts. Only their 64-byte sketches are scanned; few texts are read. */
export async function findDuplicates(
  { db }: Platform,
  staff: Staff,
  company: Company,
  item: ItemRow,
): Promise<Found[]> {
  const sketch = await sketchOfItem(item);
  if (!sketch) return [];
  const distance = sql`bit_count(${sketches.bits} # ${sketch}::bit(${sql.raw(String(SKETCH_BITS))}))`;
  const ofPartner = db
    .select({ id: companies.id })
    .from(companies)
    .where(and(eq(companies.partnerId, company.partnerId), visibleTo(staff)));
  // Not a join, so that only the few items with a close sketch are looked up.
  const statusOfSketched = db.select({ status: items.status }).from(items).where(eq(items.id, sketches.itemId));
  const closest = db
    .select({ id: sketches.itemId })
    .from(sketches)
    .where(
      and(
        inArray(sketches.companyId, ofPartner),
        sql`${distance} <= ${Math.floor((SKETCH_BITS * (1 - WORTH_READING)) / 2)}`,
        ne(sketches.itemId, item.id),
        // Archiving one of two duplicates resolves the finding.
        sql`${statusOfSketched} <> 'archived'`,
      ),
    )
    .orderBy(distance)
    .limit(MOST_CANDIDATES);
  const { id, type, title, content, pages } = items;
  const candidates = await db
    .select({ id, type, title, content, pages, owner: companies.name })
    .from(items)
    .innerJoin(companies, eq(companies.id, items.companyId))
    .where(inArray(id, closest));

  if (candidates.length === 0) return [];

  const likenesses = await withText('findLikenesses', { body: item, others: candidates });
  return candidates.flatMap((other, index): Found | [] => {
    const likeness = likenesses[index];
    if (!likeness) return [];
    return {
      kind: 'duplicate',
      message: `Much like “${other.title}”${other.owner === company.name ? '' : ` of ${other.owner}`}`,
      other: { id: other.id, type: other.type },
      ...likeness,
    };
  });
}
