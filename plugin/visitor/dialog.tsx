import { type KeyboardEvent, type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { Icon } from '../components/icon.tsx';
import type { IconName } from '../rendering/sprite.tsx';
import { useT } from '../words.ts';

/** Ids are private to a shadow root, which shows one dialog at a time. */
const TITLE_ID = 'dialog-title';
const STOPS = 'a[href], button, select, textarea, input:not([tabindex="-1"])';

/** A modal dialog lies in the browser's top layer, out of reach of the host's transforms and stacking. */
export function Dialog({ onClose, children }: { onClose(): void; children: ReactNode }): ReactNode {
  const t = useT();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back.
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      className="dialog"
      part="dialog"
      aria-labelledby={TITLE_ID}
      onClose={onClose}
      onKeyDown={keepFocus}
    >
      {children}
      <button type="button" className="button round close" aria-label={t('Close')} onClick={onClose}>
        <Icon name="close" />
      </button>
    </dialog>
  );
}

/** Browsers let Tab leave for their own toolbar, or for the page around a frame. */
function keepFocus(event: KeyboardEvent<HTMLDialogElement>): void {
  if (event.key !== 'Tab') return;
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>(STOPS)];
  const [edge, other] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (event.target !== edge && !(event.shiftKey && (event.target as Element).id === TITLE_ID)) return;
  event.preventDefault();
  other?.focus();
}

interface PanelProps {
  icon?: IconName;
  title: string;
  lead?: ReactNode;
  children?: ReactNode;
}

/** One screen of a dialog. It takes the focus, on its first field if it has one. */
export function Panel({ icon, title, lead, children }: PanelProps): ReactNode {
  const panel = useRef<HTMLDivElement>(null);
  // A new title means a new screen, so move the focus again.
  useEffect(() => {
    (
      panel.current?.querySelector<HTMLElement>('[name]:not([tabindex])') ?? panel.current?.querySelector('h2')
    )?.focus();
  }, [title]);

  return (
    <div className="panel" ref={panel}>
      <header>
        {icon && <Icon name={icon} />}
        <h2 id={TITLE_ID} tabIndex={-1}>
          {title}
        </h2>
        {lead && <p dir="auto">{lead}</p>}
      </header>
      {children}
    </div>
  );
}
