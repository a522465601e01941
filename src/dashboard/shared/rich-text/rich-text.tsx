import { type Editor, EditorContent } from '@tiptap/react';
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useCompany } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { useReadersLanguage } from '../../data/use-readers-language.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { FieldNote } from '../../ui/fields/field.tsx';
import { useBrandStyle } from '../prose/prose.tsx';
import { BODY_BLOCKS } from './blocks/insertable.ts';
import type { Field, Host, Insertable } from './field.ts';
import { Footer } from './footer.tsx';
import { editLink } from './links/edit-link.ts';
import { BlockHandle } from './menus/block-handle.tsx';
import { toggleFormat } from './menus/text-tools.ts';
import { CursorToolbar } from './menus/toolbar.tsx';
import { useInsertMenu } from './menus/use-insert-menu.tsx';
import type { Rewrite } from './rewriting/rewrite-dialog.tsx';
import styles from './rich-text.module.css';
import { useBodyEditor } from './use-body-editor.ts';
import { useFocusWithin } from './use-focus-within.ts';
import { usePassages } from './use-passages.ts';

interface RichTextProps {
  label: string;
  /** HTML. */
  value: string;
  onChange: (html: string) => void;
  error?: string;
  /** What `/` offers. */
  blocks?: Insertable[];
  /** Absent where no model is set. */
  rewrite?: Rewrite;
  isMail?: boolean;
  /** Tools that always show, above the text. */
  header?: (field: Field) => ReactNode;
}

/** With Ctrl or ⌘, besides those that tiptap has. */
const COMMANDS: Record<string, (field: Field) => void> = {
  k: editLink,
  '.': ({ editor }) => toggleFormat(editor, 'superscript'),
  ',': ({ editor }) => toggleFormat(editor, 'subscript'),
};

/** A body to write, in the stream's typography. It is heavy: import it only from screens that load on demand. */
export function RichText({ label, value, onChange, isMail, ...rest }: RichTextProps): ReactNode {
  const helpId = useId();
  const [notices, setNotices] = useState<string[]>([]);
  const host: Host = {
    companyName: useCompany().company_name,
    isMail,
    tell: (more) => setNotices((told) => [...new Set([...told, ...more])]),
  };
  const attributes = {
    role: 'textbox',
    'aria-multiline': 'true',
    'aria-label': label,
    'aria-describedby': helpId,
    class: `prose ${styles.text}`,
  };
  const editor = useBodyEditor({ host, attributes, value, onChange });

  return (
    editor && (
      <Body {...rest} editor={editor} host={host}>
        <p id={helpId} hidden>
          {t(
            'Type / to insert a block. Alt+F10 reaches the tools for the selection, and Escape returns. Alt+Shift with the up or down arrow moves a block.',
          )}
        </p>
        <Notice tone="warning" actions={<Button onClick={() => setNotices([])}>{t('Dismiss')}</Button>}>
          {notices.join(' ')}
        </Notice>
      </Body>
    )
  );
}

interface BodyProps extends Pick<RichTextProps, 'error' | 'blocks' | 'rewrite' | 'header'> {
  editor: Editor;
  host: Host;
  /** Shown at the foot. */
  children: ReactNode;
}

function Body({ editor, host, error, blocks = BODY_BLOCKS, rewrite, header, children }: BodyProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const [dialog, setDialog] = useState<ReactNode>();
  const hasFocus = useFocusWithin(root);

  function closeDialog(): void {
    // Nothing behind an open dialog can take the focus.
    flushSync(() => setDialog(undefined));
    editor.view.focus();
  }
  const forReaders = useReadersLanguage();
  const field: Field = { ...host, editor, forReaders, open: (render) => setDialog(render(closeDialog)) };
  const commentTools = usePassages(editor);
  const insertMenu = useInsertMenu(field, blocks);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, altKey, shiftKey, target } = event;
    const command = (event.ctrlKey || event.metaKey) && !altKey && !shiftKey && COMMANDS[key];
    if (target !== editor.view.dom) {
      if (key === 'Escape' && !event.defaultPrevented) editor.view.focus();
    } else if (command) {
      event.preventDefault();
      command(field);
    } else if (altKey && key === 'F10') root.current?.querySelector<HTMLElement>('button:enabled')?.focus();
    else insertMenu.onKeyDown(event);
  }

  return (
    <>
      {header?.(field)}
      <div ref={root} className={styles.field} style={useBrandStyle()} onKeyDownCapture={onKeyDown}>
        <FieldNote error={error} />
        <div className="prose-frame">
          <EditorContent editor={editor} />
        </div>
        {hasFocus && (insertMenu.menu || <CursorToolbar {...{ field, rewrite, commentTools }} />)}
        <Footer editor={editor} handle={<BlockHandle field={field} onInsert={insertMenu.openAfter} />}>
          {children}
        </Footer>
      </div>
      {dialog}
    </>
  );
}
