import type { Action } from '../../../api/content-types.ts';
import { ACTIONS, actions, CONTENT_TYPES } from '../../../api/content-types.ts';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { insist } from '../../data/insist.ts';
import { api } from '../../data/session.ts';
import { reload } from '../../data/use-api.ts';
import { notify, warn } from '../../ui/feedback/toast.tsx';
import { batchOf } from './calls.ts';
import { confirmingWarnings } from './confirm-warnings.ts';
import { nameOf } from './describe.ts';
import { ACTION_DISPLAY } from './lifecycle.ts';

/** Moves items of one company, and offers to put each back where it was. Returns nothing if the user cancels. */
export async function requestMove(items: ItemSummary[], action: Action): Promise<ItemSummary[] | undefined> {
  const moved = await confirmingWarnings(async (accept) => {
    const body = { ...batchOf(items), action, accept };
    return (await insist(() => api('POST articles/batch', { body }))).items;
  }, 'Publish');
  if (!moved) return undefined;
  notify(`${ACTION_DISPLAY[action].done} ${nameOf(items)}`, { undo: () => putBack(items) });
  warnIfHidden(moved);
  return moved;
}

function warnIfHidden(moved: ItemSummary[]): void {
  const hidden = moved.find(({ status, is_hidden }) => is_hidden && (status === 'stream' || status === 'queue'));
  if (hidden) warn(`${CONTENT_TYPES[hidden.type].plural} are switched off under Plugin, so no visitor sees them.`);
}

async function putBack(items: ItemSummary[]): Promise<void> {
  for (const action of actions) {
    const cameFromThere = items.filter((item) => item.status === ACTIONS[action]);
    if (cameFromThere.length)
      await api('POST articles/batch', { body: { ...batchOf(cameFromThere), action, undo: true } });
  }
  await reload();
}
