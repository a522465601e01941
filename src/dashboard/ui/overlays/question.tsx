import type { ReactNode } from 'react';
import { t } from '../../data/language.ts';
import { Stack } from '../layout/layout.tsx';
import { Confirm, type ConfirmProps } from './confirm.tsx';
import styles from './question.module.css';

export interface Confirmation extends Pick<ConfirmProps, 'title' | 'action' | 'decline' | 'variant'> {
  text: string;
  /** What it is about, as a list. */
  details?: string[];
}

const MOST_DETAILS = 8;

export function Question({
  text,
  details = [],
  ...confirm
}: Confirmation & Pick<ConfirmProps, 'onConfirm' | 'onClose'>): ReactNode {
  const unlisted = details.length - MOST_DETAILS;
  const lines =
    unlisted > 1 ? [...details.slice(0, MOST_DETAILS), t('And {count, number} more', { count: unlisted })] : details;
  return (
    <Confirm {...confirm}>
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
