import { uniqueName } from '../../support/callers.ts';

export const records = { company_name: (tenant) => tenant.company_name };

export const exceptions = { 'POST onboarding_form/create': { company_name: () => uniqueName() } };
