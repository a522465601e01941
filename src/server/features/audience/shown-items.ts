import { and, eq, type SQL } from 'drizzle-orm';
import { CONTENT_TYPES, type ContentType, isScheduled } from '../../../api/content-types.ts';
import { notFound } from '../../http/errors.ts';
import { isOneOf } from '../../platform/database/columns.ts';
import type { Platform } from '../../platform/platform.ts';
import { visibleTypes } from '../companies/appearance.ts';
import type { Company } from '../companies/tables.ts';
import { headColumns } from '../content/find.ts';
import { type ItemHead, items } from '../content/tables.ts';

/** What the public may know exists. Every public query starts from this. */
export function shownBy(company: Company): SQL | undefined {
  return and(
    eq(items.companyId, company.id),
    isOneOf(items.status, ['stream']),
    isOneOf(items.type, visibleTypes(company)),
  );
}

/** An event or webinar is over at its end or, without one, once it has started. */
export function hasEnded({ type, startsAt, endsAt }: ItemHead, now: Date): boolean {
  const end = endsAt ?? startsAt;
  return isScheduled(type) && end !== null && end <= now;
}

export async function findShown({ db }: Platform, company: Company, id?: string): Promise<ItemHead | undefined> {
  if (id === undefined) return undefined;
  const [item] = await db
    .select(headColumns)
    .from(items)
    .where(and(shownBy(company), eq(items.id, id)));
  return item;
}

export async function shownItem(
  platform: Platform,
  company: Company,
  id: string,
  ...types: [ContentType, ...ContentType[]]
): Promise<ItemHead> {
  const item = await findShown(platform, company, id);
  if (!item || !types.includes(item.type)) throw notFound(CONTENT_TYPES[types[0]].singular);
  return item;
}
