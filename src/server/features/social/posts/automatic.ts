import { and, eq, isNull } from 'drizzle-orm';
import { msg } from '../../../../api/messages.ts';
import { NETWORKS, type Network, networks } from '../../../../api/networks.ts';
import { timeSetting } from '../../../../api/post-times.ts';
import { recordOf } from '../../../../api/records.ts';
import { localDay } from '../../../platform/days.ts';
import { subscriber } from '../../../platform/events/subscribers.ts';
import { toStore } from '../../../platform/languages/stored.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, companyOf, streamingOf, withCompanyLock } from '../../companies/index.ts';
import { findShown, type ItemHead, queueReleased } from '../../content/index.ts';
import { connectionsOf } from '../connections/auth.ts';
import { distinctName } from '../connections/names.ts';
import { processPostsJob } from '../jobs.ts';
import { posts } from '../tables.ts';
import { firstPostsOf, type ListedRow, listPosts } from './lists.ts';
import type { Outcome } from './outcomes.ts';
import { statusOf } from './subjects.ts';
import { nextPostingTime } from './times.ts';

export interface NetworkUsage {
  /** Also true while it needs reconnecting: its posts are then kept, to be tried again. */
  isConnected: boolean;
  /** The items that are posted automatically in the company's day. */
  postsToday: number;
  /** Those of them that the network is known to have taken. */
  arrivedToday: number;
}

async function automaticPostsOn(platform: Platform, company: Company, day: string): Promise<ListedRow[]> {
  const rows = await listPosts(platform, and(eq(posts.companyId, company.id), eq(posts.automaticDay, day)));
  return rows.filter((row) => statusOf(row) !== 'cancelled');
}

/** A daily limit counts items, however many accounts each goes to. */
function itemsAmong(rows: ListedRow[], network: Network): number {
  return new Set(rows.filter((row) => row.network === network).map(({ itemId }) => itemId)).size;
}

export async function networkUsage(platform: Platform, company: Company): Promise<Record<Network, NetworkUsage>> {
  const connected = await connectionsOf(platform, { companyId: company.id });
  const todays = await automaticPostsOn(platform, company, localDay(platform.clock.now(), company.timeZone));
  const arrived = todays.filter(({ status }) => status === 'posted' || status === 'removed');
  return recordOf(networks, (network) => ({
    isConnected: connected.some((row) => row.network === network),
    postsToday: itemsAmong(todays, network),
    arrivedToday: itemsAmong(arrived, network),
  }));
}

/** Names the one first post that an item can have on an account. */
export const FIRST_POST = {
  target: [posts.itemId, posts.network, posts.accountId],
  targetWhere: isNull(posts.composedId),
};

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
 * Records a post for each account, marked as skipped where the daily limit is reached. An item is never posted
 * automatically to the same network twice.
 */
async function postOnRelease(
  platform: Platform,
  company: Company,
  item: Pick<ItemHead, 'id' | 'liveSince' | 'startsAt' | 'endsAt'>,
): Promise<void> {
  const settings = streamingOf(company);
  const connected = await connectionsOf(platform, { companyId: company.id });
  const earlier = await listPosts(platform, firstPostsOf([item.id]));
  const now = platform.clock.now();
  for (const network of networks) {
    const { label, limitSetting, stopSetting } = NETWORKS[network];
    const limit = settings[limitSetting];
    const accounts = connected.filter((each) => each.network === network);
    if (accounts.length === 0 || settings[stopSetting] || limit === 0) continue;
    if (earlier.some((post) => post.network === network && post.status !== 'skipped')) continue;

    const usual = nextPostingTime(now, settings[timeSetting(network)], company.timeZone);
    // An event that would have begun by then, or an offer that would have ended, is announced at once.
    const dueAt = [item.startsAt, item.endsAt].some((at) => at && now < at && at <= usual) ? now : usual;
    const automaticDay = localDay(dueAt, company.timeZone);
    const hasRoom = itemsAmong(await automaticPostsOn(platform, company, automaticDay), network) < limit;
    const state: Outcome = hasRoom
      ? { status: 'waiting', automaticDay, dueAt, problem: null }
      : {
          status: 'skipped',
          problem: toStore(msg('The daily limit for {network}, which is {limit}, was used up.'), {
            network: label,
            limit,
          }),
        };
    const set = { ...state, publishedOn: item.liveSince };
    const rows = accounts.map((account) => ({
      ...set,
      companyId: company.id,
      itemId: item.id,
      network,
      accountId: account.accountId,
      accountName: distinctName(account, accounts),
    }));
    await platform.db
      .insert(posts)
      .values(rows)
      .onConflictDoUpdate({ ...FIRST_POST, set, setWhere: eq(posts.status, 'skipped') });
  }
  if (connected.length > 0) await platform.jobs.enqueue(processPostsJob, { companyId: company.id });
}
