import { and, asc, desc, eq, inArray, not, or, type SQL } from 'drizzle-orm';
import type { ContentType, Status } from '../../../../api/content-types.ts';
import type { ListQuery } from '../../../../api/contract/content.ts';
import type { Staff } from '../../../http/caller.ts';
import { pageWindow } from '../../../http/paging.ts';
import { isOneOf } from '../../../platform/database/columns.ts';
import type { Platform } from '../../../platform/platform.ts';
import { users } from '../../accounts/index.ts';
import type { Company } from '../../companies/index.ts';
import { hasAnyService } from '../items/services.ts';
import { items } from '../tables.ts';
import { itemCountsOf, NOT_ARCHIVED } from './counts.ts';
import { withinDays } from './date-range.ts';
import { countOf, type ItemPage, pageOfItems } from './paging.ts';
import { itemsMentioning } from './search.ts';

/** The order that suits a list of each status. */
export const ORDER: Record<Status, SQL[]> = {
  pool: [desc(items.createdAt)],
  queue: [asc(items.queuePlace)],
  stream: [desc(items.publishedOn)],
  archived: [desc(items.updatedAt)],
};

export async function listItems(
  platform: Platform,
  company: Company,
  query: ListQuery & { content_type?: ContentType[] },
): Promise<ItemPage & { hiddenByDate: number }> {
  const { db, clock } = platform;
  const { keyword, created_by: author, services, status_filter: statuses = NOT_ARCHIVED, content_type: types } = query;
  const authors = (idOrName: string) =>
    db
      .select({ id: users.id })
      .from(users)
      .where(or(eq(users.id, idOrName), eq(users.name, idOrName)));
  const from = keyword ? itemsMentioning([company], keyword) : undefined;
  const filters = and(
    services && (await hasAnyService(platform, company, services)),
    author ? inArray(items.createdBy, authors(author)) : undefined,
  );
  const anyDate = and(
    eq(items.companyId, company.id),
    isOneOf(items.status, statuses),
    types && isOneOf(items.type, types),
    filters,
  );
  const dated = withinDays(items.createdAt, query.date_created, company.timeZone, clock.now());
  const total = from || filters || dated ? undefined : (await itemCountsOf(platform, company))(statuses, types);
  const order = ORDER[(statuses.length === 1 && statuses[0]) || 'pool'];

  const { offset, limit } = pageWindow(query);
  const page = await pageOfItems(platform, { from, where: and(anyDate, dated), total }, order, { offset, limit });
  if (!dated) return { ...page, hiddenByDate: 0 };

  const hidden = { from, where: and(anyDate, not(dated)) };
  const room = { offset: Math.max(0, offset - page.total), limit: limit - page.heads.length };
  if (!query.then_the_rest || room.limit === 0) return { ...page, hiddenByDate: await countOf(platform, hidden) };
  const rest = await pageOfItems(platform, hidden, order, room);
  return { heads: [...page.heads, ...rest.heads], total: page.total, hiddenByDate: rest.total };
}

/** Items of any type and status across companies, newest first. Clients find only what is queued or live. */
export function searchItems(
  platform: Platform,
  staff: Staff,
  companies: Company[],
  query: { keyword: string; page: number; page_size: number },
): Promise<ItemPage> {
  const companyIds = companies.map(({ id }) => id);
  const from = query.keyword ? itemsMentioning(companies, query.keyword) : undefined;
  const where = and(
    inArray(items.companyId, companyIds),
    staff.role === 'client' ? inArray(items.status, ['queue', 'stream']) : undefined,
  );
  return pageOfItems(platform, { from, where }, ORDER.pool, pageWindow(query));
}
