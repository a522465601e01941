import { and, eq } from 'drizzle-orm';
import { DateTime } from 'luxon';
import type { CalendarEntry, CalendarPost } from '../../../api/contract/release.ts';
import { localDay } from '../../platform/days.ts';
import type { Platform } from '../../platform/platform.ts';
import { expectedAt, type ItemHead, items, type Queue, type QueueEntry, withinDays } from '../content/index.ts';
import { postsOnDays } from '../social/index.ts';

const isPinned = ({ item, missedPin }: QueueEntry): boolean => item.pinnedAt !== null && !missedPin;

function stateOf(entry: QueueEntry): CalendarEntry['state'] {
  if (!entry.planned.at) return 'if_approved';
  return isPinned(entry) ? 'pinned' : 'planned';
}

interface Month {
  month: string;
  whole_weeks?: boolean;
}

function daysOf({ month, whole_weeks }: Month): { first: string; last: string } {
  const [start, unit] = [DateTime.fromISO(month, { zone: 'utc' }), whole_weeks ? 'week' : 'day'] as const;
  return {
    first: start.startOf(unit).toFormat('yyyy-MM-dd'),
    last: start.endOf('month').endOf(unit).toFormat('yyyy-MM-dd'),
  };
}

export function postCalendarOf(platform: Platform, { company }: Queue, month: Month): Promise<CalendarPost[]> {
  return postsOnDays(platform, company, daysOf(month));
}

/** What went out in a month (`YYYY-MM`) and what will or is meant to, in order of time. */
export async function calendarOf(
  { db, clock }: Platform,
  { company, entries }: Queue,
  month: Month,
): Promise<CalendarEntry[]> {
  const { first, last } = daysOf(month);
  const dated = (status: ItemHead['status'], at: typeof items.publishedOn | typeof items.plannedFor) =>
    db
      .select({ id: items.id, type: items.type, title: items.title, at })
      .from(items)
      .where(
        and(
          eq(items.companyId, company.id),
          eq(items.status, status),
          withinDays(at, `${first}..${last}`, company.timeZone, clock.now()),
        ),
      );
  const published = await dated('stream', items.publishedOn);
  const drafts = await dated('pool', items.plannedFor);

  const entryFor = (
    { id, type, title }: Pick<ItemHead, 'id' | 'type' | 'title'>,
    at: Date | null | undefined,
    state: CalendarEntry['state'],
    is_pinned: boolean,
  ): CalendarEntry[] =>
    at ? [{ id, type, title, state, is_pinned, at: at.toISOString(), day: localDay(at, company.timeZone) }] : [];

  return [
    ...published.flatMap((item) => entryFor(item, item.at, 'published', false)),
    ...entries.flatMap((entry) => entryFor(entry.item, expectedAt(entry), stateOf(entry), isPinned(entry))),
    ...drafts.flatMap((item) => entryFor(item, item.at, 'draft', true)),
  ]
    .filter(({ day }) => first <= day && day <= last)
    .sort((a, b) => a.at.localeCompare(b.at));
}
