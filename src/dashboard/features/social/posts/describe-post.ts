import type { NamedPost, Post, Remedy } from '../../../../api/contract/social.ts';
import { msg } from '../../../../api/messages.ts';
import type { Network } from '../../../../api/networks.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { t } from '../../../data/language.ts';
import type { Tone } from '../../../ui/display/badge.tsx';

interface PostBadge {
  label: string;
  tone: Tone;
}

const BADGES: Record<Post['status'], PostBadge> = {
  waiting: { label: msg('Waiting'), tone: 'accent' },
  sending: { label: msg('Sending'), tone: 'accent' },
  posted: { label: msg('Posted'), tone: 'success' },
  failed: { label: msg('Failed'), tone: 'danger' },
  unknown: { label: msg('Unknown'), tone: 'warning' },
  removed: { label: msg('Taken down'), tone: 'neutral' },
  cancelled: { label: msg('Not posted'), tone: 'neutral' },
  skipped: { label: msg('Not posted'), tone: 'neutral' },
};

export function isStuck({ status, is_unwanted, next_try_at }: Post): boolean {
  return status === 'posted' && is_unwanted && !next_try_at;
}

export function badgeOf(post: Post): PostBadge {
  const { label, tone } = BADGES[post.status];
  return isStuck(post) ? { label: t('Still up'), tone: 'danger' } : { label: t(label), tone };
}

const ADVICE: Record<Remedy, string> = {
  retry: msg('Try again later.'),
  reconnect: msg('Reconnect the account, then try again.'),
  operator: msg('The post is kept: try again once that is done.'),
  permanent: msg('Change the post before you try again.'),
};

/** What went wrong with a post, and what to do. */
export function describeProblem(post: Post): string {
  const { status, problem, remedy } = post;
  if (isStuck(post)) return `${t('It could not be taken down.')} ${problem ?? ''}`;
  const advice = status === 'unknown' ? t('The post may or may not have arrived.') : remedy && t(ADVICE[remedy]);
  return [problem, status === 'waiting' ? t('It is tried again by itself.') : advice].filter(Boolean).join(' ');
}

/** The same for a client, who can mend a connection but neither a post nor the server. */
export function describeProblemToClient(post: Post): string {
  const { status, network, problem, remedy } = post;
  const { label } = NETWORKS[network];
  if (status === 'skipped' || status === 'waiting') return describeProblem(post);
  if (status === 'unknown')
    return t('{network} did not confirm the post. Your account manager is told if it stays so.', { network: label });
  if (remedy === 'reconnect')
    return t('{network} must be reconnected, which you can do under Connections.', { network: label });
  const reason =
    remedy === 'operator' ? t('Your agency’s access to {network} needs attention.', { network: label }) : problem;
  return `${reason} ${t('Your account manager has been told.')}`;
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
