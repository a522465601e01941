import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { CONTENT_TYPES, type Status } from '../../../api/content-types.ts';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { Badge } from '../../ui/badge.tsx';
import { formatDay } from '../../ui/format.ts';
import styles from './item-row.module.css';
import { STATUS_LOOKS } from './lifecycle.ts';

/** The frame around rows, or around the empty state that stands in for them. */
export function ItemList({
  items,
  empty,
  children,
}: {
  items: ItemSummary[];
  empty: ReactNode;
  children: (item: ItemSummary) => ReactNode;
}): ReactNode {
  return <div className={styles.list}>{items.length ? <ul aria-label="Items">{items.map(children)}</ul> : empty}</div>;
}

interface ItemRowProps {
  item: ItemSummary;
  timeZone: string;
  /** The title as a link or button; the whole row is its target. */
  opener: ReactNode;
  actions?: ReactNode;
}

export function ItemRow({ item, timeZone, opener, actions }: ItemRowProps): ReactNode {
  const facts = [CONTENT_TYPES[item.type].singular, dateLine(item, timeZone), item.created_by, item.gated && 'Gated'];
  return (
    <li className={styles.row}>
      <div className={styles.thumbnail}>
        {item.image ? (
          <img src={item.image.url} srcSet={item.image.srcset} sizes="88px" alt="" loading="lazy" />
        ) : (
          <FileText />
        )}
      </div>
      <div className={styles.text}>
        <h2>{opener}</h2>
        {item.description && <p className="muted truncate">{item.description}</p>}
        <p className={styles.facts}>{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div className={styles.status}>
        <StatusBadge status={item.status} />
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </li>
  );
}

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge tone={STATUS_LOOKS[status].tone}>{STATUS_LOOKS[status].label}</Badge>;
}

function dateLine({ status, published_on, release_at, created_at }: ItemSummary, timeZone: string): string {
  if (status === 'stream' && published_on) return `Published ${formatDay(published_on, timeZone)}`;
  if (status === 'queue' && release_at) return `Due ${formatDay(release_at, timeZone)}`;
  return `Added ${formatDay(created_at, timeZone)}`;
}
