import type { ReactNode } from 'react';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { countOf } from '../../ui/format.ts';
import { DueBadge, ReviewBadge } from './badges.tsx';
import { useAssignment } from './use-assignment.ts';

/** Continues a row's line of facts. */
export function RowAssignment({ item, items }: { item: ItemSummary; items: ItemSummary[] }): ReactNode {
  const assignment = useAssignment(item, items);
  if (!assignment) return null;
  const { owner, views } = assignment;
  return (
    <>
      {owner && <span title="Owner">{` · ${owner.name}`}</span>}
      {item.status === 'stream' && ` · ${countOf(views, 'view')}`}{' '}
      {item.status === 'pool' && <DueBadge {...assignment} />} <ReviewBadge {...assignment} />
    </>
  );
}
