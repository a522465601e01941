import type { NamedPost, Post, Remedy } from '../../../../api/contract/social.ts';
import type { Network } from '../../../../api/networks.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import type { Tone } from '../../../ui/display/badge.tsx';

interface PostBadge {
  label: string;
  tone: Tone;
}

const BADGES: Record<Post['status'], PostBadge> = {
  waiting: { label: 'Waiting', tone: 'accent' },
  sending: { label: 'Sending', tone: 'accent' },
  posted: { label: 'Posted', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
  unknown: { label: 'Unknown', tone: 'warning' },
  removed: { label: 'Taken down', tone: 'neutral' },
  cancelled: { label: 'Not posted', tone: 'neutral' },
  skipped: { label: 'Not posted', tone: 'neutral' },
};

export function isStuck({ status, is_unwanted, next_try_at }: Post): boolean {
  return status === 'posted' && is_unwanted && !next_try_at;
}

export function badgeOf(post: Post): PostBadge {
  return isStuck(post) ? { label: 'Still up', tone: 'danger' } : BADGES[post.status];
}

const ADVICE: Record<Remedy, string> = {
  retry: 'Try again later.',
  reconnect: 'Reconnect the account, then try again.',
  operator: 'The post is kept: try again once that is done.',
  permanent: 'Change the post before you try again.',
};

/** What went wrong with a post, and what to do. */
export function describeProblem(post: Post): string {
  const { status, problem, remedy } = post;
  if (isStuck(post)) return `It could not be taken down. ${problem ?? ''}`;
  const advice = status === 'unknown' ? 'The post may or may not have arrived.' : remedy && ADVICE[remedy];
  return [problem, status === 'waiting' ? 'It is tried again by itself.' : advice].filter(Boolean).join(' ');
}

/** The same for a client, who can mend a connection but neither a post nor the server. */
export function describeProblemToClient(post: Post): string {
  const { status, network, problem, remedy } = post;
  const { label } = NETWORKS[network];
  if (status === 'skipped' || status === 'waiting') return describeProblem(post);
  if (status === 'unknown') return `${label} did not confirm the post. Your account manager is told if it stays so.`;
  if (remedy === 'reconnect') return `${label} must be reconnected, which you can do under Connections.`;
  const reason = remedy === 'operator' ? `Your agency’s access to ${label} needs attention.` : problem;
  return `${reason} Your account manager has been told.`;
}

/** The account's name in brackets, where `all` holds posts to several accounts of the network. */
export function accountAmong({ network, account_id, account_name }: Post, all: Post[]): string {
  const hasOthers = all.some((other) => other.network === network && other.account_id !== account_id);
  return hasOthers && account_name ? ` (${account_name})` : '';
}

export function describeWherePosted(post: NamedPost, all: Post[]): string {
  const { title, network, status } = post;
  return `“${title}” ${status === 'posted' ? 'is' : 'may be'} on ${NETWORKS[network].label}${accountAmong(post, all)}`;
}

/** It waits for its network's time of day, and not for another try. */
export function isTimed({ status, problem, next_try_at }: Post): boolean {
  return status === 'waiting' && !problem && next_try_at !== null && Date.parse(next_try_at) > Date.now() + 60_000;
}

/** Such as "Facebook and X". */
export function listNetworks(posts: { network: Network }[]): string {
  return new Intl.ListFormat('en').format(new Set(posts.map(({ network }) => NETWORKS[network].label)));
}
