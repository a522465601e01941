import { and, eq, isNull, lte, or } from 'drizzle-orm';
import { msg } from '../../../../api/messages.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { DAY, fromNow, HOUR } from '../../../platform/clock.ts';
import { localDay } from '../../../platform/days.ts';
import { toStore } from '../../../platform/languages/stored.ts';
import type { Platform } from '../../../platform/platform.ts';
import { streamingOf, withCompanyLock } from '../../companies/index.ts';
import { connectionsOf } from '../connections/auth.ts';
import { processPostsJob } from '../jobs.ts';
import { raiseAlarm } from '../posts/claims.ts';
import { type Outcome, paused } from '../posts/outcomes.ts';
import { isPublic, subjectOf } from '../posts/subjects.ts';
import { type ComposedRow, composedPosts, posts } from '../tables.ts';
import { approvalOf, lacksApproval } from './approval.ts';
import { announceHold, askClients } from './mails.ts';
import { type Found, selectComposed, update } from './store.ts';

/** How long a post without a time waits for approval before the client is reminded, as a queued item does. */
const REMIND_AFTER = 3 * DAY;

/** Releases or holds each post whose time has come, and reminds clients of those that are near. Safe to run concurrently. */
export async function releaseDuePosts(platform: Platform, { companyId }: { companyId?: string }): Promise<void> {
  const { clock, jobs, log } = platform;
  const { id, status, scheduledAt } = composedPosts;
  const isNear = and(
    eq(status, 'scheduled'),
    or(isNull(scheduledAt), lte(scheduledAt, fromNow(clock, DAY))),
    companyId ? eq(composedPosts.companyId, companyId) : undefined,
  );
  for (const near of await selectComposed(platform, isNear)) {
    if (jobs.stopping.aborted) return;
    if (!isDue(near, clock.now()) && !needsReminder(near, clock.now())) continue;
    await withCompanyLock(platform, near.company.id, async () => {
      const [found] = await selectComposed(platform, and(isNear, eq(id, near.post.id)));
      if (found && isDue(found, clock.now())) await releaseOrHold(platform, found);
      else if (found && needsReminder(found, clock.now())) await askClients(platform, found, { isReminder: true });
    }).catch((error: unknown) => log.error({ err: error, composedId: near.post.id }, 'A post could not be released'));
  }
}

export function isDue({ post, company }: Found, now: Date): boolean {
  if (post.status !== 'scheduled') return false;
  return post.scheduledAt ? post.scheduledAt <= now : !lacksApproval(company, post);
}

/** A day before its time, unless it was put before the client later than that. */
function needsReminder({ post, company }: Found, now: Date): boolean {
  const changed = post.updatedAt.getTime();
  const at = post.scheduledAt ? post.scheduledAt.getTime() - DAY : changed + REMIND_AFTER;
  return approvalOf(company, post) === 'needed' && changed < at && at <= now.getTime();
}

async function obstacleTo(platform: Platform, { post, company }: Found): Promise<ComposedRow['heldFor']> {
  if (lacksApproval(company, post)) return 'approval';
  const subject = await subjectOf(platform, post);
  if (subject && !isPublic(subject)) return 'item';
  // "We are closed today" must not go out tomorrow.
  const [now, due] = [platform.clock.now(), post.scheduledAt];
  const isLate = due && now.getTime() - due.getTime() > HOUR;
  return isLate && localDay(due, company.timeZone) !== localDay(now, company.timeZone) ? 'downtime' : null;
}

/** Call it under the company's lock. */
export async function releaseOrHold(platform: Platform, found: Found): Promise<ComposedRow> {
  const heldFor = await obstacleTo(platform, found);
  if (!heldFor) return release(platform, found, { isByHand: false });
  const post = await update(platform, found.post, { status: 'held', heldFor }, 'held');
  await announceHold(platform, { ...found, post });
  return post;
}

/** Records a post for each account, in the transaction that marks it as released. Pauses do not bind a person. */
export async function release(
  platform: Platform,
  { post, company }: Found,
  { isByHand }: { isByHand: boolean },
): Promise<ComposedRow> {
  const now = platform.clock.now();
  const connected = await connectionsOf(platform, { companyId: company.id });
  const publishedOn = (await subjectOf(platform, post))?.item.liveSince ?? now;

  function stateOf({ network, accountId, name }: ComposedRow['accounts'][number]): Outcome {
    if (!connected.some((each) => each.network === network && each.accountId === accountId)) {
      return {
        status: 'failed',
        remedy: 'reconnect',
        problem: toStore(msg('{name} is no longer connected.'), { name }),
      };
    }
    const isPaused = !isByHand && streamingOf(company)[NETWORKS[network].stopSetting];
    return isPaused ? paused(network) : { status: 'waiting', dueAt: now };
  }

  const rows = post.accounts.map((account) => ({
    ...stateOf(account),
    companyId: company.id,
    composedId: post.id,
    itemId: post.itemId,
    network: account.network,
    accountId: account.accountId,
    accountName: account.name,
    publishedOn,
  }));
  for (const row of await platform.db.insert(posts).values(rows).returning()) {
    if (row.status !== 'waiting') await raiseAlarm(platform, row);
  }
  await platform.jobs.enqueue(processPostsJob, { companyId: company.id });
  return update(platform, post, { status: 'released', releasedAt: now, heldFor: null }, 'released');
}
