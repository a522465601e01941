import { Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../data/language.ts';
import styles from './tags.module.css';

const MOST_SHOWN = 5;

/** A person's tags, in a row of a list. */
export function TagList({ tags }: { tags: string[] }): ReactNode {
  if (tags.length === 0) return null;
  return (
    <div className={styles.list}>
      <Tag role="img" aria-label={t('Tags')} />
      {tags.slice(0, MOST_SHOWN).map((tag) => (
        <span key={tag} className={`truncate ${styles.tag}`}>
          {tag}
        </span>
      ))}
      {tags.length > MOST_SHOWN && <span>{t('and {count, number} more', { count: tags.length - MOST_SHOWN })}</span>}
    </div>
  );
}
