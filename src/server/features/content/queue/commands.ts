import { and, eq } from 'drizzle-orm';
import { conflict } from '../../../http/errors.ts';
import { recordEvent } from '../../../platform/events/events.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, changeContentOf, withCompanyLock } from '../../companies/index.ts';
import { itemHeld, itemReordered, itemRescheduled, itemResumed, queueReleased, recordItemEvent } from '../events.ts';
import { currentItem } from '../items/find.ts';
import { moveItems } from '../items/lifecycle.ts';
import type { ItemRef } from '../items/write.ts';
import { type ItemHead, type ItemRow, items } from '../tables.ts';
import { releases } from './tables.ts';

/** Runs `work` on the item as it is under the company's lock, provided it is still queued. */
export function changeQueued(
  platform: Platform,
  ref: ItemRef,
  work: (item: ItemRow) => Promise<void>,
): Promise<ItemRow> {
  return changeContentOf(platform, ref.companyId, async () => {
    const item = await currentItem(platform, ref.id);
    if (item.status !== 'queue')
      throw conflict('not_queued', t('“{title}” is no longer in the queue.', { title: item.title }));
    await work(item);
    return currentItem(platform, ref.id);
  });
}

/** Call it inside `changeQueued`. */
export async function moveInQueue(platform: Platform, moved: ItemRow, position: number): Promise<void> {
  const { db } = platform;
  const queue = await db
    .select({ id: items.id, place: items.queuePlace })
    .from(items)
    .where(and(eq(items.companyId, moved.companyId), eq(items.status, 'queue')))
    .orderBy(items.queuePlace, items.id);
  const others = queue.map(({ id }) => id).filter((id) => id !== moved.id);
  const order = others.toSpliced(position - 1, 0, moved.id);
  if (order.every((id, index) => id === queue[index]?.id)) return;
  await recordItemEvent(platform, itemReordered, moved);
  for (const [index, id] of order.entries()) {
    const before = queue[index];
    if (before && before.id !== id) await db.update(items).set({ queuePlace: before.place }).where(eq(items.id, id));
  }
}

/** Call it under the company's lock. */
export async function pinOrHold(
  platform: Platform,
  { id }: ItemRef,
  changes: Partial<Pick<ItemRow, 'pinnedAt' | 'held'>>,
): Promise<void> {
  const { db, clock } = platform;
  const item = await currentItem(platform, id);
  const { pinnedAt = item.pinnedAt, held = item.held } = changes;
  if (pinnedAt?.getTime() !== item.pinnedAt?.getTime()) await recordItemEvent(platform, itemRescheduled, item);
  if (held !== item.held) await recordItemEvent(platform, held ? itemHeld : itemResumed, item);
  await db
    .update(items)
    .set({ ...changes, ...(changes.pinnedAt !== undefined && { plannedFor: null }), readySince: clock.now() })
    .where(eq(items.id, id));
}

/** Sets the time that a draft is meant for. `check` sees the item under the company's lock, and may refuse. */
export function planDraft(
  platform: Platform,
  { id, companyId }: ItemRef,
  plannedFor: Date | null,
  check: (item: ItemRow) => void,
): Promise<ItemRow> {
  return withCompanyLock(platform, companyId, async () => {
    const item = await currentItem(platform, id);
    if (item.status !== 'pool') throw conflict('not_a_draft', `“${item.title}” is no longer in the pool.`);
    check(item);
    await platform.db.update(items).set({ plannedFor }).where(eq(items.id, id));
    if (plannedFor?.getTime() !== item.plannedFor?.getTime()) await recordItemEvent(platform, itemRescheduled, item);
    return { ...item, plannedFor };
  });
}

/** Publishes items whose time has come, each using up one release of its `day`. Call it under the company's lock. */
export async function releaseItems(
  platform: Platform,
  company: Company,
  due: { item: ItemHead; day: string }[],
): Promise<void> {
  if (due.length === 0) return;
  const companyId = company.id;
  for (const { item, day } of due) {
    await moveItems(platform, company, [{ type: item.type, ids: [item.id] }], { to: 'stream' });
    await platform.db.insert(releases).values({ companyId, day });
  }
  await recordEvent(platform, queueReleased, { companyId }, { itemIds: due.map(({ item }) => item.id) });
}
