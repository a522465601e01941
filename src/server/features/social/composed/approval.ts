import type { SocialPost } from '../../../../api/contract/social-posts.ts';
import { type Company, streamingOf } from '../../companies/index.ts';
import type { ComposedRow } from '../tables.ts';

export function approvalOf(
  company: Company,
  { version, verdict, verdictVersion }: ComposedRow,
): SocialPost['approval'] {
  if (verdict && verdictVersion === version) return verdict;
  return streamingOf(company).approval_required ? 'needed' : 'not_needed';
}

/** A request for changes counts also where approval is not required. */
export function lacksApproval(company: Company, post: ComposedRow): boolean {
  return ['needed', 'changes_requested'].includes(approvalOf(company, post));
}
