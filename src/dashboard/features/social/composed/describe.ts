import type { SocialPost } from '../../../../api/contract/social-posts.ts';
import type { Tone } from '../../../ui/display/badge.tsx';
import { formatMoment } from '../../../ui/format.ts';

interface Standing {
  label: string;
  tone: Tone;
}

export const HOLDS: Record<NonNullable<SocialPost['held_for']>, string> = {
  approval: 'It did not go out, since it was not approved in time.',
  downtime: 'It did not go out, since Tributary was not running on that day.',
  item: 'It did not go out, since its item was not on the stream.',
  restore:
    'It is held, since a backup was restored. It may have gone out after that backup was made, so look at the networks.',
};

export function awaitsClient({ status, approval }: SocialPost): boolean {
  return (status === 'scheduled' || status === 'held') && (approval === 'needed' || approval === 'changes_requested');
}

function outcomeOf({ posts }: SocialPost): Standing {
  const has = (...statuses: string[]): boolean => posts.some(({ status }) => statuses.includes(status));
  if (has('failed', 'unknown')) return { label: 'Needs attention', tone: 'danger' };
  if (has('waiting', 'sending')) return { label: 'Going out', tone: 'accent' };
  if (has('posted'))
    return has('skipped', 'cancelled')
      ? { label: 'Partly posted', tone: 'warning' }
      : { label: 'Posted', tone: 'success' };
  return { label: has('removed') ? 'Taken down' : 'Not posted', tone: 'neutral' };
}

export function standingOf(post: SocialPost): Standing {
  if (post.status === 'released') return outcomeOf(post);
  if (post.status === 'draft') return { label: 'Draft', tone: 'neutral' };
  if (post.status === 'held') return { label: 'Needs a new time', tone: 'danger' };
  if (post.approval === 'changes_requested') return { label: 'Changes asked for', tone: 'warning' };
  if (post.approval === 'needed') return { label: 'Awaits approval', tone: 'warning' };
  if (post.previews.some(({ problems }) => problems.length > 0)) return { label: 'Needs attention', tone: 'danger' };
  return { label: 'Scheduled', tone: 'accent' };
}

export function timeOf({ status, released_at, scheduled_at }: SocialPost, zone: string): string {
  const at = released_at ?? scheduled_at;
  if (at) return formatMoment(at, zone);
  return status === 'scheduled' ? 'As soon as it is approved' : 'No time yet';
}
