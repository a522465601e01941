import { type Address, useAddress } from '../../data/use-address.ts';
import type { ListSection } from './sections.ts';

export interface Filters {
  keyword: string;
  date: string;
}

export const DATE_RANGES = [
  { value: 'today', label: 'Today' },
  { value: 'yesterday', label: 'Yesterday' },
  { value: 'last_7_days', label: 'Last 7 days' },
  { value: 'last_30_days', label: 'Last 30 days' },
  { value: 'all', label: 'All dates' },
];

export interface FilterState extends Pick<Address, 'page' | 'setPage'> {
  filters: Filters;
  change(changes: Partial<Filters>, options?: { replace: boolean }): void;
}

export function useFilters(section: ListSection): FilterState {
  const { params, ...address } = useAddress();
  const date = DATE_RANGES.find(({ value }) => value === params.get('date'))?.value;
  return {
    ...address,
    filters: { keyword: params.get('keyword') ?? '', date: date ?? section.defaultDate ?? 'today' },
  };
}
