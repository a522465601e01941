import { use } from 'react';
import { CompanyContext, chooseCompany } from './company.ts';

/** For links that lead to another company's screen: call the result as the link is followed. */
export function useCompanyChooser(): (name: string | null) => void {
  const { companies } = use(CompanyContext);
  return (name) => {
    const company = companies.find(({ company_name }) => company_name === name);
    if (company) chooseCompany(company);
  };
}
