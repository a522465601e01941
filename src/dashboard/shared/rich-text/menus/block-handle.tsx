import { NodeSelection, Selection } from '@tiptap/pm/state';
import { ArrowDown, ArrowUp, Copy, GripVertical, Hash, Plus, Trash } from 'lucide-react';
import { type DragEvent, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { isA } from '../../../../api/document/schema.ts';
import { t } from '../../../data/language.ts';
import { IconButton } from '../../../ui/buttons/button.tsx';
import { Menu } from '../../../ui/overlays/menu.tsx';
import { deleteBlock } from '../blocks/block-tools.ts';
import { editAnchor } from '../blocks/settings.ts';
import type { Field } from '../field.ts';
import { moveBlock } from '../model/moving.ts';
import type { Placed } from '../model/nodes.ts';
import styles from './menus.module.css';

/** The block under the mouse, until the writer types or moves the cursor. Then it is the one at the cursor. */
function useBlockInHand({ editor }: Field): Placed | undefined {
  const [hovered, setHovered] = useState<number>();
  useEffect(() => {
    const { dom } = editor.view;
    function hover({ pointerType, clientY }: PointerEvent): void {
      const isBusy = document.querySelector('[role=menu]');
      if (pointerType !== 'mouse' || isBusy) return;
      const { left, width } = dom.getBoundingClientRect();
      const place = editor.view.posAtCoords({ left: left + width / 2, top: clientY });
      if (place && place.inside >= 0) setHovered(editor.state.doc.resolve(place.inside).index(0));
    }
    const forget = (): void => setHovered(undefined);
    dom.addEventListener('pointermove', hover);
    editor.on('selectionUpdate', forget).on('update', forget);
    return () => {
      dom.removeEventListener('pointermove', hover);
      editor.off('selectionUpdate', forget).off('update', forget);
    };
  }, [editor]);

  const { doc, selection } = editor.state;
  const index = hovered ?? selection.$from.index(0);
  const node = doc.maybeChild(index);
  return node && !isA(node, 'footnotes') ? { node, pos: doc.resolve(0).posAtIndex(index) } : undefined;
}

/** Beside a block, or below the text where there is no room: a button that inserts, and a handle with a menu. */
export function BlockHandle({ field, onInsert }: { field: Field; onInsert(after: Placed): void }): ReactNode {
  const { editor } = field;
  const block = useBlockInHand(field);
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = block && editor.view.nodeDOM(block.pos);
    if (!(element instanceof HTMLElement)) return;
    const { top, height } = element.getBoundingClientRect();
    const firstLine = Math.min(height, Number.parseFloat(getComputedStyle(element).lineHeight) || height);
    ref.current?.style.setProperty('--top', `${top + firstLine / 2 - editor.view.dom.getBoundingClientRect().top}px`);
  });
  if (!block) return null;
  const { node, pos } = block;

  function drag({ dataTransfer }: DragEvent): void {
    const selection = NodeSelection.create(editor.state.doc, pos);
    editor.view.dispatch(editor.state.tr.setSelection(selection));
    editor.view.dragging = { slice: selection.content(), move: true };
    dataTransfer.effectAllowed = 'move';
    dataTransfer.setData('text/plain', node.textContent);
    dataTransfer.setDragImage(editor.view.nodeDOM(pos) as Element, 0, 0);
  }

  const inBlock = (run: () => unknown) => (): void => {
    editor.view.dispatch(editor.state.tr.setSelection(Selection.near(editor.state.doc.resolve(pos))));
    editor.view.focus();
    run();
  };
  const duplicate = (): void =>
    editor.view.dispatch(editor.state.tr.insert(pos + node.nodeSize, node).setMeta('preventAutolink', true));

  return (
    <div ref={ref} className={styles.handle}>
      <IconButton icon={Plus} label={t('Insert a block')} onClick={() => onInsert(block)} />
      <Menu
        label={t('Block')}
        align="start"
        items={[
          { label: t('Move up'), icon: ArrowUp, onSelect: inBlock(() => moveBlock(editor, -1, [block])) },
          { label: t('Move down'), icon: ArrowDown, onSelect: inBlock(() => moveBlock(editor, 1, [block])) },
          { label: t('Duplicate'), icon: Copy, onSelect: inBlock(duplicate) },
          { label: t('Anchor…'), icon: Hash, onSelect: inBlock(() => editAnchor(field, block)) },
          { label: t('Delete'), icon: Trash, danger: true, onSelect: inBlock(() => deleteBlock(field, block)) },
        ]}
        trigger={(props) => (
          <IconButton
            icon={GripVertical}
            label={t('Move or change this block')}
            draggable
            onDragStart={drag}
            onDragEnd={() => Object.assign(editor.view, { dragging: null })}
            {...props}
          />
        )}
      />
    </div>
  );
}
