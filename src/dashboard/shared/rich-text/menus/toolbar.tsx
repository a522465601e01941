import { NodeSelection } from '@tiptap/pm/state';
import { CellSelection } from '@tiptap/pm/tables';
import { posToDOMRect } from '@tiptap/react';
import type { ComponentProps, ReactNode } from 'react';
import { isA } from '../../../../api/document/schema.ts';
import { t } from '../../../data/language.ts';
import { Button, IconButton } from '../../../ui/buttons/button.tsx';
import { Menu } from '../../../ui/overlays/menu.tsx';
import { blockToolsOf } from '../blocks/block-tools.ts';
import type { Field, Tool } from '../field.ts';
import { type Rewrite, rewriteTools } from '../rewriting/rewrite-dialog.tsx';
import { Floating } from './floating.tsx';
import styles from './menus.module.css';
import { linkTools, textTools } from './text-tools.ts';
import { useArrowKeys } from './use-arrow-keys.ts';

interface CursorToolbarProps {
  field: Field;
  rewrite?: Rewrite;
  commentTools: Tool[];
}

/** The tools for whatever is at the cursor: selected text, a link, or a block that has settings. */
export function CursorToolbar({ field, rewrite, commentTools }: CursorToolbarProps): ReactNode {
  const { editor } = field;
  const { selection } = editor.state;
  const { from, to, empty, $from } = selection;
  const isText = !(empty || selection instanceof NodeSelection || selection instanceof CellSelection);
  const atText = (): DOMRect => posToDOMRect(editor.view, from, to);

  if (isText && !isA($from.parent, 'codeBlock', 'button')) {
    // A phone puts its own menu above the selection.
    const placement = matchMedia('(pointer: coarse)').matches ? 'bottom' : 'top';
    const tools = [...textTools(field), ...commentTools, ...rewriteTools(field, rewrite)];
    return (
      <Floating placement={placement} at={atText}>
        <Toolbar label={t('Formatting')} field={field} tools={tools} />
      </Floating>
    );
  }
  if (empty && editor.isActive('link')) {
    return (
      <Floating placement="bottom" at={atText}>
        <Toolbar label={t('This link')} field={field} tools={linkTools(field)} />
      </Floating>
    );
  }
  const block = blockToolsOf(field);
  const element = block && editor.view.nodeDOM(block.pos);
  if (!block || !(element instanceof Element)) return null;
  return (
    <Floating
      isSticky
      placement={element.closest('.gallery') ? 'top' : 'top-end'}
      at={() => element.getBoundingClientRect()}
    >
      <Toolbar label={t('This block')} field={field} tools={block.tools} />
    </Floating>
  );
}

function Toolbar({ label, field, tools }: { label: string; field: Field; tools: Tool[] }): ReactNode {
  // A dialog that the tool opens takes the focus from there.
  const inText = (run?: () => void) => (): void => {
    field.editor.view.focus();
    run?.();
  };
  return (
    <div
      className={styles.toolbar}
      role="toolbar"
      aria-label={label}
      {...useArrowKeys()}
      onMouseDown={(event) => event.preventDefault()}
    >
      {tools.map((tool) =>
        tool.menu ? (
          <Menu
            key={tool.label}
            label={tool.label}
            align="start"
            items={tool.menu.map((item) => ({ ...item, onSelect: inText(item.onSelect) }))}
            trigger={(props) => <ToolButton tool={tool} {...props} />}
          />
        ) : (
          <ToolButton key={tool.label} tool={tool} aria-pressed={tool.isPressed} onClick={inText(tool.run)} />
        ),
      )}
    </div>
  );
}

function ToolButton({
  tool: { label, icon, isNamed },
  ...props
}: { tool: Tool } & ComponentProps<'button'>): ReactNode {
  if (!isNamed) return <IconButton label={label} icon={icon} {...props} />;
  return (
    <Button variant="ghost" icon={icon} {...props}>
      <span className="truncate">{label}</span>
    </Button>
  );
}
