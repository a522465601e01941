import { z } from 'zod';
import { listOf } from './fields.ts';
import { route } from './route.ts';

const companySummary = z
  .object({
    company_id: z.string(),
    company_name: z.string(),
    slug: z.string(),
    partner_id: z.string(),
    industries: z.array(z.string()),
    time_zone: z.string(),
    is_sample: z.boolean().describe('Fictional data made at the first start'),
  })
  .meta({ id: 'CompanySummary' });

const companySettings = companySummary
  .extend({
    embed_snippet: z.string().describe('The HTML that puts the stream on a page'),
    updated_at: z.string(),
  })
  .meta({ id: 'CompanySettings' });

export type CompanySummary = z.output<typeof companySummary>;
export type CompanySettings = z.output<typeof companySettings>;

export const settingsRoutes = {
  ...route('GET articles/companies_and_industries', {
    summary: 'List the caller’s companies, by name',
    access: 'staff',
    reply: listOf(companySummary),
  }),
  ...route('GET settings/{company_name}', {
    summary: 'Read a company’s settings',
    access: 'admin',
    reply: companySettings,
  }),
  ...route('DELETE settings/{company_name}', {
    summary: 'Delete a company with its content and files; its names stay reserved',
    access: 'admin',
  }),
};
