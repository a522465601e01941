import { createContext, use, useEffect } from 'react';
import { create } from 'zustand';
import type { CompanySummary } from '../../api/contract/settings.ts';
import { storage } from './storage.ts';
import { useAddress } from './use-address.ts';

interface Settings {
  currentCompany: string;
  currentIndustries: string[];
}

const SETTINGS = 'settings';

/** By id, so that the choice survives a rename. */
const useChoice = create<{ id?: string }>(() => ({}));

export function chooseCompany({ company_id, company_name, industries }: CompanySummary): void {
  const settings: Settings = { currentCompany: company_name, currentIndustries: industries };
  storage.set(SETTINGS, JSON.stringify(settings));
  useChoice.setState({ id: company_id });
}

/** Provided by the shell. */
export const CompanyContext = createContext<{ companies: CompanySummary[]; current?: CompanySummary }>({
  companies: [],
});

/** The current company, for screens whose route needs one. */
export function useCompany(): CompanySummary {
  const { current } = use(CompanyContext);
  if (!current) throw new Error('No company is chosen.');
  return current;
}

/**
 * The company that a mailed link names with `?company=`, else the one chosen in this tab, else the one last used,
 * else the first. Absent when the user has none.
 */
export function useChosenCompany(companies: CompanySummary[]): CompanySummary | undefined {
  const { params, change } = useAddress();
  const linkedId = params.get('company');
  const chosenId = useChoice((choice) => choice.id);
  const current =
    companies.find((company) => company.company_id === linkedId) ??
    companies.find((company) => company.company_id === chosenId) ??
    companies.find((company) => company.company_name === storage.getJson<Settings>(SETTINGS).currentCompany) ??
    companies[0];

  useEffect(() => {
    if (!current) return;
    chooseCompany(current);
    // Left in the address, it would overrule the switcher.
    if (linkedId) change({ company: undefined }, { replace: true });
  }, [current, linkedId, change]);

  return current;
}
