import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { t } from '../../data/language.ts';
import { useAddress } from '../../data/use-address.ts';
import { useApi } from '../../data/use-api.ts';
import { EmptyState } from '../../ui/feedback/empty-state.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { Page } from '../../ui/layout/layout.tsx';
import { PAGE_SIZE, Pagination } from '../../ui/layout/pagination.tsx';

interface SearchResultsProps {
  /** Omitted: all the user's companies. */
  companyName?: string;
  /** Says what was found and where. `count` is absent during the search. */
  describe(count: number | undefined, keyword: string): string;
  above?: ReactNode;
  children: (items: ItemSummary[], empty: ReactNode) => ReactNode;
}

/** The screen that the header's search leads to. */
export function SearchResults({ companyName, describe, above, children }: SearchResultsProps): ReactNode {
  const { params, page, setPage } = useAddress();
  const keyword = params.get('keyword') ?? '';
  const query = useApi(
    'GET items/search',
    { params: { company_name: companyName, keyword, page, page_size: PAGE_SIZE } },
    { keepPreviousData: true },
  );
  const found = query.data && !query.isLoading ? query.data.total_count : undefined;
  const empty = (
    <EmptyState icon={Search} title={t('No items match')}>
      {t('Try fewer words, or only the start of a word.')}
    </EmptyState>
  );
  return (
    <Page title={t('Search')} description={describe(found, keyword)}>
      {above}
      <Loaded query={query}>
        {({ items, total_count }) => (
          <>
            {children(items, empty)}
            <Pagination page={page} total={total_count} onChange={setPage} settled={!query.isValidating} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
