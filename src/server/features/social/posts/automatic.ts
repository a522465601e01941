import { and, eq, isNull, ne } from 'drizzle-orm';
import { NETWORKS, type Network, networks } from '../../../../api/networks.ts';
import { recordOf } from '../../../../api/records.ts';
import { localDay } from '../../../platform/days.ts';
import { subscriber } from '../../../platform/events/subscribers.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, companyOf, streamingOf, withCompanyLock } from '../../companies/index.ts';
import { findShown, type ItemHead, queueReleased } from '../../content/index.ts';
import { connectionOf } from '../connections/auth.ts';
import { processPostsJob } from '../jobs.ts';
import { connections, posts } from '../tables.ts';
import type { Outcome } from './outcomes.ts';

export interface NetworkUsage {
  /** Also true while it needs reconnecting: its posts are then kept, to be tried again. */
  isConnected: boolean;
  /** Automatic ones, in the company's day. */
  postsToday: number;
  /** Those of them that the network is known to have taken. */
  arrivedToday: number;
}

export async function networkUsage({ db, clock }: Platform, company: Company): Promise<Record<Network, NetworkUsage>> {
  const today = localDay(clock.now(), company.timeZone);
  const connected = await db
    .select({ network: connections.network })
    .from(connections)
    .where(eq(connections.companyId, company.id));
  const todays = await db
    .select({ network: posts.network, status: posts.status })
    .from(posts)
    .where(and(eq(posts.companyId, company.id), eq(posts.automaticDay, today), ne(posts.status, 'cancelled')));

  const usageOf = (network: Network): NetworkUsage => {
    const own = todays.filter((row) => row.network === network);
    return {
      isConnected: connected.some((row) => row.network === network),
      postsToday: own.length,
      arrivedToday: own.filter(({ status }) => status === 'posted' || status === 'removed').length,
    };
  };
  return recordOf(networks, usageOf);
}

export const releasePoster = subscriber('social.post-releases', {
  to: [queueReleased],
  async run(platform, { companyId, data: { itemIds } }) {
    if (!companyId) return;
    // Under the company's lock, so that two releases cannot both take a day's last post.
    await withCompanyLock(platform, companyId, async () => {
      const company = await companyOf(platform, { companyId });
      for (const id of itemIds) {
        const item = await findShown(platform, company, id);
        if (item) await postOnRelease(platform, company, item);
      }
    });
  },
});

/**
 * Records a post for each network, marked as skipped where the daily limit is reached. An item is never posted
 * automatically to the same network twice.
 */
async function postOnRelease(
  platform: Platform,
  company: Company,
  item: Pick<ItemHead, 'id' | 'liveSince'>,
): Promise<void> {
  const settings = streamingOf(company);
  const usage = await networkUsage(platform, company);
  const now = platform.clock.now();
  for (const network of networks) {
    const { label, limitSetting, stopSetting } = NETWORKS[network];
    const limit = settings[limitSetting];
    if (!usage[network].isConnected || settings[stopSetting] || limit === 0) continue;
    const hasRoom = usage[network].postsToday < limit;
    const state: Outcome = hasRoom
      ? { status: 'waiting', automaticDay: localDay(now, company.timeZone), dueAt: now, problem: null }
      : { status: 'skipped', problem: `The daily limit for ${label}, which is ${limit}, was used up.` };
    const set = { ...state, publishedOn: item.liveSince };
    await platform.db
      .insert(posts)
      .values({
        ...set,
        companyId: company.id,
        itemId: item.id,
        network,
        accountId: (await connectionOf(platform, { companyId: company.id, network }))?.accountId,
      })
      .onConflictDoUpdate({
        target: [posts.itemId, posts.network, posts.accountId],
        targetWhere: isNull(posts.composedId),
        set,
        setWhere: eq(posts.status, 'skipped'),
      });
  }
  if (networks.some((network) => usage[network].isConnected)) {
    await platform.jobs.enqueue(processPostsJob, { companyId: company.id });
  }
}
