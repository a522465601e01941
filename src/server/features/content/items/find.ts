import { and, eq, getTableColumns } from 'drizzle-orm';
import { CONTENT_TYPES, type ContentType } from '../../../../api/content-types.ts';
import type { Staff } from '../../../http/caller.ts';
import { notFound } from '../../../http/errors.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, companies, companyFor, visibleTo } from '../../companies/index.ts';
import { type ItemRow, items } from '../tables.ts';
import { readableBy } from './readable.ts';

const { words: _words, teaserWords: _teaser, keyWords: _key, indexedIn: _in, ...columns } = getTableColumns(items);
const { content, pages, ...head } = columns;

export const headColumns = head;
export const itemColumns = { ...head, content, pages };

const { id, type, slug, title, description, image, imageDescription, services, gated, bylineId, status } = head;
const { publishedOn, startsAt, endsAt, timeZone, venue, terms, firstWords } = head;

/** All that a card shows, which is less than half of a head. */
export const teaserColumns = {
  ...{ id, type, slug, title, description, image, imageDescription, services, gated, bylineId, status },
  ...{ publishedOn, startsAt, endsAt, timeZone, venue, terms, firstWords },
};
export type ItemTeaser = Pick<ItemRow, keyof typeof teaserColumns>;

export interface ItemAddress {
  id: string;
  /** Omitted: any type. */
  type?: ContentType;
  /** When given, the item must be this company's. */
  companyName?: string;
}

/** The tenancy check for one item. */
export async function itemFor(
  platform: Platform,
  staff: Staff,
  { id, type, companyName }: ItemAddress,
): Promise<{ item: ItemRow; company: Company }> {
  const named = companyName === undefined ? undefined : await companyFor(platform, staff, companyName);
  const [found] = await platform.db
    .select({ item: itemColumns, company: companies })
    .from(items)
    .innerJoin(companies, eq(companies.id, items.companyId))
    .where(
      and(
        eq(items.id, id),
        visibleTo(staff),
        type && eq(items.type, type),
        named && eq(companies.id, named.id),
        readableBy(staff),
      ),
    );
  if (!found) throw notFound(type ? CONTENT_TYPES[type].singular : 'Item');
  return found;
}

/** The item as it is now. Commands read it again inside their transaction. */
export async function currentItem({ db }: Platform, id: string): Promise<ItemRow> {
  const [item] = await db.select(itemColumns).from(items).where(eq(items.id, id));
  if (!item) throw notFound('Item');
  return item;
}
