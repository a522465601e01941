import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { CONTENT_TYPES, type ContentType, contentTypes, hasTrait, typesWith } from '../../../../api/content-types.ts';
import { notFound } from '../../../http/errors.ts';
import { HOUR, SECOND } from '../../../platform/clock.ts';
import { isOneOf } from '../../../platform/database/columns.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, visibleTypes } from '../../companies/index.ts';
import { type ItemHead, items } from '../tables.ts';
import { headColumns } from './find.ts';

/** The condition for items that the public may see listed. Every public query starts from this. */
export function shownBy(company: Company): SQL | undefined {
  const types = visibleTypes(company);
  return and(
    eq(items.companyId, company.id),
    isOneOf(items.status, ['stream']),
    // Most companies show every type, and a search would test that for each match.
    types.length < contentTypes.length ? isOneOf(items.type, types) : undefined,
  );
}

/** How long an event without an end counts as running. Generous, since latecomers are turned away after it. */
const ASSUMED_LENGTH = 3 * HOUR;

/** `endOf` as an SQL expression. */
export const ITEM_END = sql`coalesce(${items.endsAt}, ${items.startsAt} + make_interval(secs => ${ASSUMED_LENGTH / SECOND}))`;

/** `hasEnded` as an SQL condition. */
export function endedBy(now: Date): SQL {
  const over = sql`coalesce(${ITEM_END}, 'infinity') <= ${now.toISOString()}`;
  return sql`(${inArray(items.type, typesWith('scheduled'))} and ${over})`;
}

export function endOf({ startsAt, endsAt }: Record<'startsAt' | 'endsAt', Date | string | null>): Date | null {
  if (endsAt) return new Date(endsAt);
  return startsAt ? new Date(new Date(startsAt).getTime() + ASSUMED_LENGTH) : null;
}

export function hasEnded(
  { type, startsAt, endsAt }: Pick<ItemHead, 'type' | 'startsAt' | 'endsAt'>,
  now: Date,
): boolean {
  const end = endOf({ startsAt, endsAt });
  return hasTrait(type, 'scheduled') && end !== null && end <= now;
}

/** An offer that has ended leaves the stream, where a past event stays. */
export function hasExpired({ type, endsAt }: ItemHead, now: Date): boolean {
  return hasTrait(type, 'claimable') && endsAt !== null && endsAt <= now;
}

/** The time after which it would be too late to release an item. */
export function deadlineOf({ type, startsAt, endsAt }: ItemHead): Date | null {
  if (hasTrait(type, 'claimable')) return endsAt;
  return hasTrait(type, 'scheduled') ? startsAt : null;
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
  types: ContentType[],
): Promise<ItemHead> {
  const item = await findShown(platform, company, id);
  if (!item || !types.includes(item.type)) throw notFound(types[0] ? CONTENT_TYPES[types[0]].singular : 'Item');
  return item;
}
