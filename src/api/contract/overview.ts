import { z } from 'zod';
import { listOf } from './fields.ts';
import { counts, period } from './insights.ts';
import { tone } from './notifications.ts';
import { calendarEntry, calendarPost, calendarQuery } from './release.ts';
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

const ofCompany = { company_id: z.string(), company_name: z.string() };

const companyResults = z.object({
  ...ofCompany,
  is_sample: z.boolean().describe('Its figures are fictional'),
  from: z.string().describe('The first day, in the company’s zone'),
  to: z.string().describe('The last day'),
  currency: z.string().describe('Of `won_value`'),
  totals: counts,
});

export type CompanyResults = z.output<typeof companyResults>;
export type Concern = z.output<typeof concern>;
export type CompanyOverview = z.output<typeof companyOverview>;

export const overviewRoutes = {
  ...route('GET overview/', {
    summary: 'List the caller’s companies with what needs attention, the most pressing first',
    access: 'admin',
    reply: listOf(companyOverview),
  }),
  ...route('GET overview/calendar', {
    summary: 'List a month’s items of all the caller’s companies, each on the day of its own company’s zone',
    access: 'admin',
    scope: 'content:read',
    writers: true,
    query: calendarQuery,
    reply: listOf(calendarEntry.extend(ofCompany)).extend({ posts: z.array(calendarPost.extend(ofCompany)) }),
  }),
  ...route('GET overview/results', {
    summary: 'Read a period’s totals for each of the caller’s companies',
    access: 'admin',
    scope: 'results:read',
    query: z.object({ period: period.default('last_30_days') }),
    reply: listOf(companyResults),
  }),
};
