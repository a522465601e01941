import { and, eq, lte } from 'drizzle-orm';
import { msg } from '../../../../api/messages.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import type { Platform } from '../../../platform/platform.ts';
import { companyOf, streamingOf } from '../../companies/index.ts';
import { forEvery } from '../for-every.ts';
import { asFailure, NetworkFailure } from '../networks/failure.ts';
import { type PostRow, posts } from '../tables.ts';
import { advance, conclude, underClaim } from './claims.ts';
import { lookUp } from './look-up.ts';
import { inDoubt, notFound, type Outcome, paused, received, refused } from './outcomes.ts';
import { sendPost } from './send.ts';
import { removeLateArrival } from './take-down.ts';

/** Sends, looks up or removes every post that is due. Safe to run concurrently. */
export async function processPosts(platform: Platform, { companyId }: { companyId?: string }): Promise<void> {
  const { db, clock, jobs, log } = platform;
  const due = await db
    .select()
    .from(posts)
    .where(and(lte(posts.dueAt, clock.now()), companyId ? eq(posts.companyId, companyId) : undefined))
    .orderBy(posts.dueAt);

  const step = (post: PostRow): Promise<void> =>
    nextStep(platform, post).catch((error: unknown) => {
      log.error({ err: error, postId: post.id }, 'A post could not be processed');
    });

  // Networks side by side, and a company's accounts too, so that one that hangs holds up no other.
  await forEvery(groupsOf(due, 'network'), async (ofNetwork) => {
    for (const ofCompany of groupsOf(ofNetwork, 'companyId')) {
      await forEvery(groupsOf(ofCompany, 'accountId'), async (ofAccount) => {
        for (const post of ofAccount) if (!jobs.stopping.aborted) await step(post);
      });
    }
  });
}

function groupsOf(rows: PostRow[], column: keyof PostRow): PostRow[][] {
  return [...new Set(rows.map((row) => row[column]))].map((value) => rows.filter((row) => row[column] === value));
}

function nextStep(platform: Platform, post: PostRow): Promise<void> {
  if (post.status === 'waiting') return sendUnlessPaused(platform, post);
  if (post.status === 'sending') return recover(platform, post);
  const work = post.status === 'posted' && post.isUnwanted ? removeLateArrival : follow;
  return underClaim(platform, post, { status: post.status }, (claimed) => work(platform, claimed));
}

/** An automatic post can wait hours for its network's time, in which someone may pause the network. */
async function sendUnlessPaused(platform: Platform, post: PostRow): Promise<void> {
  const isFirstTry = post.automaticDay !== null && post.tries === 0 && !post.sentAt;
  const isPaused = isFirstTry && streamingOf(await companyOf(platform, post))[NETWORKS[post.network].stopSetting];
  if (isPaused) await advance(platform, post, paused(post.network));
  else await sendPost(platform, post);
}

function recover(platform: Platform, post: PostRow): Promise<void> {
  const { clock } = platform;
  const message = msg('Sending was interrupted.');
  const outcome = post.sentAt ? inDoubt(clock, { message }) : refused(clock, post, { remedy: 'retry', message });
  return conclude(platform, post, outcome);
}

/** Looks for an unknown post, or for the verdict on one that the network is still reviewing. */
async function follow(platform: Platform, post: PostRow): Promise<Outcome> {
  const { clock } = platform;
  const found = await lookUp(platform, post).catch(asFailure);
  const couldLook = !(found instanceof NetworkFailure);
  if (found && couldLook) return received(clock, post, found);
  if (post.status === 'unknown') return notFound(clock, post, { couldLook });
  return received(clock, post, { id: post.remoteId ?? undefined, url: post.url, review: 'pending' });
}
