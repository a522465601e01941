import type { SWRResponse } from 'swr';
import type { Reply } from '../../../api/contract/index.ts';
import { useCompany } from '../../data/company.ts';
import { useApi } from '../../data/use-api.ts';

export function useTags(): SWRResponse<Reply<'GET tags/'>> {
  return useApi('GET tags/', { params: { company_name: useCompany().company_name } });
}
