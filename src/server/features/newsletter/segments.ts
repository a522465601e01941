// Whom a newsletter goes to.

import { and, type Column, desc, eq, exists, inArray, isNotNull, lte, not, or, type SQL, sql } from 'drizzle-orm';
import type { Segment, SegmentNames, SegmentRule } from '../../../api/contract/segments.ts';
import { msg } from '../../../api/messages.ts';
import { ANY_ITEM } from '../../../api/segments.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { conflict, type HttpError } from '../../http/errors.ts';
import { wholeList } from '../../http/paging.ts';
import { retold } from '../../platform/languages/stored.ts';
import type { Platform } from '../../platform/platform.ts';
import { contactActivities, contacts, hasTag, isGoing, signUps } from '../audience/index.ts';
import { type Company, companyFor } from '../companies/index.ts';
import { items, SHARED_WITH_CLIENTS } from '../content/index.ts';
import { tags } from '../tags/index.ts';
import { letterClicks, letterLinks } from './tables.ts';

export function subscribersOf({ id }: Company): SQL | undefined {
  return and(eq(contacts.companyId, id), eq(contacts.subscription, 'subscribed'));
}

interface Named {
  names: SegmentNames;
  itemIds: string[];
}

/** A tag's id in the place of an item's, or the reverse, counts as gone too. */
function isGone({ kind, value }: SegmentRule, { names, itemIds }: Named): boolean {
  const isItem = itemIds.includes(value);
  if (kind === 'tag') return isItem || !Object.hasOwn(names, value);
  return kind !== 'lead_status' && value !== ANY_ITEM && !isItem;
}

/** The company's own tags and items among those that the rules name. Never drafts, whose titles a client may not see. */
export async function namedBy({ db }: Platform, company: Company, rules: SegmentRule[]): Promise<Named> {
  if (rules.length === 0) return { names: {}, itemIds: [] };
  const idsOf = (isTag: boolean): string[] =>
    rules.filter(({ kind }) => (kind === 'tag') === isTag).map(({ value }) => value);
  const foundTags = await db
    .select()
    .from(tags)
    .where(and(eq(tags.companyId, company.id), inArray(tags.id, idsOf(true))));
  const foundItems = await db
    .select({ id: items.id, title: items.title })
    .from(items)
    .where(and(eq(items.companyId, company.id), SHARED_WITH_CLIENTS, inArray(items.id, idsOf(false))));
  const names = [...foundTags.map(({ id, name }) => [id, name]), ...foundItems.map(({ id, title }) => [id, title])];
  return { names: Object.fromEntries(names), itemIds: foundItems.map(({ id }) => id) };
}

function holds(platform: Platform, { kind, value }: SegmentRule): SQL {
  const { db } = platform;
  if (kind === 'tag') return hasTag(platform, value);
  if (kind === 'lead_status') return sql`(${isNotNull(contacts.leadSince)} and ${contacts.leadStatus} = ${value})`;
  const isItem = (column: Column): SQL | undefined => (value === ANY_ITEM ? undefined : eq(column, value));
  if (kind === 'signed_up') {
    const seat = and(eq(signUps.contactId, contacts.id), isGoing, isItem(signUps.itemId));
    return exists(db.select({ id: signUps.id }).from(signUps).where(seat));
  }
  const step = and(
    eq(contactActivities.contactId, contacts.id),
    eq(contactActivities.kind, kind === 'read' ? 'opened' : 'downloaded'),
    isItem(contactActivities.itemId),
  );
  const did = exists(db.select({ id: contactActivities.id }).from(contactActivities).where(step));
  if (kind === 'downloaded') return did;
  // Few subscribers ever sign in, so following a newsletter's link counts as reading too.
  const clicked = db
    .select({ id: letterClicks.linkId })
    .from(letterClicks)
    .innerJoin(letterLinks, eq(letterLinks.id, letterClicks.linkId))
    .where(and(eq(letterClicks.contactId, contacts.id), isNotNull(letterClicks.clickedAt), isItem(letterLinks.itemId)));
  return sql`(${did} or ${exists(clicked)})`;
}

export interface Audience {
  /** A condition on `contacts`. */
  recipients: SQL | undefined;
  count: number;
  names: SegmentNames;
  /** Why nothing can be sent to it. */
  refusal?: HttpError;
}

/** Without a segment it is every subscriber. One that names a deleted tag or item holds nobody, since “has not” would hold everyone. */
export async function audienceOf(platform: Platform, company: Company, segment: Segment | null): Promise<Audience> {
  const named = await namedBy(platform, company, segment?.rules ?? []);
  const { names } = named;
  if (segment?.rules.some((rule) => isGone(rule, named))) {
    const message = msg('The segment names a tag or an item that is gone. Change or remove that rule.');
    return { recipients: sql`false`, count: 0, names, refusal: conflict('broken_segment', message) };
  }
  const rules = (segment?.rules ?? []).map((rule) => {
    const condition = holds(platform, rule);
    return rule.negated ? not(condition) : condition;
  });
  const recipients = and(subscribersOf(company), (segment?.match === 'any' ? or : and)(...rules));
  const count = await platform.db.$count(contacts, recipients);
  if (count > 0) return { recipients, count, names };
  const refusal = segment
    ? conflict('empty_segment', msg('No subscriber is in this segment. Change its rules.'))
    : conflict('no_subscribers', msg('There are no subscribers to send it to.'));
  return { recipients, count, names, refusal };
}

const LISTED_OF_A_TYPE = 200;

export const segmentEndpoints: Endpoint[] = [
  on('GET newsletter/audience/items', async ({ platform, caller, query }) => {
    const { db } = platform;
    const company = await companyFor(platform, caller, query.company_name);
    const place = sql`row_number() over (partition by ${items.type} order by ${desc(items.createdAt)})`.as('place');
    const ranked = db
      .select({ id: items.id, type: items.type, title: items.title, place })
      .from(items)
      .where(and(eq(items.companyId, company.id), SHARED_WITH_CLIENTS))
      .as('ranked');
    const { id, type, title } = ranked;
    return wholeList(
      await db.select({ id, type, title }).from(ranked).where(lte(ranked.place, LISTED_OF_A_TYPE)).orderBy(title),
    );
  }),

  on('POST newsletter/audience', async ({ platform, caller, body }) => {
    const company = await companyFor(platform, caller, body.company_name);
    const { count, names, refusal } = await audienceOf(platform, company, body.segment);
    const subscriber_count = await platform.db.$count(contacts, subscribersOf(company));
    return { count, subscriber_count, names, problem: retold(refusal?.message ?? null) };
  }),
];
