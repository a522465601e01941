import { and, eq, gte, lt, sql } from 'drizzle-orm';
import type { CalendarPost } from '../../../../api/contract/release.ts';
import { addDays, localDay, momentOf } from '../../../platform/days.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Company } from '../../companies/index.ts';
import { type ComposedRow, composedPosts } from '../tables.ts';
import { lacksApproval } from './approval.ts';
import { hasMissedItsTime } from './store.ts';
import { networksOf, titleOfComposed } from './texts.ts';

/** When a post went out, or else when it is meant to. */
export const postTime = sql`coalesce(${composedPosts.releasedAt}, ${composedPosts.scheduledAt})`;

function stateOf(company: Company, post: ComposedRow): CalendarPost['state'] {
  if (post.status === 'released') return 'published';
  if (hasMissedItsTime(post)) return 'held';
  if (post.status !== 'scheduled') return 'draft';
  return lacksApproval(company, post) ? 'if_approved' : 'pinned';
}

export async function postsOnDays(
  { db }: Platform,
  company: Company,
  { first, last }: { first: string; last: string },
): Promise<CalendarPost[]> {
  const startOf = (day: string): string => momentOf(day, '00:00', company.timeZone).toISOString();
  const isWithin = and(gte(postTime, startOf(first)), lt(postTime, startOf(addDays(last, 1))));
  const rows = await db
    .select()
    .from(composedPosts)
    .where(and(eq(composedPosts.companyId, company.id), isWithin))
    .orderBy(postTime);
  return rows.flatMap((post) => {
    const at = post.releasedAt ?? post.scheduledAt;
    if (!at) return [];
    const when = { at: at.toISOString(), day: localDay(at, company.timeZone) };
    return {
      ...when,
      id: post.id,
      title: titleOfComposed(post),
      state: stateOf(company, post),
      networks: networksOf(post),
    };
  });
}
