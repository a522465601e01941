import { DAY } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Company } from '../companies/tables.ts';
import type { Queue, QueueEntry } from '../content/queue/read-queue.ts';
import { notify } from '../notifications/notify.ts';

export const QUEUE_PATH = '/admin/queue?date=all';
const APPROVAL_EXPECTED_WITHIN = 3 * DAY;

/** Unapproved after three days, or past its pin. */
export function isOverdue({ item, planned }: QueueEntry, now: Date): boolean {
  if (planned.waitingFor !== 'approval') return false;
  const waited = now.getTime() - item.updatedAt.getTime();
  return waited > APPROVAL_EXPECTED_WITHIN || (item.pinnedAt !== null && item.pinnedAt <= now);
}

export function announceEmptyQueue(platform: Platform, company: Company): Promise<void> {
  const text = 'The last queued item has gone out. The queue is empty.';
  return notify(platform, company, { text, path: '/admin/pool?date=all', tone: 'warning' });
}

export async function announceStuckItems(platform: Platform, { company, entries }: Queue): Promise<void> {
  for (const entry of entries) {
    const { id, title, version } = entry.item;
    const about = { path: QUEUE_PATH, tone: 'warning' } as const;
    if (entry.planned.waitingFor === 'too_late') {
      const text = `“${title}” cannot go out before it takes place.`;
      await notify(platform, company, { ...about, text, once: `too late ${id} ${version}` });
    }
    if (isOverdue(entry, platform.clock.now())) {
      const text = `“${title}” is still waiting for the client’s approval.`;
      await notify(platform, company, { ...about, text, once: `overdue ${id} ${version}` });
      const reminder = { text: `“${title}” is waiting for your approval.`, path: '/client/queue' };
      await notify(platform, company, { ...reminder, audience: 'client', once: `reminder ${id} ${version}` });
    }
  }
}
