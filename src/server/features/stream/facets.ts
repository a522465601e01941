import { and, count, eq, max, min, type SQL, sql } from 'drizzle-orm';
import { DateTime } from 'luxon';
import type { Facets, Options } from '../../../../plugin/render.tsx';
import type { ContentType } from '../../../api/content-types.ts';
import { distinct } from '../../../api/lists.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Company, visibleTypes } from '../companies/index.ts';
import { items, shownBy } from '../content/index.ts';
import { keptPart } from './kept-parts.ts';
import { isAbout } from './published.ts';

/** Each visible type, in the usual order, with the number of its published items. */
export async function countTypes(
  { db }: Platform,
  company: Company,
  within?: SQL,
): Promise<{ type: ContentType; count: number }[]> {
  const counted = await db
    .select({ type: items.type, count: count() })
    .from(items)
    .where(and(shownBy(company), within))
    .groupBy(items.type);
  return visibleTypes(company).map((type) => counted.find((row) => row.type === type) ?? { type, count: 0 });
}

async function topicsWithin({ db }: Platform, company: Company, within?: SQL): Promise<string[]> {
  const rows = await db
    .selectDistinct({ topic: sql<string>`unnest(${items.services})` })
    .from(items)
    .where(and(shownBy(company), within));
  return distinct(rows.map(({ topic }) => topic).sort((a, b) => a.localeCompare(b, 'en')));
}

export function topicsInUse(platform: Platform, company: Company): Promise<string[]> {
  return keptPart(platform, company, 'topics', () => topicsWithin(platform, company));
}

/** From the year of the latest publication back to that of the first. */
async function yearsInUse({ db }: Platform, company: Company, within?: SQL): Promise<string[]> {
  const [span] = await db
    .select({ first: min(items.publishedOn), last: max(items.publishedOn) })
    .from(items)
    .where(and(shownBy(company), within));
  if (!span?.first || !span.last) return [];
  const yearOf = (date: Date): number => DateTime.fromJSDate(date, { zone: company.timeZone }).year;
  const last = yearOf(span.last);
  return Array.from({ length: last - yearOf(span.first) + 1 }, (_, back) => String(last - back));
}

/** The filters that lead somewhere, within what the element's attributes allow. */
export function facetsOf(platform: Platform, company: Company, options: Options): Promise<Facets> {
  const name = `facets ${JSON.stringify([options.type, options.topic])}`;
  return keptPart(platform, company, name, () => readFacets(platform, company, options));
}

async function readFacets(platform: Platform, company: Company, { type, topic }: Options): Promise<Facets> {
  const within = and(type && eq(items.type, type), topic ? isAbout(topic) : undefined);
  const [counts, topics, years] = await Promise.all([
    countTypes(platform, company, within),
    topicsWithin(platform, company, within),
    yearsInUse(platform, company, within),
  ]);
  return { types: counts.filter((row) => row.count > 0).map((row) => row.type), topics, years };
}
