import type { ReactNode } from 'react';
import { CONTENT_TYPES, contentTypes } from '../../../../api/content-types.ts';
import { useCompany } from '../../../data/company.ts';
import { useApi } from '../../../data/use-api.ts';
import { useServices } from '../../../shared/items/use-services.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { SearchInput } from '../../../ui/fields/search-input.tsx';
import { useDebouncedText } from '../../../ui/fields/use-debounced-text.ts';
import styles from '../list.module.css';
import { DateFilter } from './date-filter.tsx';
import { ChecklistFilter, Choices, FilterButton } from './filter-button.tsx';
import { type FilterState, isNarrowed, NO_FILTERS } from './filters.ts';
import { SavedFilters } from './saved-filters.tsx';

const TYPES = contentTypes.map((value) => ({ value, label: CONTENT_TYPES[value].plural }));

const isAlike = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

type FilterProps = Pick<FilterState, 'filters' | 'change'>;

export function FilterBar({ filters, change, hasTypes }: FilterProps & { hasTypes: boolean }): ReactNode {
  const [keyword, setKeyword] = useDebouncedText(filters.keyword, (typed) =>
    change({ keyword: typed }, { replace: true }),
  );
  // A saved filter may spell a service otherwise, or name one that the company has since dropped.
  const services = useServices().map(
    (offered) => filters.services.find((chosen) => isAlike(chosen, offered)) ?? offered,
  );
  return (
    <div className={styles.filters}>
      <SearchInput label="Filter by keyword" value={keyword} onChange={(event) => setKeyword(event.target.value)} />
      <DateFilter date={filters.date} onChange={(date) => change({ date })} />
      <AuthorFilter filters={filters} change={change} />
      <ChecklistFilter
        label="Services"
        options={[...new Set([...services, ...filters.services])].map((value) => ({ value, label: value }))}
        chosen={filters.services}
        empty="Add the company’s industry or services to its intake, and they appear here."
        onChange={(services) => change({ services })}
      />
      {hasTypes && (
        <ChecklistFilter label="Types" options={TYPES} chosen={filters.types} onChange={(types) => change({ types })} />
      )}
      {isNarrowed(filters) && (
        <Button variant="ghost" onClick={() => change(NO_FILTERS)}>
          Clear
        </Button>
      )}
      <SavedFilters filters={filters} change={change} />
    </div>
  );
}

function AuthorFilter({ filters: { addedBy }, change }: FilterProps): ReactNode {
  const { company_name } = useCompany();
  const admins = useApi('GET filters/admins', { params: { company_name } }).data?.admins ?? [];
  const author = admins.find(({ id, name }) => [id, name].includes(addedBy));
  const options = [{ value: '', label: 'Anyone' }, ...admins.map(({ id, name }) => ({ value: id, label: name }))];
  return (
    <FilterButton label="Added by" chosen={addedBy ? (author?.name ?? 'One person') : undefined}>
      {(close) => (
        <Choices
          options={options}
          chosen={[author?.id ?? addedBy]}
          onChoose={(value) => {
            close();
            change({ addedBy: value });
          }}
        />
      )}
    </FilterButton>
  );
}
