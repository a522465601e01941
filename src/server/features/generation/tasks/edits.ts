import { createHash } from 'node:crypto';
import type { GuidePage } from '../../../../api/contract/item.ts';
import type { Platform } from '../../../platform/platform.ts';
import { currentItem } from '../../content/find.ts';
import { type PageAddress, type PageText, withPageEdited } from '../../content/guide-pages.ts';
import type { ItemRow } from '../../content/tables.ts';
import { editItem } from '../../content/write.ts';
import type { RunRow } from '../tables.ts';
import type { Edit, Result, Target, Work } from './task.ts';

export function everyPage(pages: GuidePage[]): (PageText & { address: PageAddress })[] {
  return pages.flatMap(({ page_id, sub_pages, ...page }) => [
    { ...page, address: { page_id } },
    ...sub_pages.map(({ sub_page_id, ...text }) => ({ ...text, address: { page_id, sub_page_id } })),
  ]);
}

export function findPage({ pages }: ItemRow, { page_id, sub_page_id }: PageAddress): PageText | undefined {
  return everyPage(pages).find(({ address }) => address.page_id === page_id && address.sub_page_id === sub_page_id);
}

export function basisOf(item: ItemRow, target: Target): string {
  const parts = {
    text: [item.title, item.description, item.content, item.captions],
    image: [item.image?.folder, item.imageDescription],
    pages: item.pages,
  };
  const part = typeof target === 'string' ? parts[target] : [findPage(item, target)?.content];
  return createHash('sha256').update(JSON.stringify(part)).digest('base64url');
}

export function itemOf({ platform, run }: { platform: Platform; run: RunRow }): Promise<ItemRow> {
  return currentItem(platform, run.itemId ?? '');
}

/** Saves a result, unless it would replace a person's newer work or reach visitors unasked. */
export async function offerEdit(work: Work, basis: string, edit: Edit): Promise<Result> {
  const { platform, run } = work;
  const item = await itemOf(work);
  const wentLive = item.status === 'stream' && !run.wasLive;
  if (wentLive || basisOf(item, edit.target) !== basis) return { held: edit };
  await applyEdit(platform, item, edit, run.requestedBy);
  return {};
}

export async function applyEdit(
  platform: Platform,
  item: ItemRow,
  { target, changes }: Edit,
  authorId: string | null,
): Promise<void> {
  if (typeof target === 'string') await editItem(platform, item, changes, { authorId });
  else if (findPage(item, target)) {
    const { content, ...rest } = changes;
    await editItem(platform, item, { ...rest, pages: withPageEdited(item.pages, target, { content }) }, { authorId });
  }
}
