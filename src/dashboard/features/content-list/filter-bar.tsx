import type { ReactNode } from 'react';
import { Select } from '../../ui/field.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { useDebouncedText } from '../../ui/use-debounced-text.ts';
import { DATE_RANGES, type FilterState } from './filters.ts';
import styles from './list.module.css';

export function FilterBar({ filters, change }: Pick<FilterState, 'filters' | 'change'>): ReactNode {
  const [keyword, setKeyword] = useDebouncedText(filters.keyword, (typed) =>
    change({ keyword: typed }, { replace: true }),
  );
  return (
    <div className={styles.filters}>
      <SearchInput label="Filter by keyword" value={keyword} onChange={(event) => setKeyword(event.target.value)} />
      <Select
        label="Date added"
        hideLabel
        options={DATE_RANGES}
        value={filters.date}
        onChange={(event) => change({ date: event.target.value })}
      />
    </div>
  );
}
