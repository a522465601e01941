import { hasTrait } from '../../../api/content-types.ts';
import { DAY } from '../../platform/clock.ts';
import { t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Company } from '../companies/index.ts';
import type { Queue, QueueEntry } from '../content/index.ts';
import { notify } from '../notifications/index.ts';
import { mailReviewLinks } from './preview-mails.ts';

export const QUEUE_PATH = '/admin/queue?date=all';
const APPROVAL_EXPECTED_WITHIN = 3 * DAY;

/** Unapproved after three days, or past its pin. */
export function isOverdue({ item, planned }: QueueEntry, now: Date): boolean {
  if (planned.waitingFor !== 'approval') return false;
  const waited = now.getTime() - item.updatedAt.getTime();
  return waited > APPROVAL_EXPECTED_WITHIN || (item.pinnedAt !== null && item.pinnedAt <= now);
}

export async function announceEmptyQueue(platform: Platform, company: Company): Promise<void> {
  const text = 'The last queued item has gone out. The queue is empty.';
  await notify(platform, company, { text, path: '/admin/pool?date=all', tone: 'warning', forWriters: true });
}

export async function announceStuckItems(platform: Platform, { company, entries }: Queue): Promise<void> {
  for (const entry of entries) {
    const { id, title, version } = entry.item;
    const warn = (text: string, once: string): Promise<boolean> =>
      notify(platform, company, { text, once, path: QUEUE_PATH, tone: 'warning' });
    if (entry.planned.waitingFor === 'too_late') {
      await warn(
        `“${title}” cannot go out before it ${hasTrait(entry.item.type, 'claimable') ? 'ends' : 'takes place'}.`,
        `too late ${id} ${version}`,
      );
    }
    if (entry.planned.waitingFor === 'findings') {
      const text = `“${title}” waits in the queue until what the checks found is mended or accepted.`;
      await warn(text, `findings ${id} ${entry.item.queuedAt?.getTime()}`);
    }
    if (isOverdue(entry, platform.clock.now())) {
      await warn(`“${title}” is still waiting for the client’s approval.`, `overdue ${id} ${version}`);
    }
  }
}

/** By mail as well, since a client who has only review links has no notifications. Once for each version. */
export async function remindClients(platform: Platform, { company, entries }: Queue): Promise<void> {
  const overdue = entries.filter((entry) => isOverdue(entry, platform.clock.now()));
  if (overdue.length === 0) return;
  await platform.transaction(async () => {
    const fresh: QueueEntry[] = [];
    for (const entry of overdue) {
      const { id, title, version } = entry.item;
      const reminder = {
        text: () => t('“{title}” is waiting for your approval.', { title }),
        once: `reminder ${id} ${version}`,
      };
      if (await notify(platform, company, { ...reminder, path: '/client/queue', audience: 'client' }))
        fresh.push(entry);
    }
    // The sample's items wait from the first start on, and its client has no mailbox.
    if (fresh.length > 0 && !company.isSample) await mailReviewLinks(platform, company, fresh, { isReminder: true });
  });
}
