import type { Editor } from '@tiptap/react';
import { Redo2, Undo2 } from 'lucide-react';
import { type CSSProperties, type ReactNode, useDeferredValue, useMemo, useSyncExternalStore } from 'react';
import { countWords } from '../../../api/document/nodes.ts';
import { t } from '../../data/language.ts';
import { IconButton } from '../../ui/buttons/button.tsx';
import styles from './rich-text.module.css';

function onViewportChange(notify: () => void): () => void {
  const listening = new AbortController();
  for (const type of ['resize', 'scroll'])
    window.visualViewport?.addEventListener(type, notify, { signal: listening.signal });
  return () => listening.abort();
}

/** A phone's keyboard covers the foot of the window without making the window smaller. */
const keyboardHeight = (): number =>
  window.visualViewport
    ? Math.max(0, Math.round(innerHeight - window.visualViewport.height - window.visualViewport.offsetTop))
    : 0;

interface FooterProps {
  editor: Editor;
  handle: ReactNode;
  /** Shown above the word count. */
  children: ReactNode;
}

/** Stays at the foot of the window. On a phone it also holds what a mouse and a keyboard have elsewhere. */
export function Footer({ editor, handle, children }: FooterProps): ReactNode {
  const doc = useDeferredValue(editor.state.doc);
  const words = useMemo(() => countWords(doc), [doc]);
  const style = { '--keyboard': `${useSyncExternalStore(onViewportChange, keyboardHeight)}px` } as CSSProperties;
  return (
    <>
      <div className={styles.tools} style={style}>
        {handle}
        <div className={styles.history}>
          <IconButton label={t('Undo typing')} icon={Undo2} onClick={() => editor.chain().focus().undo().run()} />
          <IconButton label={t('Redo typing')} icon={Redo2} onClick={() => editor.chain().focus().redo().run()} />
        </div>
      </div>
      <p className={styles.words} style={style}>
        {t('{words, plural, one {# word} other {# words}}', { words })}
      </p>
      <div className={styles.notices} style={style}>
        {children}
      </div>
    </>
  );
}
