import type { Body } from '../../../../api/contract/index.ts';
import type { Staff } from '../../../http/caller.ts';
import { conflict, invalidField } from '../../../http/errors.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { ComposedRow } from '../tables.ts';
import { approvalOf, lacksApproval } from './approval.ts';
import { askClients } from './mails.ts';
import { type Content, previewsOf, type Setting } from './previews.ts';
import { release } from './release.ts';
import { checkNotReleased, checkVersion, update } from './store.ts';

export function checkIsToCome({ clock }: Platform, time: Date | null): void {
  if (time && time <= clock.now()) throw invalidField('scheduled_at', 'Choose a time that is still to come.');
}

export function checkIsFit(platform: Platform, post: Content & { id: string }, setting: Setting): void {
  if (post.accounts.length === 0) throw conflict('unfit', 'Choose at least one account.');
  const problems = new Set(previewsOf(platform, post, setting).flatMap((preview) => preview.problems));
  if (problems.size > 0) throw conflict('unfit', [...problems].join(' '));
}

export async function schedulePost(
  platform: Platform,
  staff: Staff,
  before: ComposedRow,
  setting: Setting,
  { version, scheduled_at, despite }: Body<'POST social_posts/{social_post_id}/schedule', 'parsed'>,
): Promise<ComposedRow> {
  const { company } = setting;
  const scheduledAt = scheduled_at ? new Date(scheduled_at) : null;
  const hasThatTime = before.scheduledAt?.getTime() === scheduledAt?.getTime();
  checkVersion(before, version);
  // As after a second click, or a lost reply.
  if (before.status === 'released' && (hasThatTime || !scheduledAt)) return before;
  checkNotReleased(before);
  checkIsToCome(platform, scheduledAt);
  checkIsFit(platform, before, setting);

  let post = before;
  if (despite && lacksApproval(company, post)) {
    if (despite !== approvalOf(company, post)) {
      throw conflict('approval_changed', 'The client’s answer has changed since you opened this post. Please read it.');
    }
    const verdict = {
      verdictVersion: version,
      verdictBy: staff.userId,
      verdictAt: platform.clock.now(),
      verdictNote: '',
    };
    post = await update(platform, post, { ...verdict, verdict: 'overridden' }, 'overridden');
  }
  if (!scheduledAt && !lacksApproval(company, post)) return release(platform, { post, company }, { isByHand: true });
  if (post.status === 'scheduled') return hasThatTime ? post : update(platform, post, { scheduledAt }, 'moved');

  post = await update(platform, post, { status: 'scheduled', scheduledAt, heldFor: null }, 'scheduled');
  if (approvalOf(company, post) === 'needed') await askClients(platform, { post, company });
  return post;
}

export async function unschedulePost(platform: Platform, post: ComposedRow): Promise<ComposedRow> {
  checkNotReleased(post);
  return post.status === 'draft' ? post : update(platform, post, { status: 'draft', heldFor: null }, 'unscheduled');
}
