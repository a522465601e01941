import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { Body } from '../../../../api/contract/index.ts';
import { NETWORKS, type Network } from '../../../../api/networks.ts';
import { conflict } from '../../../http/errors.ts';
import type { Platform } from '../../../platform/platform.ts';
import { connectionOf, refuse } from '../connections/auth.ts';
import { ADAPTERS } from '../networks/index.ts';
import { type PostRow, posts } from '../tables.ts';
import { advance, conclude } from './claims.ts';
import { lookUp } from './look-up.ts';
import { lengthProblem, type Subject } from './message.ts';
import { CANCELLED, REMOVED, received } from './outcomes.ts';
import { sendPost } from './send.ts';
import { isPublic } from './subjects.ts';
import { takeDown } from './take-down.ts';

async function postOf({ db }: Platform, { item }: Subject, network: Network): Promise<PostRow> {
  const [post] = await db
    .select()
    .from(posts)
    .where(and(eq(posts.itemId, item.id), eq(posts.network, network)));
  if (!post) throw conflict('not_posted', `“${item.title}” has not been posted to ${NETWORKS[network].label}.`);
  return post;
}

/** Limits and pauses govern only automatic posts. */
export async function postNow(platform: Platform, subject: Subject, network: Network): Promise<void> {
  const { item, company } = subject;
  if (!isPublic(subject))
    throw conflict('not_streamed', `“${item.title}” is not on the stream, so a post would lead nowhere.`);
  const connection = await connectionOf(platform, { companyId: company.id, network });
  if (!connection) {
    throw conflict('not_connected', `Connect ${NETWORKS[network].label} first, under Settings.`);
  }
  const tooLong = lengthProblem(platform, subject, network);
  if (tooLong) throw conflict('caption_too_long', tooLong);

  const intent = { status: 'waiting', publishedOn: item.liveSince, dueAt: platform.clock.now(), tries: 0 } as const;
  const [waiting] = await platform.db
    .insert(posts)
    .values({ ...intent, companyId: company.id, itemId: item.id, network, accountId: connection.accountId })
    .onConflictDoUpdate({
      target: [posts.itemId, posts.network, posts.accountId],
      targetWhere: isNull(posts.composedId),
      set: { ...intent, problem: null, remedy: null, isUnwanted: false },
      setWhere: inArray(posts.status, ['waiting', 'failed', 'removed', 'cancelled', 'skipped']),
    })
    .returning();
  if (waiting) await sendPost(platform, waiting);
}

export async function unpost(platform: Platform, subject: Subject, network: Network): Promise<void> {
  await takeDown(platform, await postOf(platform, subject, network));
}

export async function settle(
  platform: Platform,
  subject: Subject,
  { network, outcome, url }: Body<'POST items/{item_id}/sharing/settle', 'parsed'>,
): Promise<void> {
  const post = await postOf(platform, subject, network);
  if (post.status === 'posted' && outcome === 'not_posted') {
    await advance(platform, post, REMOVED);
    return;
  }
  if (post.status === 'posted' && post.isUnwanted && outcome === 'posted') {
    await advance(platform, post, { status: 'posted', isUnwanted: false, problem: null, remedy: null });
    return;
  }
  if (post.status !== 'unknown') throw conflict('settled', 'This post is no longer in doubt.');

  if (outcome === 'not_posted') {
    await advance(platform, post, CANCELLED);
  } else if (outcome === 'posted') {
    const id = url ? ADAPTERS[network].idIn?.(url, post.accountId ?? '') : undefined;
    await conclude(platform, post, received(platform.clock, post, { id, url: url || null }));
  } else {
    const found = await lookUp(platform, post).catch(refuse);
    if (found) await conclude(platform, post, received(platform.clock, post, found));
  }
}
