import { lazy, type ReactNode, Suspense } from 'react';
import type { ItemSummary } from '../../../api/contract/item.ts';

export interface ItemDialogProps {
  item: ItemSummary;
  onClose: () => void;
}

// Rows are on the first screen; what they open is fetched when it is wanted.
const PreviewDialog = lazy(async () => ({ default: (await import('../preview/preview-dialog.tsx')).PreviewDialog }));
const VotesDialog = lazy(async () => ({ default: (await import('./votes-dialog.tsx')).VotesDialog }));

/** The saved item as visitors would see it. */
export function PreviewOf({ item, onClose }: ItemDialogProps): ReactNode {
  const { title, company_name, id, version } = item;
  return (
    <Suspense>
      <PreviewDialog title={title} companyName={company_name} itemId={id} version={version} onClose={onClose} />
    </Suspense>
  );
}

export function VotesOf(props: ItemDialogProps): ReactNode {
  return (
    <Suspense>
      <VotesDialog {...props} />
    </Suspense>
  );
}
