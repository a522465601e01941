import { and, eq } from 'drizzle-orm';
import { only } from '../../../platform/database/database.ts';
import type { Platform } from '../../../platform/platform.ts';
import { sha256 } from '../../../platform/security/hashes.ts';
import { isWriter } from '../../accounts/index.ts';
import {
  type Changes,
  currentItem,
  editItem,
  everyPage,
  type ItemRow,
  type PageAddress,
  type PageText,
  withPageEdited,
} from '../../content/index.ts';
import { type RunRow, runs, steps } from '../tables.ts';
import type { Edit, Result, Target, Work } from './task.ts';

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
  return sha256(JSON.stringify(part));
}

export function itemOf({ platform, run }: { platform: Platform; run: RunRow }): Promise<ItemRow> {
  return currentItem(platform, run.itemId ?? '');
}

/** Saves a result, unless it would replace a person's newer work or reach visitors unasked. */
export async function offerEdit(work: Work, basis: string, edit: Edit): Promise<Result> {
  const { platform, run } = work;
  const item = await itemOf(work);
  const wentLive = item.status === 'stream' && !run.wasLive;
  const leftWriter = item.status !== 'pool' && (await isWriter(platform, run.requestedBy));
  if (wentLive || leftWriter || basisOf(item, edit.target) !== basis) return { held: edit };
  await keepUndoHarmless(work, item);
  await applyEdit(platform, item, edit, run.requestedBy);
  return {};
}

/** Moves or clears the run's Undo version if a person saved meanwhile, so that Undo cannot discard their edit. */
async function keepUndoHarmless({ platform: { db }, run }: Work, { version }: ItemRow): Promise<void> {
  const ofRun = eq(runs.id, run.id);
  const { fromVersion } = only(await db.select().from(runs).where(ofRun));
  const ownSaves = await db.$count(steps, and(eq(steps.runId, run.id), eq(steps.state, 'done')));
  if (fromVersion === null || version <= fromVersion + ownSaves) return;
  await db
    .update(runs)
    .set({ fromVersion: ownSaves === 0 ? version : null })
    .where(ofRun);
}

/** An edit as changes to the whole item. There are none if its page has been deleted since. */
export function changesOf(item: ItemRow, { target, changes }: Edit): Changes | undefined {
  if (typeof target === 'string') return changes;
  const { content, ...rest } = changes;
  return findPage(item, target) && { ...rest, pages: withPageEdited(item.pages, target, { content }) };
}

export async function applyEdit(platform: Platform, item: ItemRow, edit: Edit, authorId: string | null): Promise<void> {
  const changes = changesOf(item, edit);
  if (changes) await editItem(platform, item, changes, { authorId });
}
