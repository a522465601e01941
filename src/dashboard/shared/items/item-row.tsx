import type { ReactNode } from 'react';
import { CONTENT_TYPES } from '../../../api/content-types.ts';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { t } from '../../data/language.ts';
import { Badge } from '../../ui/display/badge.tsx';
import { formatDay } from '../../ui/format.ts';
import { timesOf } from './describe.ts';
import styles from './item-row.module.css';
import { ReleaseNote } from './release-note.tsx';
import { StatusBadge } from './status-badge.tsx';
import { TYPE_DISPLAY } from './type-display.ts';
import { Votes } from './votes.tsx';

interface ItemRowProps {
  item: ItemSummary;
  timeZone: string;
  /** The title as a link or button; the whole row is its target. */
  opener: ReactNode;
  /** For lists that span companies. */
  showsCompany?: boolean;
  /** Without `toggle`, this row cannot be selected although others can. */
  selection?: { isSelected: boolean; toggle?: () => void };
  /** Ends the line of facts, in place of who added the item. */
  people?: ReactNode;
  /** Lines below the facts. */
  notes?: ReactNode;
  actions?: ReactNode;
}

export function ItemRow({
  item,
  timeZone,
  opener,
  showsCompany,
  selection,
  people,
  notes,
  actions,
}: ItemRowProps): ReactNode {
  const Icon = TYPE_DISPLAY[item.type].icon;
  const facts = [
    showsCompany && item.company_name,
    t(CONTENT_TYPES[item.type].singular),
    timesOf(item) ?? dateLine(item, timeZone),
    !people && item.created_by,
    item.gated && t('Gated'),
    item.status === 'stream' &&
      item.is_hidden &&
      t('{types} are switched off', { types: t(CONTENT_TYPES[item.type].plural) }),
  ];
  return (
    <li className={styles.row}>
      {selection && (
        <label className={styles.select}>
          <input
            type="checkbox"
            aria-label={t('Select {name}', { name: item.title })}
            checked={selection.isSelected}
            disabled={!selection.toggle}
            onChange={selection.toggle}
          />
        </label>
      )}
      <div className={styles.thumbnail}>
        {item.image ? (
          <img src={item.image.url} srcSet={item.image.srcset} sizes="88px" alt="" loading="lazy" />
        ) : (
          <Icon />
        )}
      </div>
      <div className={styles.text}>
        <h2>{opener}</h2>
        {item.description && <p className="muted truncate">{item.description}</p>}
        <p className={styles.facts}>
          {item.is_outline ? <Badge tone="accent">{t('Outline')}</Badge> : <StatusBadge item={item} />}{' '}
          {facts.filter(Boolean).join(' · ')}
          {people}
        </p>
        <ReleaseNote item={item} timeZone={timeZone} />
        {notes}
      </div>
      <div className={styles.controls}>
        <div className={styles.votes}>
          <Votes item={item} />
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
    </li>
  );
}

function dateLine({ status, published_on, created_at }: ItemSummary, timeZone: string): string {
  if (status === 'stream' && published_on) return t('Published {day}', { day: formatDay(published_on, timeZone) });
  return t('Added {day}', { day: formatDay(created_at, timeZone) });
}
