import type { ContentType, Status } from '../../../api/content-types.ts';
import { defineEvent, type EventType, recordEvent } from '../../platform/events/events.ts';
import type { Platform } from '../../platform/platform.ts';
import type { ItemHead } from './tables.ts';

/** A copy of the item's details, so that the event survives its deletion. */
export interface ItemEvent {
  itemId: string;
  type: ContentType;
  title: string;
  version: number;
  status: Status;
  /** Before its last move. */
  formerStatus: Status | null;
}

export const itemCreated = defineEvent<ItemEvent>('item.created');
export const itemEdited = defineEvent<ItemEvent>('item.edited');
/** The item's status changed. */
export const itemMoved = defineEvent<ItemEvent>('item.moved');
/** Someone pinned or planned the item, or took that back. */
export const itemRescheduled = defineEvent<ItemEvent>('item.rescheduled');
export const itemHeld = defineEvent<ItemEvent>('item.held');
export const itemResumed = defineEvent<ItemEvent>('item.resumed');
/** Someone gave the item another place in the queue. */
export const itemReordered = defineEvent<ItemEvent>('item.reordered');
/** In the log of the company that it came from. The other is not named, since the reader may not have it. */
export const itemCopied = defineEvent<ItemEvent>('item.copied');
export const itemDeleted = defineEvent<ItemEvent>('item.deleted');
export const itemApproved = defineEvent<ItemEvent>('item.approved');
export const changesRequested = defineEvent<ItemEvent>('item.changes-requested');
/** The queue has published these by itself, in this order. */
export const queueReleased = defineEvent<{ itemIds: string[] }>('queue.released');

export function recordItemEvent(platform: Platform, event: EventType<ItemEvent>, item: ItemHead): Promise<void> {
  const { id: itemId, companyId, type, title, version, status, formerStatus } = item;
  return recordEvent(platform, event, { companyId }, { itemId, type, title, version, status, formerStatus });
}
