import type { ReactNode } from 'react';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { t } from '../../data/language.ts';
import styles from './item-list.module.css';

interface ItemListProps {
  items: ItemSummary[];
  /** Above the rows, when there are any. */
  heading?: ReactNode;
  empty: ReactNode;
  /** Rows from this index on stand under “Earlier”. */
  earlierFrom?: number;
  children: (item: ItemSummary) => ReactNode;
}

/** The frame around rows, or the empty state that stands in for them. */
export function ItemList({ items, heading, empty, earlierFrom = items.length, children }: ItemListProps): ReactNode {
  if (items.length === 0) return empty;
  return (
    <div className={styles.list}>
      {heading}
      {earlierFrom > 0 && <ul aria-label={t('Items')}>{items.slice(0, earlierFrom).map(children)}</ul>}
      {earlierFrom < items.length && (
        <>
          <h2 className={styles.earlier}>{t('Earlier')}</h2>
          <ul aria-label={t('Earlier items')}>{items.slice(earlierFrom).map(children)}</ul>
        </>
      )}
    </div>
  );
}
