import { Check, Clock, Hourglass, type LucideIcon, PencilLine, Pin, TriangleAlert } from 'lucide-react';
import { DateTime } from 'luxon';
import type { CalendarEntry, CalendarPost } from '../../../../api/contract/release.ts';
import type { CompanySummary } from '../../../../api/contract/settings.ts';
import { api } from '../../../data/session.ts';
import { reload } from '../../../data/use-api.ts';
import { notify } from '../../../ui/feedback/toast.tsx';
import { formatMoment } from '../../../ui/format.ts';

export type Client = Pick<CompanySummary, 'company_id' | 'company_name' | 'time_zone'>;

export type Entry = (CalendarEntry | (CalendarPost & { type: 'post'; is_pinned: true })) & { company: Client };

/** A month's items and social posts, as one list in order of time. */
export function entriesOf<Extra extends object>(
  { items, posts }: { items: (CalendarEntry & Extra)[]; posts: (CalendarPost & Extra)[] },
  companyOf: (entry: Extra) => Client | undefined,
): Entry[] {
  return [...items, ...posts.map((post) => ({ ...post, type: 'post' as const, is_pinned: true as const }))]
    .flatMap((entry) => {
      const company = companyOf(entry);
      return company ? [{ ...entry, company }] : [];
    })
    .sort((a, b) => a.at.localeCompare(b.at));
}

export const STATES: Record<Entry['state'], { label: string; icon: LucideIcon }> = {
  published: { label: 'Published', icon: Check },
  planned: { label: 'Planned', icon: Clock },
  pinned: { label: 'Pinned', icon: Pin },
  if_approved: { label: 'If approved', icon: Hourglass },
  held: { label: 'Needs a new time', icon: TriangleAlert },
  draft: { label: 'Draft', icon: PencilLine },
};

/** On its own company's clock. */
export const momentOf = ({ at, company }: Entry): DateTime => DateTime.fromISO(at, { zone: company.time_zone });

export const clockOf = ({ time_zone }: Client): string => `On the company’s clock (${time_zone.replaceAll('_', ' ')}).`;

export const moveButtonId = ({ id }: Entry): string => `move-${id}`;

function setTime({ id, type, state }: Entry, at: string | null): Promise<unknown> {
  if (type === 'post') {
    return api('PATCH social_posts/{social_post_id}', { params: { social_post_id: id }, body: { scheduled_at: at } });
  }
  const params = { item_id: id };
  return state === 'draft'
    ? api('PATCH items/{item_id}/plan', { params, body: { planned_for: at } })
    : api('PATCH items/{item_id}/schedule', { params, body: { pinned_at: at } });
}

/** Null returns a queued item to its turn, and takes a draft off the calendar. */
export async function moveEntry(entry: Entry, at: string | null): Promise<void> {
  const { title, state, company, is_pinned } = entry;
  // A refusal often means that the calendar is out of date.
  await setTime(entry, at).finally(() => reload());
  const released = state === 'draft' ? `Off the calendar: “${title}”` : `Back in its turn: “${title}”`;
  notify(at ? `Moved to ${formatMoment(at, company.time_zone)}: “${title}”` : released, {
    // The time that a post missed cannot be given back.
    undo: state === 'held' ? undefined : () => setTime(entry, is_pinned ? entry.at : null).finally(() => reload()),
  });
}
