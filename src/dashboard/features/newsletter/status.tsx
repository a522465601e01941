import type { ReactNode } from 'react';
import type { Newsletter } from '../../../api/contract/newsletter.ts';
import { Badge, type Tone } from '../../ui/badge.tsx';
import { formatMoment } from '../../ui/format.ts';
import { amount } from './use-newsletter.ts';

const LOOKS: Record<Newsletter['status'], [string, Tone]> = {
  draft: ['Draft', 'neutral'],
  scheduled: ['Scheduled', 'warning'],
  sending: ['Sending', 'accent'],
  sent: ['Sent', 'success'],
  stopped: ['Stopped', 'danger'],
};

export function NewsletterBadge({
  newsletter: { status, outbox_only, problem },
}: {
  newsletter: Newsletter;
}): ReactNode {
  if (problem) return <Badge tone="danger">Not sent</Badge>;
  if (status === 'sent' && outbox_only) return <Badge tone="warning">In the outbox</Badge>;
  const [label, tone] = LOOKS[status];
  return <Badge tone={tone}>{label}</Badge>;
}

export function recipientsOf({ receipts }: Newsletter): number {
  return Object.values(receipts).reduce((sum, count) => sum + count, 0);
}

export function summaryOf(newsletter: Newsletter, timeZone: string): string {
  const { status, send_at, receipts, problem, outbox_only, items } = newsletter;
  if (!send_at) return problem ?? (items.length === 1 ? '1 item' : `${items.length} items`);
  const when = formatMoment(send_at, timeZone);
  if (status === 'scheduled') return `Goes out ${when}`;
  return `${when} · ${amount(receipts.sent)} of ${amount(recipientsOf(newsletter))} ${outbox_only ? 'kept in the outbox' : 'sent'}`;
}
