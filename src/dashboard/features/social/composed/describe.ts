import type { SocialPost } from '../../../../api/contract/social-posts.ts';
import { msg } from '../../../../api/messages.ts';
import { t } from '../../../data/language.ts';
import type { Tone } from '../../../ui/display/badge.tsx';
import { formatMoment } from '../../../ui/format.ts';

interface Standing {
  label: string;
  tone: Tone;
}

export const HOLDS: Record<NonNullable<SocialPost['held_for']>, string> = {
  approval: msg('It did not go out, since it was not approved in time.'),
  downtime: msg('It did not go out, since Tributary was not running on that day.'),
  item: msg('It did not go out, since its item was not on the stream.'),
  restore: msg(
    'It is held, since a backup was restored. It may have gone out after that backup was made, so look at the networks.',
  ),
};

export function awaitsClient({ status, approval }: SocialPost): boolean {
  return (status === 'scheduled' || status === 'held') && (approval === 'needed' || approval === 'changes_requested');
}

function outcomeOf({ posts }: SocialPost): Standing {
  const has = (...statuses: string[]): boolean => posts.some(({ status }) => statuses.includes(status));
  if (has('failed', 'unknown')) return { label: t('Needs attention'), tone: 'danger' };
  if (has('waiting', 'sending')) return { label: t('Going out'), tone: 'accent' };
  if (has('posted'))
    return has('skipped', 'cancelled')
      ? { label: t('Partly posted'), tone: 'warning' }
      : { label: t('Posted'), tone: 'success' };
  return { label: has('removed') ? t('Taken down') : t('Not posted'), tone: 'neutral' };
}

export function standingOf(post: SocialPost): Standing {
  if (post.status === 'released') return outcomeOf(post);
  if (post.status === 'draft') return { label: t('Draft'), tone: 'neutral' };
  if (post.status === 'held') return { label: t('Needs a new time'), tone: 'danger' };
  if (post.approval === 'changes_requested') return { label: t('Changes asked for'), tone: 'warning' };
  if (post.approval === 'needed') return { label: t('Awaits approval'), tone: 'warning' };
  if (post.previews.some(({ problems }) => problems.length > 0)) return { label: t('Needs attention'), tone: 'danger' };
  return { label: t('Scheduled'), tone: 'accent' };
}

export function timeOf({ status, released_at, scheduled_at }: SocialPost, zone: string): string {
  const at = released_at ?? scheduled_at;
  if (at) return formatMoment(at, zone);
  return status === 'scheduled' ? t('As soon as it is approved') : t('No time yet');
}
