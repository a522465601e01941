import { and, eq, inArray, ne } from 'drizzle-orm';
import { msg } from '../../../../api/messages.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { MINUTE } from '../../../platform/clock.ts';
import { toStore } from '../../../platform/languages/stored.ts';
import type { Platform } from '../../../platform/platform.ts';
import { hostedUrl } from '../../companies/index.ts';
import { connectionsOf, withAuth } from '../connections/auth.ts';
import type { Found, ListedPost, Receipt } from '../networks/adapter.ts';
import { asFailure, NetworkFailure } from '../networks/failure.ts';
import { ADAPTERS } from '../networks/index.ts';
import { isSameText } from '../networks/texts.ts';
import { type PostRow, posts } from '../tables.ts';
import { subjectOf } from './subjects.ts';

/** How far the network's clock may be behind ours. */
const CLOCK_SKEW = 5 * MINUTE;

/** Finds the post that an earlier request may have made. It has no id if the network admits to it, but does not list it. */
export async function lookUp(platform: Platform, post: PostRow): Promise<Found | undefined> {
  const { settle } = ADAPTERS[post.network];
  const { ticket, sentAt } = post;
  if (!settle || !ticket || !sentAt) return search(platform, post);
  await checkSameAccount(platform, post);
  if (!(await withAuth(platform, post, (auth) => settle(auth, ticket)))) return undefined;
  const listed = await search(platform, post).catch(asFailure);
  return listed && !(listed instanceof NetworkFailure) ? listed : { url: null };
}

async function search(platform: Platform, post: PostRow): Promise<Receipt | undefined> {
  if (!post.sentAt) return undefined;
  await checkSameAccount(platform, post);
  const since = new Date(post.sentAt.getTime() - CLOCK_SKEW);
  const listed = await withAuth(platform, post, (auth) => ADAPTERS[post.network].recent(auth, since));
  if (post.remoteId) return listed.find(({ id }) => id === post.remoteId);

  // Networks rewrite the text, so the link is the better sign wherever they list it.
  const link = post.sentLink ?? (await formerLinkOf(platform, post));
  const isOurs = ({ links, text }: ListedPost): boolean =>
    (link ? links?.includes(link) : undefined) ?? isSameText(text, post.sentText ?? '');
  const matches = listed.filter(
    (found) => found.createdAt >= since.getTime() && found.review !== 'rejected' && isOurs(found),
  );
  const ids = matches.map(({ id }) => id);
  const taken = await platform.db
    .select({ remoteId: posts.remoteId })
    .from(posts)
    .where(and(eq(posts.companyId, post.companyId), inArray(posts.remoteId, ids), ne(posts.id, post.id)));
  return matches.find(({ id }) => !taken.some(({ remoteId }) => remoteId === id));
}

/** Earlier versions kept no link, and always sent the hosted address. A post of its own has none. */
async function formerLinkOf(platform: Platform, post: PostRow): Promise<string | undefined> {
  const subject = await subjectOf(platform, post);
  return subject && `${hostedUrl(platform, subject.company)}/${encodeURIComponent(subject.item.slug)}`;
}

/** With another account, the network would wrongly report that the post does not exist. */
export async function checkSameAccount(platform: Platform, post: PostRow): Promise<void> {
  const connected = await connectionsOf(platform, post);
  if (connected.length === 0 || connected.some(({ accountId }) => accountId === post.accountId)) return;
  const message = toStore(msg('The post went to another {network} account, which is no longer connected.'), {
    network: NETWORKS[post.network].label,
  });
  throw new NetworkFailure({ remedy: 'permanent', message });
}
