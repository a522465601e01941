import { and, arrayOverlaps, desc, eq, not, type SQL, sql } from 'drizzle-orm';
import type { listQuery } from '../../../../plugin/render.tsx';
import { type ContentType, hasTrait } from '../../../api/content-types.ts';
import { pageWindow } from '../../http/paging.ts';
import { selectListOf } from '../../platform/database/select-list.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Company, visibleTypes } from '../companies/index.ts';
import {
  endedBy,
  hasEnded,
  hasOrHadSlug,
  headColumns,
  type ItemHead,
  type ItemPage,
  type ItemRow,
  type ItemTeaser,
  itemColumns,
  itemCountsOf,
  items,
  ORDER,
  pageOfTeasers,
  publicSearch,
  shownBy,
  withinDays,
} from '../content/index.ts';
import { keptPart } from './kept-parts.ts';

const RELATED_COUNT = 3;
const WHOLE = selectListOf(itemColumns);

export const NEWEST_FIRST = [...ORDER.stream, items.id];

/** Topics with one `topicSlug` share a page, so they count as one. Hosts also type them by hand into attributes. */
export function isAbout(topic: string): SQL {
  const slug = (name: SQL): SQL =>
    sql`regexp_replace(translate(lower(${name}), '''’', ''), '[[:space:]/\\\\.?%-]+', '-', 'g')`;
  return sql`exists (select from unnest(${items.services}) as topic where ${slug(sql`topic`)} = ${slug(sql`${topic}`)})`;
}

/** The soonest first, then those without a date, then the past from the latest back. */
function upcomingFirst(now: Date): SQL[] {
  return [endedBy(now), sql`case when not ${endedBy(now)} then ${items.startsAt} end`, desc(items.startsAt)];
}

export async function listPublished(
  platform: Platform,
  company: Company,
  query: ReturnType<typeof listQuery>,
): Promise<ItemPage<ItemTeaser>> {
  const { content_type: type, topic, author, search } = query;
  const now = platform.clock.now();
  const filters = and(
    topic ? isAbout(topic) : undefined,
    author ? eq(items.bylineId, company.authors.find(({ slug }) => slug === author)?.id ?? '') : undefined,
    withinDays(items.publishedOn, query.date_range, company.timeZone, now),
  );
  const where = and(shownBy(company), type && eq(items.type, type), filters);
  const isScheduled = hasTrait(type, 'scheduled');
  const sortColumns = [items.publishedOn, ...(isScheduled ? [items.type, items.startsAt, items.endsAt] : [])];
  const found = search ? publicSearch(company, search, where, sortColumns) : undefined;
  const types = visibleTypes(company).filter((visible) => !type || visible === type);
  const total = filters || found ? undefined : (await itemCountsOf(platform, company))(['stream'], types);
  const order = [...(found ? [found.order] : []), ...(isScheduled ? upcomingFirst(now) : []), ...ORDER.stream];
  return pageOfTeasers(platform, found ? { from: found.from } : { where, total }, order, pageWindow(query));
}

export type PublicAddress = { type: ContentType } & ({ id: string } | { title: string });

/** A title is a slug, or else the exact title of the earliest published. As an article, a slug finds any type. */
export async function findPublished(
  platform: Platform,
  company: Company,
  address: PublicAddress,
): Promise<ItemRow | undefined> {
  const ofType = eq(items.type, address.type);
  async function firstWhere(wanted: SQL | undefined): Promise<ItemRow | undefined> {
    const { rows } = await platform.prepared.execute(
      sql`select ${WHOLE.sql} from ${items} where ${and(shownBy(company), wanted)} order by ${items.publishedOn} limit 1`,
    );
    return rows.map(WHOLE.read)[0];
  }
  if ('id' in address) return firstWhere(and(ofType, eq(items.id, address.id)));
  const ofKind = hasTrait(address.type, 'general') ? undefined : ofType;
  // One after the other, since nearly every address is a slug, and no index holds the titles.
  return (
    (await firstWhere(and(ofKind, hasOrHadSlug(company.id, address.title)))) ??
    firstWhere(and(ofType, eq(items.title, address.title)))
  );
}

/** Other items worth reading next: those on the same topic, then the newest. */
export async function relatedTo(platform: Platform, company: Company, { id, services }: ItemHead): Promise<ItemHead[]> {
  const { db, clock } = platform;
  const sameTopic = services.length > 0 ? [desc(arrayOverlaps(items.services, services))] : [];
  // One more than is shown, so that all items with these topics can share the list, whichever of them is in it.
  const best = await keptPart(platform, company, `related ${JSON.stringify(services)}`, async () =>
    db
      .select(headColumns)
      .from(items)
      .where(and(shownBy(company), not(endedBy(clock.now()))))
      .orderBy(...sameTopic, ...NEWEST_FIRST)
      .limit(RELATED_COUNT + 1),
  );
  return best.filter((other) => other.id !== id && !hasEnded(other, clock.now())).slice(0, RELATED_COUNT);
}
