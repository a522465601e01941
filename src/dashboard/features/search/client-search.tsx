import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import useSWR from 'swr';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { useCompany } from '../../data/company.ts';
import { api } from '../../data/session.ts';
import { useAddress } from '../../data/use-address.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { matchesWords } from '../../ui/format.ts';
import { Page } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PreviewList } from '../client-area/preview-list.tsx';

/** The client's calls take no keyword, so their lists are searched here. */
export function ClientSearch(): ReactNode {
  const { company_name } = useCompany();
  const keyword = useAddress().params.get('keyword') ?? '';
  const query = useSWR(['client-search', company_name], async () =>
    (await Promise.all([readAll('queued', company_name), readAll('streamed', company_name)])).flat(),
  );
  return (
    <Page title="Search" description={keyword && `Titles and descriptions with “${keyword}” in your queue and stream.`}>
      <Loaded query={query} fallback={null}>
        {(items) => (
          <PreviewList
            items={items.filter(({ title, description }) => matchesWords(`${title} ${description}`, keyword))}
            empty={
              <EmptyState icon={Search} title="Nothing matches">
                Try fewer words.
              </EmptyState>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}

async function readAll(list: 'queued' | 'streamed', company_name: string, page = 1): Promise<ItemSummary[]> {
  const page_size = 100;
  const { items, total_count } = await api(`GET articles/client/${list}-articles`, {
    params: { company_name, page, page_size },
  });
  return page * page_size < total_count ? [...items, ...(await readAll(list, company_name, page + 1))] : items;
}
