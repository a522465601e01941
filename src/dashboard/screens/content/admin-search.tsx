import { type ReactNode, use } from 'react';
import { Link } from 'wouter';
import { editorPath } from '../../../api/content-types.ts';
import { CompanyContext } from '../../data/company.ts';
import { MatchingCompanies } from '../../features/search/matching-companies.tsx';
import { SearchResults } from '../../features/search/search-results.tsx';
import { RowAssignment } from '../../features/work/on-demand.tsx';
import { ItemList } from '../../shared/items/item-list.tsx';
import { ItemRow } from '../../shared/items/item-row.tsx';
import { countOf } from '../../ui/format.ts';
import { RowActions } from './row-actions.tsx';

function describeSearch(count: number | undefined, keyword: string): string {
  const found = count === undefined ? 'Looking for items' : countOf(count, 'item');
  return `${found} ${keyword && `with “${keyword}” `}across all your companies.`;
}

export function AdminSearch(): ReactNode {
  const { companies } = use(CompanyContext);
  const zoneOf = (name: string): string =>
    companies.find(({ company_name }) => company_name === name)?.time_zone ?? 'UTC';
  return (
    <SearchResults describe={describeSearch} above={<MatchingCompanies companies={companies} />}>
      {(items, empty) => (
        <ItemList items={items} empty={empty}>
          {(item) => (
            <ItemRow
              key={item.id}
              item={item}
              showsCompany
              timeZone={zoneOf(item.company_name)}
              opener={<Link href={editorPath(item.type, item.id)}>{item.title}</Link>}
              people={<RowAssignment {...{ item, items }} />}
              actions={<RowActions item={item} />}
            />
          )}
        </ItemList>
      )}
    </SearchResults>
  );
}
