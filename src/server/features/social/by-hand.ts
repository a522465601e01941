import { and, eq, inArray } from 'drizzle-orm';
import type { Body } from '../../../api/contract/index.ts';
import { NETWORKS, type Network } from '../../../api/networks.ts';
import { conflict } from '../../http/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { advance } from './claims.ts';
import { checkSameAccount, lookUp } from './look-up.ts';
import { lengthProblem, type Subject } from './message.ts';
import { ADAPTERS } from './networks/index.ts';
import { CANCELLED, REMOVED, received } from './outcomes.ts';
import { sendPost } from './send.ts';
import { connectionOf, refuse, withSession } from './sessions.ts';
import { isPublic } from './subjects.ts';
import { type PostRow, posts } from './tables.ts';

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
  if (!(await connectionOf(platform, { companyId: company.id, network }))) {
    throw conflict('not_connected', `Connect ${NETWORKS[network].label} first, under Settings.`);
  }
  const tooLong = lengthProblem(platform, subject, network);
  if (tooLong) throw conflict('caption_too_long', tooLong);

  const intent = { status: 'waiting', publishedOn: item.publishedOn, dueAt: platform.clock.now(), tries: 0 } as const;
  const [waiting] = await platform.db
    .insert(posts)
    .values({ ...intent, companyId: company.id, itemId: item.id, network })
    .onConflictDoUpdate({
      target: [posts.itemId, posts.network],
      set: { ...intent, problem: null, remedy: null },
      setWhere: inArray(posts.status, ['waiting', 'failed', 'removed', 'cancelled']),
    })
    .returning();
  if (waiting) await sendPost(platform, waiting);
}

export async function takeDown(platform: Platform, subject: Subject, network: Network): Promise<void> {
  const post = await postOf(platform, subject, network);
  const { label } = NETWORKS[network];
  const { status, remoteId } = post;
  if (status === 'sending') throw conflict('sending', `The post is on its way to ${label}. Try again in a moment.`);
  if (status === 'unknown') throw conflict('unknown', `First settle whether the post reached ${label}.`);
  if (status === 'waiting' || status === 'failed') {
    // A worker may have claimed it since it was read.
    if (!(await advance(platform, post, CANCELLED))) await takeDown(platform, subject, network);
  }
  if (status !== 'posted') return;
  if (!remoteId) throw conflict('no_receipt', `${label} never named this post, so it can only be deleted there.`);

  await checkSameAccount(platform, post).catch(refuse);
  await withSession(platform, post, (session) => ADAPTERS[network].remove(session, remoteId)).catch(refuse);
  await platform.db
    .update(posts)
    .set(REMOVED)
    .where(and(eq(posts.id, post.id), eq(posts.remoteId, remoteId)));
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
  if (post.status !== 'unknown') throw conflict('settled', 'This post is no longer in doubt.');

  if (outcome === 'not_posted') {
    await advance(platform, post, CANCELLED);
  } else if (outcome === 'posted') {
    const id = url ? ADAPTERS[network].idIn?.(url, post.accountId ?? '') : undefined;
    await advance(platform, post, received(platform.clock, post, { id, url: url || null }));
  } else {
    const found = await lookUp(platform, post).catch(refuse);
    if (found) await advance(platform, post, received(platform.clock, post, found));
  }
}
