import useSWR from 'swr';
import type { Reply } from '../../../../api/contract/index.ts';
import type { Segment } from '../../../../api/contract/segments.ts';
import { useCompany } from '../../../data/company.ts';
import { api } from '../../../data/session.ts';
import { useApi } from '../../../data/use-api.ts';

/** Who is in the segment now. Nothing while it is being counted, so that no other segment's count shows. */
export function useAudience(segment: Segment | null): Reply<'POST newsletter/audience'> | undefined {
  const body = { company_name: useCompany().company_name, segment };
  return useSWR(['audience', body], () => api('POST newsletter/audience', { body }), { dedupingInterval: 0 }).data;
}

export type NamedItem = Reply<'GET newsletter/audience/items'>['items'][number];

export function useNamedItems(): NamedItem[] | undefined {
  return useApi('GET newsletter/audience/items', { params: { company_name: useCompany().company_name } }).data?.items;
}
