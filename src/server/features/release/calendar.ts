import { and, eq } from 'drizzle-orm';
import { DateTime } from 'luxon';
import type { CalendarEntry } from '../../../api/contract/release.ts';
import type { Platform } from '../../platform/platform.ts';
import { withinDays } from '../content/date-range.ts';
import { localDay } from '../content/queue/plan.ts';
import { expectedAt, type Queue, type QueueEntry } from '../content/queue/read-queue.ts';
import { type ItemHead, items } from '../content/tables.ts';

function stateOf({ item, planned }: QueueEntry): CalendarEntry['state'] {
  if (!planned.at) return 'if_approved';
  return item.pinnedAt ? 'pinned' : 'planned';
}

/** What went out in a month (`YYYY-MM`) and what will, in order of time. */
export async function calendarOf(
  { db, clock }: Platform,
  { company, entries }: Queue,
  month: string,
): Promise<CalendarEntry[]> {
  const days = `${month}-01..${month}-${DateTime.fromISO(month).daysInMonth}`;
  const inMonth = withinDays(items.publishedOn, days, company.timeZone, clock.now());
  const published = await db
    .select({ id: items.id, type: items.type, title: items.title, at: items.publishedOn })
    .from(items)
    .where(and(eq(items.companyId, company.id), eq(items.status, 'stream'), inMonth));

  const entryFor = (
    { id, type, title }: Pick<ItemHead, 'id' | 'type' | 'title'>,
    at: Date | null | undefined,
    state: CalendarEntry['state'],
  ): CalendarEntry[] =>
    at ? [{ id, type, title, state, at: at.toISOString(), day: localDay(at, company.timeZone) }] : [];

  return [
    ...published.flatMap((item) => entryFor(item, item.at, 'published')),
    ...entries.flatMap((entry) => entryFor(entry.item, expectedAt(entry), stateOf(entry))),
  ]
    .filter(({ day }) => day.startsWith(month))
    .sort((a, b) => a.at.localeCompare(b.at));
}
