import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { ACTIONS, type Action } from '../../../api/content-types.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Menu } from '../../ui/menu.tsx';
import { ACTION_LOOKS, actionsFrom, STATUS_LOOKS } from '../items/lifecycle.ts';
import type { ItemEditor } from './use-item-editor.ts';

export function EditorActions({ editor }: { editor: ItemEditor }): ReactNode {
  const [, navigate] = useLocation();
  const { item, form, isChanged, save } = editor;
  const status = item?.status ?? 'pool';
  const isLive = status === 'stream';
  const forward: Action[] = isLive ? [] : status === 'queue' ? ['publish_to_stream'] : ['queue', 'publish_to_stream'];
  const others = actionsFrom(status).filter((action) => !forward.includes(action));

  // All dates, or an older item would seem to have vanished.
  const move = (action: Action): void =>
    editor.move(action, () => navigate(`${STATUS_LOOKS[ACTIONS[action]].list}?date=all`));

  return (
    <>
      {isLive ? (
        <Button variant="primary" busy={form.busy || !isChanged} onClick={save}>
          Update live
        </Button>
      ) : (
        <Button busy={form.busy} onClick={save}>
          Save
        </Button>
      )}
      {forward.map((action) => (
        <Button
          key={action}
          variant={action === 'publish_to_stream' ? 'primary' : 'secondary'}
          icon={ACTION_LOOKS[action].icon}
          busy={form.busy}
          onClick={() => move(action)}
        >
          {ACTION_LOOKS[action].label}
        </Button>
      ))}
      <Menu
        label="Actions"
        items={others.map((action) => ({ ...ACTION_LOOKS[action], onSelect: () => move(action) }))}
        trigger={(props) => <IconButton icon={Ellipsis} label="More actions" {...props} busy={form.busy || !item} />}
      />
    </>
  );
}
