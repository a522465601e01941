import type { ReactNode } from 'react';
import { create } from 'zustand';
import { t } from '../../data/language.ts';
import { Stack } from '../layout/layout.tsx';
import styles from './ask.module.css';
import { Confirm, type ConfirmProps } from './confirm.tsx';

interface Confirmation extends Pick<ConfirmProps, 'title' | 'action' | 'decline' | 'variant'> {
  text: string;
  /** What it is about, as a list. */
  details?: string[];
}

const MOST_DETAILS = 8;

const useConfirmation = create<{ open?: Confirmation & { answer(yes: boolean): void } }>(() => ({}));

/** Opens a confirmation dialog from outside a component. Resolves to whether the user agreed. */
export function ask(confirmation: Confirmation): Promise<boolean> {
  return new Promise((answer) => useConfirmation.setState({ open: { ...confirmation, answer } }));
}

export function AskDialog(): ReactNode {
  const { open } = useConfirmation();
  if (!open) return null;
  const close = (): void => {
    open.answer(false);
    useConfirmation.setState({ open: undefined });
  };
  const { text, details = [], answer, ...wording } = open;
  const unlisted = details.length - MOST_DETAILS;
  const lines =
    unlisted > 1 ? [...details.slice(0, MOST_DETAILS), t('And {count, number} more', { count: unlisted })] : details;
  return (
    <Confirm {...wording} onConfirm={async () => answer(true)} onClose={close}>
      <Stack>
        <p>{text}</p>
        {lines.length > 0 && (
          <ul className={styles.details}>
            {lines.map((line, at) => (
              <li key={at}>{line}</li>
            ))}
          </ul>
        )}
      </Stack>
    </Confirm>
  );
}
