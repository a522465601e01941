import { and, eq, isNull, type SQL } from 'drizzle-orm';
import { fromNow, SECOND } from '../../../platform/clock.ts';
import { only } from '../../../platform/database/database.ts';
import { outlastOutage } from '../../../platform/database/outage.ts';
import { recordEvent } from '../../../platform/events/events.ts';
import { newId } from '../../../platform/ids.ts';
import { whileRenewing } from '../../../platform/jobs/retries.ts';
import type { Platform } from '../../../platform/platform.ts';
import { announceTroubledPost } from '../alerts.ts';
import { ownPostFailed, postFailed } from '../events.ts';
import { processPostsJob } from '../jobs.ts';
import { type PostRow, posts } from '../tables.ts';
import { listPosts, titleOf } from './lists.ts';
import { needsPerson, type Outcome } from './outcomes.ts';

/** Short, so that a dead worker's post is soon picked up. A live worker keeps renewing its claim. */
const CLAIM_LASTS = 30 * SECOND;
const RENEW_EVERY = 5 * SECOND;

/** Matches the row only if it has not changed since it was read. */
function unchanged({ id, status, claim, tries, lookUps }: PostRow): SQL | undefined {
  const sameClaim = claim ? eq(posts.claim, claim) : isNull(posts.claim);
  return and(eq(posts.id, id), eq(posts.status, status), eq(posts.tries, tries), eq(posts.lookUps, lookUps), sameClaim);
}

/** Resolves to nothing if someone else got there first. */
export async function advance({ db }: Platform, post: PostRow, outcome: Outcome): Promise<PostRow | undefined> {
  const [advanced] = await db.update(posts).set(outcome).where(unchanged(post)).returning();
  return advanced;
}

/** Claims the post, runs `work` and records the outcome. Only one of several concurrent workers gets the claim. */
export async function underClaim(
  platform: Platform,
  read: PostRow,
  change: Outcome,
  work: (post: PostRow) => Promise<Outcome>,
): Promise<void> {
  const lease = (): Outcome => ({ status: change.status, dueAt: fromNow(platform.clock, CLAIM_LASTS) });
  const post = await advance(platform, read, { ...change, ...lease(), claim: newId() });
  if (!post) return;
  // A renewal that fails needs no handling: nothing is sent or recorded without checking the claim.
  const renew = (): Promise<unknown> => advance(platform, post, lease()).catch(() => {});
  await whileRenewing(renew, RENEW_EVERY, async () => {
    const outcome = await work(post);
    await outlastOutage(() => conclude(platform, post, outcome));
  });
}

/** Calls `advance`, then schedules the removal of an unwanted post that was found, and notifies of problems. */
export function conclude(platform: Platform, post: PostRow, outcome: Outcome): Promise<void> {
  return platform.transaction(async () => {
    const concluded = await advance(platform, post, outcome);
    if (concluded?.isUnwanted && concluded.status === 'posted' && post.status !== 'posted') {
      await advance(platform, concluded, { status: 'posted', dueAt: platform.clock.now() });
      await platform.jobs.enqueue(processPostsJob, { companyId: post.companyId });
    } else if (concluded && needsPerson(concluded)) {
      await raiseAlarm(platform, concluded);
    }
  });
}

/** Tells people, and other programs, of a post that will not right itself. */
export async function raiseAlarm(platform: Platform, { id }: PostRow): Promise<void> {
  const post = only(await listPosts(platform, eq(posts.id, id)));
  await announceTroubledPost(platform, post);
  const { status, companyId, itemId, composedId, network, accountName, problem } = post;
  if (status !== 'failed') return;
  const failure = { network, accountName, problem };
  if (itemId) await recordEvent(platform, postFailed, { companyId }, { ...failure, itemId });
  else if (composedId)
    await recordEvent(platform, ownPostFailed, { companyId }, { ...failure, composedId, title: titleOf(post) });
}
