import { eq } from 'drizzle-orm';
import type { Platform } from '../../../platform/platform.ts';
import { companies, visibleTypes } from '../../companies/index.ts';
import { headColumns, type ItemHead, items } from '../../content/index.ts';
import type { PostRow } from '../tables.ts';
import type { Subject } from './message.ts';

export async function subjectOf({ db }: Platform, { itemId }: PostRow): Promise<Subject | undefined> {
  const [subject] = await db
    .select({ item: headColumns, company: companies })
    .from(items)
    .innerJoin(companies, eq(companies.id, items.companyId))
    .where(eq(items.id, itemId ?? ''));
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

/** The post's subject, as long as the post should still go out. */
export async function liveSubjectOf(platform: Platform, post: PostRow): Promise<Subject | undefined> {
  const subject = await subjectOf(platform, post);
  return subject && isPublic(subject) && isCurrent(post, subject.item) ? subject : undefined;
}
