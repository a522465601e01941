import { and, arrayContains, asc, desc, eq, not, or, type SQL } from 'drizzle-orm';
import type { Query } from '../../../api/contract/index.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Company } from '../companies/tables.ts';
import { withinDays } from '../content/date-range.ts';
import { itemColumns } from '../content/find.ts';
import { type ItemPage, pageOfItems, pageWindow } from '../content/list.ts';
import { matchesWords } from '../content/search.ts';
import { type ItemRow, items } from '../content/tables.ts';

export type StreamQuery = Omit<Query<'GET stream_plugin/streamed-articles', 'parsed'>, 'company_name'>;

/** What the public may know exists. Every public query starts from this. */
export function shownBy(company: Company): SQL | undefined {
  return and(eq(items.companyId, company.id), eq(items.status, 'stream'));
}

export function listPublished(platform: Platform, company: Company, query: StreamQuery): Promise<ItemPage> {
  const { content_type: type, topic, search } = query;
  const condition = and(
    shownBy(company),
    type && eq(items.type, type),
    topic ? arrayContains(items.services, [topic]) : undefined,
    search
      ? or(matchesWords(items.teaserWords, search), and(not(items.gated), matchesWords(items.words, search)))
      : undefined,
    withinDays(items.publishedOn, query.date_range, company.timeZone, platform.clock.now()),
  );
  return pageOfItems(platform, condition, 'stream', pageWindow(query));
}

/** The item with that slug, or else the earliest published with that exact title. */
export async function findPublished({ db }: Platform, company: Company, title: string): Promise<ItemRow | undefined> {
  const hasSlug = eq(items.slug, title);
  const [item] = await db
    .select(itemColumns)
    .from(items)
    .where(and(shownBy(company), or(hasSlug, and(eq(items.type, 'articles'), eq(items.title, title)))))
    .orderBy(desc(hasSlug), asc(items.publishedOn))
    .limit(1);
  return item;
}
