import type { EditorState, Transaction } from '@tiptap/pm/state';
import { posToDOMRect } from '@tiptap/react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useState } from 'react';
import { isA } from '../../../../api/document/schema.ts';
import { t } from '../../../data/language.ts';
import type { Field, Insertable } from '../field.ts';
import { type Placed, writeOnAt } from '../model/nodes.ts';
import { Floating } from './floating.tsx';
import { OptionList, useActiveOption } from './option-list.tsx';

interface InsertMenu {
  menu: ReactNode;
  /** Must see a key before the editor does. */
  onKeyDown(event: KeyboardEvent): void;
  /** Opens it on an empty line after `block`, as typing `/` there would. */
  openAfter(block: Placed): void;
}

/** The slash before the cursor, and what has been typed since. */
function slashIn({ selection: { $from, empty } }: EditorState): { from: number; query: string } | undefined {
  if (!empty || !isA($from.parent, 'paragraph')) return undefined;
  const query = /(?:^|\s)\/((?:[\p{L}\d][\p{L}\d ]{0,24})?)$/u.exec(
    $from.parent.textBetween(0, $from.parentOffset, '', '\0'),
  )?.[1];
  return query === undefined ? undefined : { from: $from.pos - query.length - 1, query };
}

/** Its English name still finds it. */
function inReadersLanguage(block: Insertable): Insertable {
  const { label, hint, keywords = '' } = block;
  return { ...block, label: t(label), hint: t(hint), keywords: `${keywords} ${label}` };
}

function matching(blocks: Insertable[], query: string): Insertable[] {
  const wanted = ` ${query.trim().toLowerCase()}`;
  const has = (words = ''): boolean => ` ${words.toLowerCase()}`.includes(wanted);
  return [...new Set([...blocks.filter(({ label }) => has(label)), ...blocks.filter(({ keywords }) => has(keywords))])];
}

export function useInsertMenu(field: Field, blocks: Insertable[]): InsertMenu {
  const { editor } = field;
  const id = useId();
  const [opened, setOpened] = useState<{ from: number; byButton?: boolean }>();

  // Only a slash that was just typed opens it, not one that the cursor passes.
  useEffect(() => {
    function follow({ transaction }: { transaction: Transaction }): void {
      const typed = slashIn(editor.state);
      const isNew = typed?.query === '' && transaction.doc.content.size === transaction.before.content.size + 1;
      setOpened((open) => (open?.from === typed?.from ? open : isNew ? { from: typed.from } : undefined));
    }
    editor.on('transaction', follow);
    return () => void editor.off('transaction', follow);
  }, [editor]);

  const slash = opened && editor.isFocused ? slashIn(editor.state) : undefined;
  const options = slash ? matching(blocks.map(inReadersLanguage), slash.query) : [];
  const removeSlash = (): void =>
    void (slash && editor.commands.deleteRange({ from: slash.from, to: editor.state.selection.to }));

  function pick(index: number): void {
    removeSlash();
    options[index]?.insert(field);
  }
  const query = `${slash?.from} ${slash?.query}`;
  const { active, onKeyDown, inputProps } = useActiveOption({ id, count: options.length, query, first: 0, pick });

  useEffect(() => {
    if (editor.isDestroyed) return;
    for (const [name, value] of Object.entries(inputProps)) {
      if (value) editor.view.dom.setAttribute(name, value);
      else editor.view.dom.removeAttribute(name);
    }
  });

  return {
    menu: slash && options.length > 0 && (
      <Floating placement="bottom-start" at={() => posToDOMRect(editor.view, slash.from, slash.from)}>
        <OptionList {...{ id, options, active, pick }} label={t('Insert')} />
      </Floating>
    ),
    onKeyDown(event) {
      if (event.key !== 'Escape' || !slash) return onKeyDown(event);
      event.preventDefault();
      if (opened?.byButton) removeSlash();
      setOpened(undefined);
    },
    openAfter({ node, pos }) {
      const isEmptyLine = isA(node, 'paragraph') && node.childCount === 0;
      const tr = writeOnAt(editor.state.tr, isEmptyLine ? pos : pos + node.nodeSize);
      editor.view.dispatch(tr.insertText('/'));
      editor.view.focus();
      setOpened({ from: editor.state.selection.from - 1, byButton: true });
    },
  };
}
