import { use, useEffect } from 'react';
import type { SWRResponse } from 'swr';
import { useParams } from 'wouter';
import type { Sequence } from '../../../../api/contract/sequences.ts';
import { CompanyContext, chooseCompany } from '../../../data/company.ts';
import { useApi } from '../../../data/use-api.ts';

/** The sequence in the address. */
export function useSequence(refreshInterval?: number): SWRResponse<Sequence> {
  const { id: sequence_id = '' } = useParams();
  const query = useApi('GET sequences/{sequence_id}', { params: { sequence_id } }, { fresh: true, refreshInterval });
  const owner = use(CompanyContext).companies.find((company) => company.company_name === query.data?.company_name);

  // A link may lead to a sequence of another company than the current one.
  useEffect(() => {
    if (owner) chooseCompany(owner);
  }, [owner]);
  return query;
}
