import { and, arrayOverlaps, asc, desc, eq, ne, not, or, type SQL, sql } from 'drizzle-orm';
import type { listQuery } from '../../../../plugin/render.tsx';
import { type ContentType, hasTrait } from '../../../api/content-types.ts';
import { pageWindow } from '../../http/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Company, visibleTypes } from '../companies/index.ts';
import {
  bestMatchFirst,
  endedBy,
  hasOrHadSlug,
  headColumns,
  type ItemHead,
  type ItemPage,
  type ItemRow,
  itemColumns,
  itemCountsOf,
  items,
  itemsMentioning,
  MENTIONED_IN_PUBLIC,
  ORDER,
  pageOfItems,
  shownBy,
  withinDays,
} from '../content/index.ts';

const RELATED_COUNT = 3;

export const NEWEST_FIRST = [...ORDER.stream, items.id];

/** Topics with one `topicSlug` share a page, so they count as one. Hosts also type them by hand into attributes. */
export function isAbout(topic: string): SQL {
  const slug = (name: SQL): SQL =>
    sql`regexp_replace(translate(lower(${name}), '''’', ''), '[[:space:]/\\\\.?%-]+', '-', 'g')`;
  return sql`exists (select from unnest(${items.services}) as topic where ${slug(sql`topic`)} = ${slug(sql`${topic}`)})`;
}

export async function listPublished(
  platform: Platform,
  company: Company,
  query: ReturnType<typeof listQuery>,
): Promise<ItemPage> {
  const { content_type: type, topic, author, search } = query;
  const now = platform.clock.now();
  const from = search ? itemsMentioning([company], search) : undefined;
  const filters = and(
    topic ? isAbout(topic) : undefined,
    author ? eq(items.bylineId, company.authors.find(({ slug }) => slug === author)?.id ?? '') : undefined,
    from && MENTIONED_IN_PUBLIC,
    withinDays(items.publishedOn, query.date_range, company.timeZone, now),
  );
  const where = and(shownBy(company), type && eq(items.type, type), filters);
  const types = visibleTypes(company).filter((visible) => !type || visible === type);
  const total = filters ? undefined : (await itemCountsOf(platform, company))(['stream'], types);
  // The soonest first, then those without a date, then the past from the latest back.
  const upcomingFirst = [
    endedBy(now),
    sql`case when not ${endedBy(now)} then ${items.startsAt} end`,
    desc(items.startsAt),
  ];
  const order = [
    ...(search ? [bestMatchFirst(company, search)] : []),
    ...(hasTrait(type, 'scheduled') ? upcomingFirst : []),
    ...ORDER.stream,
  ];
  return pageOfItems(platform, { from, where, total }, order, pageWindow(query));
}

export type PublicAddress = { type: ContentType } & ({ id: string } | { title: string });

/** A title is a slug, or else the exact title of the earliest published. As an article, a slug finds any type. */
export async function findPublished(
  platform: Platform,
  company: Company,
  address: PublicAddress,
): Promise<ItemRow | undefined> {
  const ofType = eq(items.type, address.type);
  const exact = 'id' in address ? eq(items.id, address.id) : hasOrHadSlug(platform, company.id, address.title);
  const matches =
    'id' in address
      ? and(ofType, exact)
      : or(
          and(exact, hasTrait(address.type, 'general') ? undefined : ofType),
          and(ofType, eq(items.title, address.title)),
        );
  const [item] = await platform.db
    .select(itemColumns)
    .from(items)
    .where(and(shownBy(company), matches))
    .orderBy(desc(exact), asc(items.publishedOn))
    .limit(1);
  return item;
}

/** Other items worth reading next: those on the same topic, then the newest. */
export function relatedTo({ db, clock }: Platform, company: Company, item: ItemHead): Promise<ItemHead[]> {
  const sameTopic = item.services.length > 0 ? [desc(arrayOverlaps(items.services, item.services))] : [];
  return db
    .select(headColumns)
    .from(items)
    .where(and(shownBy(company), ne(items.id, item.id), not(endedBy(clock.now()))))
    .orderBy(...sameTopic, ...NEWEST_FIRST)
    .limit(RELATED_COUNT);
}
