import { and, arrayOverlaps, asc, count, desc, eq, inArray, ne, or, type SQL, sql } from 'drizzle-orm';
import type { ContentType, Status } from '../../../api/content-types.ts';
import type { ListQuery } from '../../../api/contract/content.ts';
import type { Counts } from '../../../api/contract/item.ts';
import type { Staff } from '../../http/caller.ts';
import { only } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { users } from '../accounts/tables.ts';
import type { Company } from '../companies/tables.ts';
import { withinDays } from './date-range.ts';
import { headColumns } from './find.ts';
import { matchesWords } from './search.ts';
import { type ItemHead, items } from './tables.ts';

export interface Window {
  offset: number;
  limit: number;
}

export interface ItemPage {
  heads: ItemHead[];
  total: number;
}

const ORDER: Record<Status, SQL> = {
  pool: desc(items.createdAt),
  queue: asc(items.queuePlace),
  stream: desc(items.publishedOn),
  archived: desc(items.updatedAt),
};

export function pageWindow({ page, page_size }: { page: number; page_size: number }): Window {
  return { offset: (page - 1) * page_size, limit: page_size };
}

/** The one list query. `status` chooses the order that suits a list of that status. */
export async function pageOfItems(
  { db }: Platform,
  condition: SQL | undefined,
  status: Status,
  { offset, limit }: Window,
): Promise<ItemPage> {
  const [heads, total] = await Promise.all([
    db.select(headColumns).from(items).where(condition).orderBy(ORDER[status], items.id).offset(offset).limit(limit),
    db.$count(items, condition),
  ]);
  return { heads, total };
}

export async function listItems(
  platform: Platform,
  company: Company,
  query: ListQuery & { content_type?: ContentType[] },
): Promise<ItemPage & { hiddenByDate: number }> {
  const { db, clock } = platform;
  const { keyword, created_by: author, services, status_filter: statuses, content_type: types } = query;
  const authors = (idOrName: string) =>
    db
      .select({ id: users.id })
      .from(users)
      .where(or(eq(users.id, idOrName), eq(users.name, idOrName)));
  const anyDate = and(
    eq(items.companyId, company.id),
    statuses ? inArray(items.status, statuses) : ne(items.status, 'archived'),
    types && inArray(items.type, types),
    services && arrayOverlaps(items.services, services),
    keyword ? matchesWords(items.words, keyword) : undefined,
    author ? inArray(items.createdBy, authors(author)) : undefined,
  );
  const dated = withinDays(items.createdAt, query.date_created, company.timeZone, clock.now());
  const order = (statuses?.length === 1 && statuses[0]) || 'pool';

  const page = await pageOfItems(platform, and(anyDate, dated), order, pageWindow(query));
  return { ...page, hiddenByDate: dated ? await db.$count(items, and(anyDate, sql`not ${dated}`)) : 0 };
}

/** Items of any type and status across companies, newest first. Clients find only what is queued or live. */
export function searchItems(
  platform: Platform,
  staff: Staff,
  companies: Company[],
  query: { keyword: string; page: number; page_size: number },
): Promise<ItemPage> {
  const companyIds = companies.map(({ id }) => id);
  const condition = and(
    inArray(items.companyId, companyIds),
    staff.role === 'client' ? inArray(items.status, ['queue', 'stream']) : undefined,
    query.keyword ? matchesWords(items.words, query.keyword) : undefined,
  );
  return pageOfItems(platform, condition, 'pool', pageWindow(query));
}

export async function countItems({ db }: Platform, company: Company): Promise<Counts> {
  const where = (condition: SQL | undefined): SQL<number> => count(sql`case when ${condition} then 1 end`);
  const withStatus = (status: Status): SQL<number> => where(eq(items.status, status));
  const ofType = (type: ContentType): SQL<number> => where(and(eq(items.type, type), ne(items.status, 'archived')));
  const counted = await db
    .select({
      pool: withStatus('pool'),
      queue: withStatus('queue'),
      streamed: withStatus('stream'),
      archived: withStatus('archived'),
      specialty_guides: ofType('specialty_guides'),
      events: ofType('events'),
      webinars: ofType('webinars'),
      reports: ofType('reports'),
    })
    .from(items)
    .where(eq(items.companyId, company.id));
  // Offers have a section but are not a content type, so there are never any.
  return { ...only(counted), offers: 0 };
}
