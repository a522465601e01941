import { CalendarClock, CirclePause, Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ItemSummary } from '../../../api/contract/item.ts';
import type { WaitingFor } from '../../../api/contract/streaming.ts';
import { msg } from '../../../api/messages.ts';
import { t } from '../../data/language.ts';
import { Badge } from '../../ui/display/badge.tsx';
import { formatMoment } from '../../ui/format.ts';
import styles from './item-row.module.css';

export const REASONS: Record<WaitingFor, string> = {
  approval: msg('Waiting for approval'),
  changes: msg('Changes were requested, so it waits for an edit'),
  findings: msg('It waits for the account manager to review what the checks found'),
  held: msg('Paused'),
  paused: msg('The queue is paused'),
  off: msg('Automatic release is off'),
  hidden: msg('This type is hidden on the stream'),
  too_late: msg('It cannot go out before it takes place or ends'),
};

/** What queueing a planned draft will do. */
export function describePlan(plannedFor: string, timeZone: string): string {
  const moment = formatMoment(plannedFor, timeZone);
  return hasPassed(plannedFor)
    ? `It was planned for ${moment}, which has passed. Once it is queued, it takes the next turn.`
    : `Planned for ${moment}, once it is queued`;
}

export const hasPassed = (instant: string): boolean => new Date(instant) <= new Date();

/** When a queued or planned item goes out, or why it does not. */
export function ReleaseNote({ item, timeZone }: { item: ItemSummary; timeZone: string }): ReactNode {
  const { queue, release_at, approval, planned_for } = item;
  if (planned_for) {
    return (
      <p className={styles.note} data-tone={hasPassed(planned_for) ? 'warning' : undefined}>
        <CalendarClock />
        <span>{describePlan(planned_for, timeZone)}</span>
      </p>
    );
  }
  if (!queue) return null;
  const { waiting_for, missed_pin, release_at_if_approved: hopedFor } = queue;
  const isPinned = queue.pinned_at !== null && !missed_pin;
  const reason = waiting_for ? t(REASONS[waiting_for]) : '';
  const moment = release_at && formatMoment(release_at, timeZone);
  const Icon = waiting_for ? CirclePause : isPinned ? Pin : CalendarClock;
  return (
    <p className={styles.note} data-tone={waiting_for ? 'warning' : undefined}>
      <Icon />
      <span>
        {missed_pin && `${t('Its set time has passed.')} `}
        {hopedFor ? t('{reason}, then {moment}', { reason, moment: formatMoment(hopedFor, timeZone) }) : reason}
        {moment && (isPinned ? t('Pinned to {moment}', { moment }) : t('Goes out {moment}', { moment }))}
      </span>
      {approval === 'approved' && <Badge tone="success">{t('Approved')}</Badge>}
    </p>
  );
}
