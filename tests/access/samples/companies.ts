import { deleteCompany } from '../../../src/server/features/companies/commands.ts';
import { uniqueName } from '../../support/callers.ts';

export const records = { company_name: (tenant) => tenant.company_name };

export const exceptions = {
  'POST onboarding_form/create': { company_name: () => uniqueName() },
  'GET articles/set-url': { url: () => 'example.com' },
  'DELETE reserved_names/{company_id}': {
    company_id: ({ platform, company }) => deleteCompany(platform, company).then(() => company.id),
  },
};
