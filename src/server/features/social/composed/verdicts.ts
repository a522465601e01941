import type { Staff } from '../../../http/caller.ts';
import { recordEvent } from '../../../platform/events/events.ts';
import type { Platform } from '../../../platform/platform.ts';
import { socialPostJudged } from '../events.ts';
import type { ComposedRow } from '../tables.ts';
import { approvalOf } from './approval.ts';
import { announceApproval, passOnNote } from './mails.ts';
import { isDue, releaseOrHold } from './release.ts';
import { checkNotReleased, checkVersion, type Found, update } from './store.ts';
import { titleOfComposed } from './texts.ts';

/** With a note it asks for changes, and without one it approves. */
export async function judgePost(
  platform: Platform,
  client: Pick<Staff, 'userId' | 'name'>,
  { post: before, company }: Found,
  { version, note = '' }: { version: number; note?: string },
): Promise<ComposedRow> {
  const now = platform.clock.now();
  const verdict = note ? 'changes_requested' : 'approved';
  checkVersion(before, version);
  // Ignore a repeat of the same verdict, as after a lost reply.
  if (approvalOf(company, before) === verdict && before.verdictNote === note) return before;
  checkNotReleased(before);

  const decision = { verdictVersion: version, verdictNote: note, verdictBy: client.userId, verdictAt: now };
  const post = await update(platform, before, { ...decision, verdict });
  const data = { composedId: post.id, title: titleOfComposed(post), isApproved: !note };
  await recordEvent(platform, socialPostJudged, { companyId: company.id }, data);
  await (note ? passOnNote : announceApproval)(platform, { post, company }, client);
  return isDue({ post, company }, now) ? releaseOrHold(platform, { post, company }) : post;
}
