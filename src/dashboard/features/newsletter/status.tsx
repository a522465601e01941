import type { ReactNode } from 'react';
import type { Newsletter } from '../../../api/contract/newsletter.ts';
import { Badge, type Tone } from '../../ui/display/badge.tsx';
import { formatMoment } from '../../ui/format.ts';
import { amount } from './use-newsletter.ts';

const BADGES: Record<Newsletter['status'], [string, Tone]> = {
  draft: ['Draft', 'neutral'],
  scheduled: ['Scheduled', 'warning'],
  sending: ['Sending', 'accent'],
  sent: ['Sent', 'success'],
  stopped: ['Stopped', 'danger'],
};

const arrived = ({ sent, complained }: Newsletter['receipts']): number => sent + complained;

function badgeOf({ status, outbox_only, problem, delay, receipts }: Newsletter): [string, Tone] {
  if (problem) return ['Not sent', 'danger'];
  if (delay) return delay.is_paused ? ['Paused', 'danger'] : ['Waiting', 'warning'];
  if (status !== 'sent') return BADGES[status];
  if (outbox_only) return ['In the outbox', 'warning'];
  if (arrived(receipts) === 0) return [receipts.unknown > 0 ? 'Uncertain' : 'Not sent', 'danger'];
  return receipts.failed + receipts.unknown > 0 ? ['Partly sent', 'warning'] : BADGES.sent;
}

export function NewsletterBadge({ newsletter }: { newsletter: Newsletter }): ReactNode {
  const [label, tone] = badgeOf(newsletter);
  return <Badge tone={tone}>{label}</Badge>;
}

export function recipientsOf({ receipts }: Newsletter): number {
  return Object.values(receipts).reduce((sum, count) => sum + count, 0);
}

export function percentOf(share: number): string {
  return share.toLocaleString(undefined, { style: 'percent', maximumFractionDigits: 1 });
}

export function summaryOf(newsletter: Newsletter, timeZone: string): string {
  const { status, send_at, receipts, problem, outbox_only, items, delay, clicks } = newsletter;
  if (!send_at && items.length === 0) return problem ?? 'No items';
  if (!send_at) return problem ?? (items.length === 1 ? '1 item' : `${items.length} items`);
  const when = formatMoment(send_at, timeZone);
  if (status === 'scheduled') return `Goes out ${when}`;
  const done = `${amount(arrived(receipts))} of ${amount(recipientsOf(newsletter))} ${outbox_only ? 'kept in the outbox' : 'sent'}`;
  const reported = receipts.complained > 0 && `${amount(receipts.complained)} marked as spam`;
  const clicked = clicks?.people && `${percentOf(clicks.share)} clicked`;
  return [when, delay && 'Waiting for the mail server', done, clicked, reported].filter(Boolean).join(' · ');
}
