import type { ReactNode } from 'react';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { Confirm } from '../../ui/confirm.tsx';
import { deleteItems, nameOf } from '../items/lifecycle.ts';

export function DeleteItems({ items, onClose }: { items: ItemSummary[]; onClose: () => void }): ReactNode {
  return (
    <Confirm title="Delete for good?" action="Delete" onConfirm={() => deleteItems(items)} onClose={onClose}>
      This deletes {nameOf(items)} with every earlier version. It cannot be undone.
    </Confirm>
  );
}
