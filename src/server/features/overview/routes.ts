import type { Reply } from '../../../api/contract/index.ts';
import type { CompanyResults } from '../../../api/contract/overview.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { wholeList } from '../../http/paging.ts';
import { companiesFor } from '../companies/index.ts';
import { readQueues } from '../content/index.ts';
import { totalsOf } from '../insights/index.ts';
import { calendarOf, postCalendarOf } from '../release/index.ts';

// One company after the other, so that an agency of hundreds takes one connection and not all of them.
export const acrossEndpoints: Endpoint[] = [
  on('GET overview/calendar', async ({ platform, caller, query }) => {
    const entries: Reply<'GET overview/calendar'>['items'] = [];
    const posts: Reply<'GET overview/calendar'>['posts'] = [];
    for (const queue of await readQueues(platform, await companiesFor(platform, caller))) {
      const { id: company_id, name: company_name } = queue.company;
      for (const entry of await calendarOf(platform, queue, query))
        entries.push({ ...entry, company_id, company_name });
      for (const post of await postCalendarOf(platform, queue, query))
        posts.push({ ...post, company_id, company_name });
    }
    const byTime = (a: { at: string }, b: { at: string }): number => a.at.localeCompare(b.at);
    return { ...wholeList(entries.sort(byTime)), posts: posts.sort(byTime) };
  }),

  on('GET overview/results', async ({ platform, caller, query }) => {
    const rows: CompanyResults[] = [];
    for (const company of await companiesFor(platform, caller)) {
      const { id: company_id, name: company_name, isSample: is_sample } = company;
      rows.push({ company_id, company_name, is_sample, ...(await totalsOf(platform, company, query.period)) });
    }
    return wholeList(rows);
  }),
];
