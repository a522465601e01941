import type { ReactNode } from 'react';
import { Link, useSearch } from 'wouter';
import { useCompany } from '../../data/company.ts';
import { useAddress } from '../../data/use-address.ts';
import { useApi } from '../../data/use-api.ts';
import { Badge } from '../../ui/display/badge.tsx';
import { DataList, DataRow } from '../../ui/display/data-list.tsx';
import { TimeAgo } from '../../ui/display/time-ago.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { countOf } from '../../ui/format.ts';
import { Pagination } from '../../ui/layout/pagination.tsx';
import { OneImport } from './one-import.tsx';
import { UploadForm } from './upload-form.tsx';
import { STATUSES } from './words.ts';

/** The open import is in the address, so that it survives a reload. */
export function Imports(): ReactNode {
  const id = new URLSearchParams(useSearch()).get('id');
  const { change } = useAddress();
  if (id) return <OneImport key={id} id={id} onDiscarded={() => change({ id: undefined }, { replace: true })} />;
  return (
    <>
      <UploadForm onUploaded={(made) => change({ id: made })} />
      <EarlierImports />
    </>
  );
}

function EarlierImports(): ReactNode {
  const { company_name } = useCompany();
  const { page, setPage } = useAddress();
  const query = useApi('GET imports/', { params: { company_name, page } }, { refreshInterval: 5000 });
  return (
    <Loaded query={query}>
      {({ items, total_count }) =>
        total_count > 0 && (
          <>
            <h2>Earlier imports</h2>
            <DataList label="Earlier imports">
              {items.map(({ id, file_name, status, added, created_at }) => (
                <DataRow
                  key={id}
                  title={<Link href={`/admin/website/import?id=${id}`}>{file_name || 'Export'}</Link>}
                  detail={
                    <>
                      <TimeAgo instant={created_at} />
                      {added > 0 && ` · ${countOf(added, 'post')} added`}
                    </>
                  }
                >
                  <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>
                </DataRow>
              ))}
            </DataList>
            <Pagination page={page} total={total_count} onChange={setPage} settled={!query.isValidating} />
          </>
        )
      }
    </Loaded>
  );
}
