import type { Post, Remedy } from '../../../api/contract/social.ts';
import type { Network } from '../../../api/networks.ts';
import type { Tone } from '../../ui/badge.tsx';

export const SHORT_NAMES: Record<Network, string> = {
  facebook: 'Facebook',
  linkedin: 'LinkedIn',
  twitter: 'X',
  gbp: 'Google',
};

export const POST_LOOKS: Record<Post['status'], { label: string; tone: Tone }> = {
  waiting: { label: 'Waiting', tone: 'accent' },
  sending: { label: 'Sending', tone: 'accent' },
  posted: { label: 'Posted', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
  unknown: { label: 'Unknown', tone: 'warning' },
  removed: { label: 'Taken down', tone: 'neutral' },
  cancelled: { label: 'Not posted', tone: 'neutral' },
};

const ADVICE: Record<Remedy, string> = {
  retry: 'Try again later.',
  reconnect: 'Reconnect the account, then try again.',
  operator: 'The post is kept: try again once that is done.',
  permanent: 'Change the post before you try again.',
};

/** Why a post needs a person, and what to do. */
export function troubleOf({ status, problem, remedy }: Post): string {
  const advice = status === 'unknown' ? 'The post may or may not have arrived.' : remedy && ADVICE[remedy];
  return [problem, advice].filter(Boolean).join(' ');
}
