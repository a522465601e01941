import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ActivityKind, WholeLead } from '../../../api/contract/insights.ts';
import { msg } from '../../../api/messages.ts';
import { t } from '../../data/language.ts';
import { IconButton } from '../../ui/buttons/button.tsx';
import { formatMoment } from '../../ui/format.ts';
import styles from './leads.module.css';

const STEPS: Record<ActivityKind, string> = {
  enquired: msg('Sent an enquiry'),
  registered: msg('Registered'),
  verified: msg('Confirmed their address'),
  signed_in: msg('Signed in'),
  opened: msg('Read'),
  downloaded: msg('Downloaded'),
  signed_up: msg('Signed up'),
  cancelled: msg('Gave their place back'),
  claimed: msg('Claimed an offer'),
  redeemed: msg('Redeemed an offer'),
  asked_to_subscribe: msg('Asked for the newsletter'),
  subscribed: msg('Joined the newsletter'),
  unsubscribed: msg('Left the newsletter'),
  bounced: msg('Mail to them was refused for good'),
};

type Note = WholeLead['notes'][number];

interface HistoryProps {
  lead: Pick<WholeLead, 'history' | 'notes'>;
  timeZone: string;
  onDeleteNote: (note: Note) => void;
}

/** What a lead did and what staff noted, newest first. */
export function History({ lead: { history, notes }, timeZone, onDeleteNote }: HistoryProps): ReactNode {
  const entries = [
    ...notes.map((note) => ({
      ...note,
      what: note.status
        ? t('Marked as {status, select, new {new} contacted {contacted} won {won} other {lost}}', {
            status: note.status,
          })
        : t('Note'),
      detail: note.author,
      note,
    })),
    ...history.map(({ kind, at, item_title }, index) => ({
      id: String(index),
      at,
      what: t(STEPS[kind]),
      detail: item_title,
      note: undefined,
    })),
  ].sort((a, b) => b.at.localeCompare(a.at));

  return (
    <ol className={styles.history} aria-label={t('History')}>
      {entries.map(({ id, at, what, detail, note }) => (
        <li key={id}>
          <span>
            {what}
            {detail && <span className="muted"> · {detail}</span>}
          </span>
          <time className={styles.day} dateTime={at}>
            {formatMoment(at, timeZone)}
          </time>
          {note?.text && (
            <div className={styles.note}>
              <p dir="auto">{note.text}</p>
              {note.may_delete && (
                <IconButton icon={Trash2} label={t('Delete note')} onClick={() => onDeleteNote(note)} />
              )}
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}
