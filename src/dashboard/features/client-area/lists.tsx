import { ListOrdered, Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCompany } from '../../data/company.ts';
import { useAddress } from '../../data/use-address.ts';
import { useApi } from '../../data/use-api.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Page } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PAGE_SIZE, Pagination } from '../../ui/pagination.tsx';
import { PreviewList } from './preview-list.tsx';

export function ClientQueue(): ReactNode {
  return (
    <Page title="Queue" description="What is coming next. Open anything to read it.">
      <ClientList
        list="queued"
        empty={
          <EmptyState icon={ListOrdered} title="Nothing is queued">
            Check back soon: what your account manager lines up appears here.
          </EmptyState>
        }
      />
    </Page>
  );
}

export function ClientStream(): ReactNode {
  return (
    <Page title="Stream" description="What visitors can read on your website.">
      <ClientList
        list="streamed"
        empty={
          <EmptyState icon={Radio} title="Nothing is live">
            Look in the queue to see what is on its way.
          </EmptyState>
        }
      />
    </Page>
  );
}

function ClientList({ list, empty }: { list: 'queued' | 'streamed'; empty: ReactNode }): ReactNode {
  const { company_name } = useCompany();
  const { page, setPage } = useAddress();
  const query = useApi(
    `GET articles/client/${list}-articles`,
    { params: { company_name, page, page_size: PAGE_SIZE } },
    { keepPreviousData: true },
  );
  return (
    <Loaded query={query} fallback={null}>
      {({ items, total_count }) => (
        <>
          <PreviewList items={items} empty={empty} />
          <Pagination page={page} total={total_count} onChange={setPage} settled={!query.isValidating} />
        </>
      )}
    </Loaded>
  );
}
