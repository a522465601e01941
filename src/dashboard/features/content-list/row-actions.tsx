import { Ellipsis, Pencil, Trash } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { Action } from '../../../api/content-types.ts';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Confirm } from '../../ui/confirm.tsx';
import { Menu, type MenuItem } from '../../ui/menu.tsx';
import { notifyError } from '../../ui/toast.tsx';
import { ACTION_LOOKS, actionsFrom, deleteItems, moveItems, STATUS_LOOKS } from '../items/lifecycle.ts';
import { editorPath } from '../items/paths.ts';

/** The item's next step as a button, and the rest in a menu. */
export function RowActions({ item }: { item: ItemSummary }): ReactNode {
  const [busy, setBusy] = useState(false);
  const [isDeleting, setDeleting] = useState(false);
  const { next } = STATUS_LOOKS[item.status];

  function move(action: Action): void {
    setBusy(true);
    moveItems([item], action)
      .catch(notifyError)
      .finally(() => setBusy(false));
  }

  const items: MenuItem[] = [
    { label: 'Edit', icon: Pencil, onSelect: () => navigate(editorPath(item.type, item.id)) },
    ...actionsFrom(item.status)
      .filter((action) => action !== next)
      .map((action) => ({ ...ACTION_LOOKS[action], onSelect: () => move(action) })),
  ];
  if (item.status === 'archived')
    items.push({ label: 'Delete', icon: Trash, danger: true, onSelect: () => setDeleting(true) });

  return (
    <>
      {next && (
        <Button icon={ACTION_LOOKS[next].icon} busy={busy} onClick={() => move(next)}>
          {ACTION_LOOKS[next].label}
        </Button>
      )}
      <Menu
        label="Actions"
        items={items}
        trigger={(props) => <IconButton icon={Ellipsis} label={`More actions for ${item.title}`} {...props} />}
      />
      {isDeleting && (
        <Confirm
          title="Delete for good?"
          action="Delete"
          onConfirm={() => deleteItems([item])}
          onClose={() => setDeleting(false)}
        >
          “{item.title}” and its image will be deleted. This cannot be undone.
        </Confirm>
      )}
    </>
  );
}
