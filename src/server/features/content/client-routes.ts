import { and, eq, inArray } from 'drizzle-orm';
import type { Status } from '../../../api/content-types.ts';
import type { ItemSummary } from '../../../api/contract/item.ts';
import type { Staff } from '../../http/caller.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import type { Platform } from '../../platform/platform.ts';
import { companiesFor } from '../companies/tenancy.ts';
import { pageOfItems, pageWindow, type Window } from './list.ts';
import { presentSummaries } from './presenters.ts';
import { items } from './tables.ts';

async function listForClient(
  { platform, caller, query }: { platform: Platform; caller: Staff; query: { company_name?: string } },
  status: Status,
  window: Window,
): Promise<{ items: ItemSummary[]; total_count: number }> {
  const companies = await companiesFor(platform, caller, query.company_name);
  const companyIds = companies.map(({ id }) => id);
  const condition = and(inArray(items.companyId, companyIds), eq(items.status, status));
  const { heads, total } = await pageOfItems(platform, condition, status, window);
  return { items: await presentSummaries(platform, companies, heads, caller.userId), total_count: total };
}

export const clientEndpoints: Endpoint[] = [
  on('GET articles/client/queued-articles', (call) => listForClient(call, 'queue', pageWindow(call.query))),
  on('GET articles/client/streamed-articles', (call) => listForClient(call, 'stream', pageWindow(call.query))),
  on('GET articles/client/archived-articles', (call) =>
    listForClient(call, 'archived', { offset: call.query.skip, limit: call.query.limit }),
  ),
];
