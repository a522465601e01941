import { and, eq, inArray, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import type { Resolution } from '../../../../api/contract/social.ts';
import { NETWORKS, type Network } from '../../../../api/networks.ts';
import { conflict } from '../../../http/errors.ts';
import { localDay } from '../../../platform/days.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Company } from '../../companies/index.ts';
import { connectionOf, connectionsOf, refuse } from '../connections/auth.ts';
import { distinctName } from '../connections/names.ts';
import { forEvery } from '../for-every.ts';
import { ADAPTERS } from '../networks/index.ts';
import { type PostRow, posts } from '../tables.ts';
import { FIRST_POST } from './automatic.ts';
import { advance, conclude } from './claims.ts';
import { firstPostsOf, type ListedRow, listPosts, MAY_BE_UP } from './lists.ts';
import { lookUp } from './look-up.ts';
import { lengthProblem, type Subject } from './message.ts';
import { CANCELLED, REMOVED, received } from './outcomes.ts';
import { sendPost } from './send.ts';
import { isPublic, subjectOf } from './subjects.ts';
import { takeDown } from './take-down.ts';

/** Without `accountIds`, all of the network's accounts. */
export interface Where {
  network: Network;
  accountIds?: string[];
}

const isNotUp = inArray(posts.status, ['waiting', 'failed', 'removed', 'cancelled', 'skipped']);

function checkIsPublic(subject: Subject): void {
  if (isPublic(subject)) return;
  throw conflict('not_streamed', `“${subject.item.title}” is not on the stream, so a post would lead nowhere.`);
}

/** Makes a post due. One that was to go on a later day gives its place under that day's limit back. */
function anew({ clock }: Platform, company: Company, subject?: Subject): PgUpdateSetSource<typeof posts> {
  const today = localDay(clock.now(), company.timeZone);
  return {
    status: 'waiting',
    publishedOn: subject?.item.liveSince,
    automaticDay: sql`case when ${posts.automaticDay} <= ${today} then ${posts.automaticDay} end`,
    dueAt: clock.now(),
    tries: 0,
    problem: null,
    remedy: null,
    isUnwanted: false,
  };
}

/** Limits and pauses govern only automatic posts. */
export async function postNow(platform: Platform, subject: Subject, { network, accountIds }: Where): Promise<void> {
  const { item, company } = subject;
  const { label } = NETWORKS[network];
  checkIsPublic(subject);
  const connected = await connectionsOf(platform, { companyId: company.id, network });
  const isConnected = (id: string | null): boolean => connected.some(({ accountId }) => accountId === id);
  if (connected.length === 0) throw conflict('not_connected', `Connect ${label} first, under Settings.`);
  if (accountIds && !accountIds.every(isConnected)) {
    throw conflict('not_connected', `One of these ${label} accounts is not connected.`);
  }
  const tooLong = lengthProblem(platform, subject, network);
  if (tooLong) throw conflict('caption_too_long', tooLong);

  // A caller who names no account takes the network for one place, in which the item has been posted already.
  const made = await listPosts(platform, and(firstPostsOf([item.id]), eq(posts.network, network)));
  const wasReplaced = made.length > 0 && !made.some(({ accountId }) => isConnected(accountId));
  if (!accountIds && wasReplaced && made.some(({ status }) => MAY_BE_UP.includes(status))) return;

  const intent = { status: 'waiting', publishedOn: item.liveSince, dueAt: platform.clock.now() } as const;
  const rows = connected
    .filter(({ accountId }) => accountIds?.includes(accountId) ?? true)
    .map((account) => ({
      ...intent,
      companyId: company.id,
      itemId: item.id,
      network,
      accountId: account.accountId,
      accountName: distinctName(account, connected),
    }));
  const waiting = await platform.db
    .insert(posts)
    .values(rows)
    .onConflictDoUpdate({ ...FIRST_POST, set: anew(platform, company, subject), setWhere: isNotUp })
    .returning();
  await forEvery(waiting, (post) => sendPost(platform, post));
}

export async function sendAgain(platform: Platform, post: PostRow, company: Company): Promise<void> {
  const subject = await subjectOf(platform, post);
  if (subject) checkIsPublic(subject);
  if (!(await connectionOf(platform, post))) {
    throw conflict('not_connected', `Connect this ${NETWORKS[post.network].label} account first, under Settings.`);
  }
  const [waiting] = await platform.db
    .update(posts)
    .set(anew(platform, company, subject))
    .where(and(eq(posts.id, post.id), isNotUp))
    .returning();
  if (waiting) await sendPost(platform, waiting);
}

/** Repeats included. Never empty. */
export async function postsAt(
  platform: Platform,
  { item }: Subject,
  { network, accountIds }: Where,
): Promise<[ListedRow, ...ListedRow[]]> {
  const isThere = and(eq(posts.network, network), accountIds && inArray(posts.accountId, accountIds));
  const [first, ...rest] = await listPosts(platform, and(eq(posts.itemId, item.id), isThere));
  if (!first) throw conflict('not_posted', `“${item.title}” has not been posted to ${NETWORKS[network].label}.`);
  return [first, ...rest];
}

export async function unpost(platform: Platform, subject: Subject, where: Where): Promise<void> {
  await forEvery(await postsAt(platform, subject, where), (post) => takeDown(platform, post));
}

/** What a person saw on one account says nothing about another, so exactly one post must be meant. */
export async function postToSettle(platform: Platform, subject: Subject, where: Where): Promise<PostRow> {
  const all = await postsAt(platform, subject, where);
  const open = all.filter(({ status, isUnwanted }) => status === 'unknown' || (status === 'posted' && isUnwanted));
  const [post, another] = open.length > 0 ? open : all;
  if (post && !another) return post;
  throw conflict('several_posts', 'Several posts could be meant. Name the account, or settle the post by its id.');
}

export async function settle(platform: Platform, post: PostRow, { outcome, url }: Resolution): Promise<void> {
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
    const id = url ? ADAPTERS[post.network].idIn?.(url, post.accountId ?? '') : undefined;
    await conclude(platform, post, received(platform.clock, post, { id, url: url || null }));
  } else {
    const found = await lookUp(platform, post).catch(refuse);
    if (found) await conclude(platform, post, received(platform.clock, post, found));
  }
}
