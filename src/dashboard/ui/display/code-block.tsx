import { Copy } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { t } from '../../data/language.ts';
import { Button } from '../buttons/button.tsx';
import { notify } from '../feedback/toast.tsx';
import styles from './code-block.module.css';

export function CodeBlock({ label, code }: { label: string; code: string }): ReactNode {
  const text = useRef<HTMLElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      notify(t('{name} copied', { name: label }));
    } catch {
      // Browsers offer no clipboard to a page served over plain HTTP.
      if (text.current) getSelection()?.selectAllChildren(text.current);
      notify(t('The text is selected: press Ctrl+C or ⌘C to copy it.'));
    }
  }

  return (
    <figure className={styles.block}>
      <figcaption>
        {label}
        <Button
          icon={Copy}
          aria-label={t('Copy {name}', { name: t.language === 'en' ? label.toLowerCase() : label })}
          onClick={copy}
        >
          {t('Copy')}
        </Button>
      </figcaption>
      <pre>
        <code ref={text} translate="no">
          {code}
        </code>
      </pre>
    </figure>
  );
}
