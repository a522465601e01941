import type { Confirmation } from '../../../api/contract/errors.ts';
import { NETWORKS } from '../../../api/networks.ts';
import { isConfirmed, keyOf, Unconfirmed } from '../../http/warnings.ts';
import type { Platform } from '../../platform/platform.ts';
import { postsStillUp, titleOf } from '../social/index.ts';

/**
 * Asks for confirmation if posts are still up, since they cannot be taken down after the deletion. Without `itemIds`,
 * checks the whole company.
 */
export async function confirmLeftPosts(
  platform: Platform,
  { companyId, itemIds }: { companyId: string; itemIds?: string[] },
  confirmation: Confirmation,
): Promise<void> {
  const warnings = (await postsStillUp(platform, companyId, itemIds)).map((post) => ({
    key: keyOf(post.id),
    text: `“${titleOf(post)}” ${post.status === 'posted' ? 'is still' : 'may still be'} on ${NETWORKS[post.network].label}.`,
  }));
  if (!isConfirmed(warnings, confirmation)) throw new Unconfirmed('posts_still_up', warnings);
}
