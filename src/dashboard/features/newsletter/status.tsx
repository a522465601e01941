import type { ReactNode } from 'react';
import type { Newsletter } from '../../../api/contract/newsletter.ts';
import { msg } from '../../../api/messages.ts';
import { dateLocale, t } from '../../data/language.ts';
import { Badge, type Tone } from '../../ui/display/badge.tsx';
import { formatMoment } from '../../ui/format.ts';

const BADGES: Record<Newsletter['status'], [string, Tone]> = {
  draft: [msg('Draft'), 'neutral'],
  scheduled: [msg('Scheduled'), 'warning'],
  sending: [msg('Sending'), 'accent'],
  sent: [msg('Sent'), 'success'],
  stopped: [msg('Stopped'), 'danger'],
};

const arrived = ({ sent, complained }: Newsletter['receipts']): number => sent + complained;

function badgeOf({ status, outbox_only, problem, delay, receipts }: Newsletter): [string, Tone] {
  if (problem) return [msg('Not sent'), 'danger'];
  if (delay) return delay.is_paused ? [msg('Paused'), 'danger'] : [msg('Waiting'), 'warning'];
  if (status !== 'sent') return BADGES[status];
  if (outbox_only) return [msg('In the outbox'), 'warning'];
  if (arrived(receipts) === 0) return [receipts.unknown > 0 ? msg('Uncertain') : msg('Not sent'), 'danger'];
  return receipts.failed + receipts.unknown > 0 ? [msg('Partly sent'), 'warning'] : BADGES.sent;
}

export function NewsletterBadge({ newsletter }: { newsletter: Newsletter }): ReactNode {
  const [label, tone] = badgeOf(newsletter);
  return <Badge tone={tone}>{t(label)}</Badge>;
}

export function recipientsOf({ receipts }: Newsletter): number {
  return Object.values(receipts).reduce((sum, count) => sum + count, 0);
}

export function percentOf(share: number): string {
  return share.toLocaleString(dateLocale(), { style: 'percent', maximumFractionDigits: 1 });
}

export function summaryOf(newsletter: Newsletter, timeZone: string): string {
  const { status, send_at, receipts, problem, outbox_only, items, delay, clicks } = newsletter;
  if (!send_at && items.length === 0) return problem ?? t('No items');
  if (!send_at) return problem ?? t('{count, plural, one {# item} other {# items}}', { count: items.length });
  const when = formatMoment(send_at, timeZone);
  if (status === 'scheduled') return t('Goes out {moment}', { moment: when });
  const [count, total] = [arrived(receipts), recipientsOf(newsletter)];
  const done = outbox_only
    ? t('{count, number} of {total, number} kept in the outbox', { count, total })
    : t('{count, number} of {total, number} sent', { count, total });
  const reported = receipts.complained > 0 && t('{count, number} marked as spam', { count: receipts.complained });
  const clicked = clicks?.people && t('{share} clicked', { share: percentOf(clicks.share) });
  return [when, delay && t('Waiting for the mail server'), done, clicked, reported].filter(Boolean).join(' · ');
}
