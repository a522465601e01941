import { and, desc, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { Staff } from '../../../http/caller.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, streamingOf } from '../../companies/index.ts';
import { type ComposedRow, composedPosts } from '../tables.ts';
import { postTime } from './calendar.ts';
import { shownTo } from './store.ts';

interface Asked {
  show: 'all' | 'upcoming' | 'to_approve' | 'drafts' | 'released';
  item_id?: string;
  page: number;
  page_size: number;
}

export async function listComposed(
  { db }: Platform,
  staff: Staff,
  company: Company,
  { show, item_id, page, page_size }: Asked,
): Promise<{ rows: ComposedRow[]; total: number }> {
  const { id, companyId, itemId, status, version, verdictVersion, updatedAt } = composedPosts;
  const isUnjudged = streamingOf(company).approval_required
    ? sql`${verdictVersion} is distinct from ${version}`
    : sql`false`;
  const conditions: Record<Asked['show'], SQL | undefined> = {
    all: undefined,
    upcoming: inArray(status, ['scheduled', 'held']),
    to_approve: and(eq(status, 'scheduled'), isUnjudged),
    drafts: eq(status, 'draft'),
    released: eq(status, 'released'),
  };
  const asked = and(
    eq(companyId, company.id),
    shownTo(staff),
    conditions[show],
    item_id ? eq(itemId, item_id) : undefined,
  );
  const isToCome = show === 'upcoming' || show === 'to_approve';
  const order = isToCome ? sql`${postTime} nulls first` : desc(show === 'drafts' ? updatedAt : postTime);
  const rows = await db
    .select()
    .from(composedPosts)
    .where(asked)
    .orderBy(order, id)
    .limit(page_size)
    .offset((page - 1) * page_size);
  return { rows, total: await db.$count(composedPosts, asked) };
}
