import { and, eq } from 'drizzle-orm';
import { msg } from '../../../../api/messages.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { conflict } from '../../../http/errors.ts';
import { toStore } from '../../../platform/languages/stored.ts';
import type { Platform } from '../../../platform/platform.ts';
import { refuse, withAuth } from '../connections/auth.ts';
import { asFailure, NetworkFailure } from '../networks/failure.ts';
import { ADAPTERS } from '../networks/index.ts';
import { type PostRow, posts } from '../tables.ts';
import { advance, conclude } from './claims.ts';
import { checkSameAccount, lookUp } from './look-up.ts';
import { CANCELLED, type Outcome, REMOVED, received } from './outcomes.ts';

/** Records the request first, so that a post which cannot be removed now is not forgotten. */
export async function takeDown(platform: Platform, { id }: PostRow): Promise<void> {
  const [post] = await platform.db.update(posts).set({ isUnwanted: true }).where(eq(posts.id, id)).returning();
  if (!post) return;
  const { label } = NETWORKS[post.network];

  if (post.status === 'sending') {
    throw conflict('sending', `The post is on its way to ${label}, and is taken down once it is there.`);
  }
  if (post.status === 'waiting' || post.status === 'failed') {
    // A worker may have claimed it since it was read.
    if (!(await advance(platform, post, CANCELLED))) await takeDown(platform, post);
  }
  if (post.status === 'unknown') {
    const found = await lookUp(platform, post).catch(asFailure);
    if (!found || found instanceof NetworkFailure) {
      throw conflict(
        'unknown',
        `It is not known whether the post reached ${label}. Look there, and say what you find.`,
      );
    }
    await advance(platform, post, received(platform.clock, post, found));
    await takeDown(platform, post);
  }
  if (post.status === 'posted') await removeNow(platform, post);
}

async function removeNow(platform: Platform, post: PostRow): Promise<void> {
  const { id, remoteId } = post;
  try {
    await remove(platform, post);
  } catch (error) {
    await conclude(platform, post, stillUp(error));
    if (!remoteId) throw conflict('no_receipt', asFailure(error).message);
    refuse(error);
  }
  await platform.db
    .update(posts)
    .set(REMOVED)
    .where(and(eq(posts.id, id), eq(posts.remoteId, remoteId ?? '')));
}

/** For a post that turned up after someone had asked to take it down. */
export function removeLateArrival(platform: Platform, post: PostRow): Promise<Outcome> {
  return remove(platform, post).then(() => REMOVED, stillUp);
}

async function remove(platform: Platform, post: PostRow): Promise<void> {
  const { network, remoteId } = post;
  if (!remoteId) {
    const message = toStore(msg('{network} never named this post, so it can only be deleted there.'), {
      network: NETWORKS[network].label,
    });
    throw new NetworkFailure({ remedy: 'permanent', message });
  }
  await checkSameAccount(platform, post);
  await withAuth(platform, post, (auth) => ADAPTERS[network].remove(auth, remoteId));
}

function stillUp(error: unknown): Outcome {
  const { message: problem, remedy } = asFailure(error);
  return { status: 'posted', problem, remedy, dueAt: null, claim: null };
}
