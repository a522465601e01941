import type { ReactNode } from 'react';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { t } from '../../data/language.ts';
import { Badge } from '../../ui/display/badge.tsx';
import { STATUS_DISPLAY } from './lifecycle.ts';

export function StatusBadge({ item: { status, is_hidden } }: { item: ItemSummary }): ReactNode {
  if (status === 'stream' && is_hidden) return <Badge tone="warning">{t('Hidden')}</Badge>;
  return <Badge tone={STATUS_DISPLAY[status].tone}>{t(STATUS_DISPLAY[status].label)}</Badge>;
}
