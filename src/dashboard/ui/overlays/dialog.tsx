import { X } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useId, useLayoutEffect, useRef } from 'react';
import { t } from '../../data/language.ts';
import { IconButton } from '../buttons/button.tsx';
import styles from './dialog.module.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  shape?: 'small' | 'wide' | 'drawer';
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. It focuses its first field, if it has one. */
export function Dialog({ title, onClose, shape = 'small', children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('input, textarea, select')?.focus();
    // Closing before removal is what returns the focus to the opener.
    return () => dialog?.close();
  }, []);

  /** Escape acts as × does, so the page stays out of reach until the dialog's owner has closed it. */
  function askToClose(event: SyntheticEvent): void {
    if (event.target !== ref.current || !event.cancelable) return;
    event.preventDefault();
    onClose();
  }

  return (
    <dialog
      ref={ref}
      className={styles.dialog}
      data-shape={shape}
      aria-labelledby={titleId}
      onCancel={askToClose}
      onClose={(event) => event.target === ref.current && !ref.current.open && onClose()}
      onPointerDown={(event) => event.target === ref.current && onClose()}
    >
      <div className={styles.body}>
        <div className={styles.heading}>
          <h2 id={titleId}>{title}</h2>
          <IconButton icon={X} label={t('Close')} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
