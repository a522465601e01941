import { Archive, Inbox, ListPlus, type LucideIcon, Send } from 'lucide-react';
import { ACTIONS, type Action, actions, type Status } from '../../../api/content-types.ts';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { msg } from '../../../api/messages.ts';
import type { Powers } from '../../data/powers.ts';
import type { Tone } from '../../ui/display/badge.tsx';

export const ACTION_DISPLAY: Record<Action, { label: string; done: string; icon: LucideIcon }> = {
  queue: { label: 'Queue', done: 'Queued', icon: ListPlus },
  publish_to_stream: { label: 'Publish', done: 'Published', icon: Send },
  pool: { label: 'Back to pool', done: 'Returned to the pool:', icon: Inbox },
  archive: { label: 'Archive', done: 'Archived', icon: Archive },
};

export const STATUS_DISPLAY: Record<Status, { label: string; tone: Tone; list: string; next?: Action }> = {
  pool: { label: 'In pool', tone: 'neutral', list: '/admin/pool', next: 'queue' },
  queue: { label: msg('Queued'), tone: 'warning', list: '/admin/queue', next: 'publish_to_stream' },
  stream: { label: msg('Live'), tone: 'success', list: '/admin/stream' },
  archived: { label: msg('Archived'), tone: 'neutral', list: '/admin/archive', next: 'pool' },
};

/** The actions that would change an item's status. An outline cannot go out until it is written. */
export function actionsFor(
  { status, is_outline }: Pick<ItemSummary, 'status' | 'is_outline'>,
  { mayPublish }: Powers,
): Action[] {
  if (!mayPublish && (status === 'queue' || status === 'stream')) return [];
  const possible: Action[] = is_outline || !mayPublish ? ['pool', 'archive'] : actions;
  return possible.filter((action) => ACTIONS[action] !== status);
}

/** Resolves to false if the user cancels. */
export type MoveItems = (items: ItemSummary[], action: Action) => Promise<boolean>;
