import type { ReactNode } from 'react';
import type { Lead } from '../../../api/contract/insights.ts';
import { LEAD_STATUSES, type LeadStatus } from '../../../api/lead-statuses.ts';
import { formatMoney } from '../../../api/money.ts';
import { t } from '../../data/language.ts';
import { Badge, type Tone } from '../../ui/display/badge.tsx';

const TONES: Record<LeadStatus, Tone> = { new: 'accent', contacted: 'warning', won: 'success', lost: 'neutral' };

export function LeadStatusBadge({ status, value, currency }: Pick<Lead, 'status' | 'value' | 'currency'>): ReactNode {
  return (
    <Badge tone={TONES[status]}>
      {t(LEAD_STATUSES[status])}
      {value !== null && ` · ${formatMoney(t, value, currency)}`}
    </Badge>
  );
}
