import { Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../data/language.ts';
import styles from './tags.module.css';

const MOST_SHOWN = 5;

/** A person's tags, in a row of a list. */
export function TagList({ tags, unconfirmed = [] }: { tags: string[]; unconfirmed?: string[] }): ReactNode {
  const all = [...tags, ...unconfirmed];
  if (all.length === 0) return null;
  return (
    <div className={styles.list}>
      <Tag role="img" aria-label={t('Tags')} />
      {all.slice(0, MOST_SHOWN).map((tag) =>
        unconfirmed.includes(tag) ? (
          <span key={tag} className={styles.unconfirmed}>
            {t('{tag} (not confirmed)', { tag })}
          </span>
        ) : (
          <span key={tag} className={`truncate ${styles.tag}`}>
            {tag}
          </span>
        ),
      )}
      {all.length > MOST_SHOWN && <span>{t('and {count, number} more', { count: all.length - MOST_SHOWN })}</span>}
    </div>
  );
}
