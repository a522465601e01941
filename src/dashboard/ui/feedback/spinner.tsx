import type { ReactNode } from 'react';
import { t } from '../../data/language.ts';
import styles from './spinner.module.css';

/** Centred in the space that is waiting, or with `page` in the window. */
export function Spinner({ page }: { page?: boolean }): ReactNode {
  return <div className={styles.spinner} data-page={page} role="status" aria-label={t('Loading')} />;
}
