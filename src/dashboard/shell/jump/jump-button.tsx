import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../data/language.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import styles from '../header.module.css';

const JumpDialog = onDemand(async () => (await import('./jump-dialog.tsx')).JumpDialog);

const isApple = /Mac|iP/.test(navigator.platform);

export function JumpButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    function openOnShortcut(event: KeyboardEvent): void {
      const { key, code, ctrlKey, metaKey, altKey, shiftKey, target } = event;
      // A keyboard without Latin letters goes by the key's place.
      const isK = /^[a-z]$/i.test(key) ? key.toLowerCase() === 'k' : code === 'KeyK';
      if (!isK || !(isApple ? metaKey : ctrlKey) || altKey || shiftKey) return;
      // In a body's text it makes a link.
      if (event.defaultPrevented || (target as HTMLElement).isContentEditable) return;
      event.preventDefault();
      // Jumping away would lose what is typed in an open dialog.
      if (!document.querySelector('dialog[open]')) setOpen(true);
    }
    window.addEventListener('keydown', openOnShortcut);
    return () => window.removeEventListener('keydown', openOnShortcut);
  }, []);

  return (
    <>
      <button type="button" className={styles.jump} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('Jump to')} <kbd>{isApple ? '⌘K' : t('Ctrl K')}</kbd>
      </button>
      {isOpen && <JumpDialog onClose={() => setOpen(false)} />}
    </>
  );
}
