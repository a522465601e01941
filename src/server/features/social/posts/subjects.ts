import { eq } from 'drizzle-orm';
import type { Platform } from '../../../platform/platform.ts';
import { companies, visibleTypes } from '../../companies/index.ts';
import { headColumns, type ItemHead, items } from '../../content/index.ts';
import type { PostRow } from '../tables.ts';
import type { Subject } from './message.ts';

export async function subjectOf({ db }: Platform, { itemId }: Pick<PostRow, 'itemId'>): Promise<Subject | undefined> {
  if (!itemId) return undefined;
  const [subject] = await db
    .select({ item: headColumns, company: companies })
    .from(items)
    .innerJoin(companies, eq(companies.id, items.companyId))
    .where(eq(items.id, itemId));
  return subject;
}

/** Whether a link to the item leads anywhere. */
export function isPublic({ item, company }: Subject): boolean {
  return item.status === 'stream' && visibleTypes(company).includes(item.type);
}

/** False once the item has left the stream, even if it has been published anew since. */
export function isCurrent(post: PostRow, item: Pick<ItemHead, 'status' | 'liveSince'>): boolean {
  return item.status === 'stream' && item.liveSince?.getTime() === post.publishedOn?.getTime();
}

/** A waiting post counts as cancelled once its item has gone, though the worker cancels it only when it comes due. */
export function statusOf(post: PostRow & { item: Pick<ItemHead, 'status' | 'liveSince'> | null }): PostRow['status'] {
  return post.status === 'waiting' && post.item && !isCurrent(post, post.item) ? 'cancelled' : post.status;
}
