import type { ReactNode } from 'react';
import type { SWRResponse } from 'swr';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { useAddress } from '../../data/use-address.ts';
import { CommentedItem } from '../../features/comments/commented-item.tsx';
import { RowComments } from '../../features/comments/on-demand.tsx';
import { ItemPreviewDialog } from '../../features/preview/on-demand.tsx';
import { Decisions } from '../../features/release/decisions.tsx';
import type { ReadingSlots } from '../../features/review/reading-dialog.tsx';
import { ReadingList } from '../../features/review/reading-list.tsx';
import { RowPosts } from '../../features/social/on-demand.tsx';
import { useReleaseWatch } from '../../shared/items/use-release-watch.ts';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { Pagination } from '../../ui/layout/pagination.tsx';

const SLOTS: ReadingSlots = { Body: CommentedItem, History: Decisions, PreviewDialog: ItemPreviewDialog };

interface ClientListProps {
  query: SWRResponse<{ items: ItemSummary[]; total_count: number }>;
  empty: ReactNode;
}

export function ClientList({ query, empty }: ClientListProps): ReactNode {
  const { page, setPage } = useAddress();
  useReleaseWatch(query.data?.items);
  return (
    <Loaded query={query} fallback={null}>
      {({ items, total_count }) => (
        <>
          <ClientRows items={items} empty={empty} />
          <Pagination page={page} total={total_count} onChange={setPage} settled={!query.isValidating} />
        </>
      )}
    </Loaded>
  );
}

export function ClientRows({ items, empty }: { items: ItemSummary[]; empty: ReactNode }): ReactNode {
  return (
    <ReadingList
      {...{ items, empty }}
      slots={SLOTS}
      renderNotes={(item) => (
        <>
          <RowComments item={item} items={items} />
          <RowPosts item={item} items={items} />
        </>
      )}
    />
  );
}
