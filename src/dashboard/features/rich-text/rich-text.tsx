import { Image } from '@tiptap/extension-image';
import { TableKit } from '@tiptap/extension-table';
import { Placeholder } from '@tiptap/extensions';
import { EditorContent, useEditor } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { type ReactNode, useEffect, useRef } from 'react';
import { FieldNote } from '../../ui/field.tsx';
import prose from '../../ui/prose.module.css';
import styles from './rich-text.module.css';
import { Toolbar } from './toolbar.tsx';

interface RichTextProps {
  label: string;
  /** HTML. */
  value: string;
  onChange: (html: string) => void;
  error?: string;
}

const EXTENSIONS = [
  // The item's title is the page's only first-level heading.
  StarterKit.configure({ heading: { levels: [2, 3, 4] }, link: { openOnClick: false, defaultProtocol: 'https' } }),
  TableKit,
  Image,
  Placeholder.configure({ placeholder: 'Start writing…' }),
];

/** A field for formatted text. It is heavy: import it only from screens that load on demand. */
export function RichText({ label, value, onChange, error }: RichTextProps): ReactNode {
  const shown = useRef(value);
  const editor = useEditor({
    extensions: EXTENSIONS,
    content: value,
    editorProps: {
      attributes: {
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': label,
        class: `${prose.prose} ${styles.text}`,
      },
    },
    onUpdate({ editor, transaction }) {
      // The editor tidies its document by itself, which is not the writer's change.
      if (!transaction.docChanged) return;
      shown.current = editor.isEmpty && !editor.isActive('table') ? '' : editor.getHTML();
      onChange(shown.current);
    },
  });

  useEffect(() => {
    if (value === shown.current || editor.isDestroyed) return;
    shown.current = value;
    editor.commands.setContent(value, { emitUpdate: false });
  }, [editor, value]);

  return (
    <div>
      <div className={styles.frame}>
        <Toolbar editor={editor} />
        <EditorContent editor={editor} />
      </div>
      <FieldNote error={error} />
    </div>
  );
}
