import type { ReactNode } from 'react';
import { useCompany } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { SearchResults } from '../../features/search/search-results.tsx';
import { ClientRows } from './client-list.tsx';

function describeSearch(count: number | undefined, keyword: string): string {
  if (count === undefined)
    return keyword
      ? t('Looking for items with “{keyword}” in your queue and stream.', { keyword })
      : t('Looking for items in your queue and stream.');
  return keyword
    ? t('{count, plural, one {# item} other {# items}} with “{keyword}” in your queue and stream.', { count, keyword })
    : t('{count, plural, one {# item} other {# items}} in your queue and stream.', { count });
}

export function ClientSearch(): ReactNode {
  return (
    <SearchResults companyName={useCompany().company_name} describe={describeSearch}>
      {(items, empty) => <ClientRows items={items} empty={empty} />}
    </SearchResults>
  );
}
