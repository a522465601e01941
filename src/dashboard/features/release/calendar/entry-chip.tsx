import { CalendarClock } from 'lucide-react';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { editorPath } from '../../../../api/content-types.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { socialPostPath } from '../../../../api/social-posts.ts';
import styles from './calendar.module.css';
import { type Entry, momentOf, moveButtonId, STATES } from './entries.ts';

interface EntryChipProps {
  entry: Entry;
  namesCompany: boolean;
  /** Omitted: it cannot be moved. */
  onMove?: (entry: Entry) => void;
  onDragStart: (entry: Entry) => void;
}

export function EntryChip({ entry, namesCompany, onMove, onDragStart }: EntryChipProps): ReactNode {
  const { id, type, title, state, company } = entry;
  const { label, icon: Icon } = STATES[state];
  const moment = momentOf(entry);
  return (
    <div className={styles.entry} data-state={state}>
      <Link
        href={`${type === 'post' ? socialPostPath(id) : editorPath(type, id)}?company=${company.company_id}`}
        title={namesCompany ? `${company.company_name}, ${moment.toFormat('t ZZZZ')}: ${title}` : title}
        draggable={Boolean(onMove)}
        onDragStart={() => onMove && onDragStart(entry)}
      >
        <Icon />
        <span className="visually-hidden">{label}: </span>
        {moment.toLocaleString(DateTime.TIME_SIMPLE)}
        {namesCompany && <small className="truncate">{company.company_name}</small>}
        {entry.type === 'post' && (
          <small className="truncate">
            {entry.networks.map((network) => NETWORKS[network].shortLabel).join(', ') || 'Social post'}
          </small>
        )}
        <b>{title}</b>
      </Link>
      {onMove && (
        <button
          type="button"
          id={moveButtonId(entry)}
          aria-label={`Move ${title}`}
          title="Move"
          onClick={() => onMove(entry)}
        >
          <CalendarClock />
        </button>
      )}
    </div>
  );
}
