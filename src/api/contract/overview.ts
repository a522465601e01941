import { z } from 'zod';
import { listOf } from './fields.ts';
import { tone } from './notifications.ts';
import { route } from './route.ts';

const concern = z.object({
  code: z.string(),
  text: z.string(),
  tone,
  path: z.string().describe('The dashboard screen that deals with it'),
});

const companyOverview = z
  .object({
    company_id: z.string(),
    company_name: z.string(),
    pool: z.int(),
    queue: z.int(),
    streamed: z.int(),
    last_published_on: z.string().nullable(),
    attention: z.array(concern).describe('The most pressing first'),
  })
  .meta({ id: 'CompanyOverview' });

export type Concern = z.output<typeof concern>;
export type CompanyOverview = z.output<typeof companyOverview>;

export const overviewRoutes = {
  ...route('GET overview/', {
    summary: 'List the caller’s companies with what needs attention, the most pressing first',
    access: 'admin',
    reply: listOf(companyOverview),
  }),
};
