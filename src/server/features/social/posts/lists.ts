import { and, desc, eq, getTableColumns, inArray, isNull, or, type SQL } from 'drizzle-orm';
import type { Platform } from '../../../platform/platform.ts';
import { type ItemHead, items } from '../../content/index.ts';
import { titleOfComposed } from '../composed/texts.ts';
import { type ComposedRow, composedPosts, type PostRow, posts } from '../tables.ts';

export interface ListedRow extends PostRow {
  item: Pick<ItemHead, 'type' | 'title' | 'status' | 'liveSince'> | null;
  composed: Pick<ComposedRow, 'text' | 'texts'> | null;
}

export const MAY_BE_UP: PostRow['status'][] = ['posted', 'sending', 'unknown'];

/** The posts that an item's release or its captions made, and not those that repeat it. */
export function firstPostsOf(itemIds: string[]): SQL | undefined {
  return and(inArray(posts.itemId, itemIds), isNull(posts.composedId));
}

export function listPosts({ db }: Platform, condition: SQL | undefined): Promise<ListedRow[]> {
  const { type, title, status, liveSince } = items;
  const { text, texts } = composedPosts;
  return db
    .select({ ...getTableColumns(posts), item: { type, title, status, liveSince }, composed: { text, texts } })
    .from(posts)
    .leftJoin(items, eq(items.id, posts.itemId))
    .leftJoin(composedPosts, eq(composedPosts.id, posts.composedId))
    .where(condition)
    .orderBy(desc(posts.publishedOn), posts.network, posts.accountName, posts.id);
}

export function titleOf({ item, composed }: ListedRow): string {
  return item?.title ?? (composed ? titleOfComposed(composed) : '');
}

/** Posts that need a person's attention. Failed ones drop out when the item is unpublished; unknown ones stay. */
export function troubledPosts(platform: Platform, companyIds: string[]): Promise<ListedRow[]> {
  const hasFailed = and(eq(posts.status, 'failed'), or(isNull(posts.itemId), eq(items.status, 'stream')));
  const isUnsettled = and(eq(posts.status, 'unknown'), or(isNull(posts.dueAt), eq(posts.isUnwanted, true)));
  const isStuck = and(eq(posts.status, 'posted'), eq(posts.isUnwanted, true), isNull(posts.dueAt));
  return listPosts(platform, and(inArray(posts.companyId, companyIds), or(hasFailed, isUnsettled, isStuck)));
}

export function postsStillUp(platform: Platform, companyId: string, itemIds?: string[]): Promise<ListedRow[]> {
  const asked = and(eq(posts.companyId, companyId), itemIds && inArray(posts.itemId, itemIds));
  return listPosts(platform, and(asked, inArray(posts.status, MAY_BE_UP)));
}
