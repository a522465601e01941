import { createOnce } from '../../http/create-once.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { companyFor, companyWithId, partnerFor, presentOnboardingForm, withSettingsOf } from '../companies/index.ts';
import { grantOf, onboardAs } from './grants.ts';

/** Here, not in `companies`, since a new company can change its maker's access. */
export const newCompanyEndpoint: Endpoint = on('POST onboarding_form/create', async (call) => {
  const { platform, caller, body } = call;
  const { company_name: name, time_zone: timeZone, language, partner_id, settings_from, ...profile } = body;
  const partner = await partnerFor(platform, caller, partner_id);
  const model = settings_from ? await companyFor(platform, caller, settings_from) : undefined;
  const details = withSettingsOf(model, { partnerId: partner.id, name, timeZone, language, profile });
  const company = await createOnce(call, {
    // A repeated request can have been admitted before the first one gave the caller the company.
    find: async (id) => companyWithId(platform, { ...caller, ...(await grantOf(platform, caller.userId)) }, id),
    create: (id) => onboardAs(platform, caller, { ...details, id }),
  });
  return presentOnboardingForm(company);
});
