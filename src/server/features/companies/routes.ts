import { type Endpoint, on } from '../../http/endpoint.ts';
import { deleteCompany, onboardCompany } from './commands.ts';
import { partnerFor } from './partners.ts';
import { presentCompany, presentOnboardingForm, presentSettings } from './presenters.ts';
import { companiesFor, companyFor } from './tenancy.ts';

export const companyEndpoints: Endpoint[] = [
  on('POST onboarding_form/create', async ({ platform, caller, body }) => {
    const { company_name: name, time_zone: timeZone, partner_id, ...profile } = body;
    const partner = await partnerFor(platform, caller, partner_id);
    return presentOnboardingForm(await onboardCompany(platform, { partnerId: partner.id, name, timeZone, profile }));
  }),

  on('GET onboarding_form/{company_name}', async ({ platform, caller, params }) =>
    presentOnboardingForm(await companyFor(platform, caller, params.company_name)),
  ),

  on('GET articles/companies_and_industries', async ({ platform, caller }) => {
    const items = (await companiesFor(platform, caller)).map(presentCompany);
    return { items, total_count: items.length };
  }),

  on('GET settings/{company_name}', async ({ platform, caller, params }) =>
    presentSettings(platform, await companyFor(platform, caller, params.company_name)),
  ),

  on('DELETE settings/{company_name}', async ({ platform, caller, params }) =>
    deleteCompany(platform, await companyFor(platform, caller, params.company_name)),
  ),
];
