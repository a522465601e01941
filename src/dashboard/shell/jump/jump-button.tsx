import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../data/language.ts';
import { atLeisure } from '../../ui/on-demand.tsx';
import styles from '../header.module.css';

const JumpDialog = atLeisure(async () => (await import('./jump-dialog.tsx')).JumpDialog);

const isApple = /Mac|iP/.test(navigator.platform);

export function JumpButton(): ReactNode {
  // Set while it is open: what was typed before the dialog had loaded.
  const [early, setEarly] = useState<string>();
  const isOpen = early !== undefined;

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, code, ctrlKey, metaKey, altKey, shiftKey, target } = event;
      const hasDialog = document.querySelector('dialog[open]');
      if (isOpen && !hasDialog && !ctrlKey && !metaKey && /^(.|Backspace|Enter|Escape)$/.test(key)) {
        // Enter would press whatever has the focus, and there is no list to choose from yet.
        event.preventDefault();
        if (key === 'Escape') setEarly(undefined);
        else if (key !== 'Enter') setEarly((typed = '') => (key[1] ? typed.slice(0, -1) : typed + key));
      }
      // A keyboard without Latin letters goes by the key's place.
      const isK = /^[a-z]$/i.test(key) ? key.toLowerCase() === 'k' : code === 'KeyK';
      if (!isK || !(isApple ? metaKey : ctrlKey) || altKey || shiftKey) return;
      // In a body's text it makes a link.
      if (event.defaultPrevented || (target as HTMLElement).isContentEditable) return;
      event.preventDefault();
      // Jumping away would lose what is typed in an open dialog.
      if (!hasDialog) setEarly('');
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [isOpen]);

  return (
    <>
      <button type="button" className={styles.jump} aria-haspopup="dialog" onClick={() => setEarly('')}>
        {t('Jump to')} <kbd>{isApple ? '⌘K' : t('Ctrl K')}</kbd>
      </button>
      {isOpen && <JumpDialog early={early} onClose={() => setEarly(undefined)} />}
    </>
  );
}
