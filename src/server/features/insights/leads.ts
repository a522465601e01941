import { and, countDistinct, desc, eq, exists, inArray, isNotNull, ne, type SQL, sql } from 'drizzle-orm';
import type { Lead, LeadFilter, WholeLead } from '../../../api/contract/insights.ts';
import type { Staff } from '../../http/caller.ts';
import { notFound } from '../../http/errors.ts';
import type { Window } from '../../http/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import { contactActivities, contacts, hasTag, isFoundBy, isGoing, signUps, tagNamesColumn } from '../audience/index.ts';
import { type Company, companies, visibleTo } from '../companies/index.ts';
import { items } from '../content/index.ts';
import { enquiries } from '../enquiries/index.ts';
import { readPeriod } from './periods.ts';
import { during } from './results.ts';

export const MOST_STEPS = 200;

const isLead = isNotNull(contacts.leadSince);
const isTheirStep = eq(contactActivities.contactId, contacts.id);

export function leadsMatching(platform: Platform, company: Company, filter: LeadFilter): SQL | undefined {
  const { db, clock } = platform;
  const { search, did, item_id, source, status, period, tag_id } = filter;
  return and(
    eq(contacts.companyId, company.id),
    isLead,
    isFoundBy(search),
    did &&
      exists(
        db
          .select()
          .from(contactActivities)
          .where(and(isTheirStep, eq(contactActivities.kind, did))),
      ),
    item_id ? eq(contacts.sourceItemId, item_id) : undefined,
    tag_id ? hasTag(platform, tag_id, { orHeld: true }) : undefined,
    source && eq(contacts.channel, source),
    status && eq(contacts.leadStatus, status),
    period ? during(contacts.leadSince, readPeriod(period, company.timeZone, clock.now())) : undefined,
  );
}

/** Newest first. */
export async function findLeads(
  platform: Platform,
  wanted: SQL | undefined,
  { offset, limit }: Window,
): Promise<Lead[]> {
  const { db } = platform;
  const newestFirst = [desc(contacts.leadSince), desc(contacts.id)];
  // The page is found first, or the counts would be worked out for every row that it skips.
  const page = db
    .select({ id: contacts.id })
    .from(contacts)
    .where(wanted)
    .orderBy(...newestFirst)
    .offset(offset)
    .limit(limit);
  const reports = db
    .select({ count: countDistinct(sql`coalesce(${contactActivities.itemId}, ${contactActivities.itemTitle})`) })
    .from(contactActivities)
    .where(and(isTheirStep, eq(contactActivities.kind, 'downloaded')));
  const latestPhone = db
    .select({ phone: enquiries.phone })
    .from(contactActivities)
    .innerJoin(enquiries, eq(enquiries.id, contactActivities.id))
    .where(and(isTheirStep, ne(enquiries.phone, '')))
    .orderBy(desc(contactActivities.at))
    .limit(1);
  const rows = await db
    .select({
      contact: contacts,
      phone: sql<string>`coalesce(${latestPhone}, '')`,
      item: { id: items.id, type: items.type, title: items.title },
      currency: companies.currency,
      tags: tagNamesColumn(platform),
      unconfirmed_tags: tagNamesColumn(platform, 'held'),
      enquiries: db.$count(contactActivities, and(isTheirStep, eq(contactActivities.kind, 'enquired'))),
      sign_ups: db.$count(signUps, and(eq(signUps.contactId, contacts.id), isGoing)),
      downloads: sql`${reports}`.mapWith(Number),
    })
    .from(contacts)
    .innerJoin(companies, eq(companies.id, contacts.companyId))
    .leftJoin(items, eq(items.id, contacts.sourceItemId))
    .where(inArray(contacts.id, page))
    .orderBy(...newestFirst);
  return rows.map(({ contact: { id, name, email, subscription, consentedAt, ...contact }, ...rest }) => ({
    ...rest,
    id,
    name,
    email,
    subscription,
    source: contact.channel,
    status: contact.leadStatus,
    value: contact.wonValue,
    won_at: contact.wonAt?.toISOString() ?? null,
    is_verified: contact.verifiedAt !== null,
    since: (contact.leadSince ?? contact.createdAt).toISOString(),
    consent: consentedAt && { at: consentedAt.toISOString(), text: contact.consentText ?? '' },
  }));
}

/** The tenancy check for one lead. */
export async function leadFor(platform: Platform, staff: Staff, id: string): Promise<Lead> {
  const isVisible = exists(
    platform.db
      .select()
      .from(companies)
      .where(and(eq(companies.id, contacts.companyId), visibleTo(staff))),
  );
  const [lead] = await findLeads(platform, and(eq(contacts.id, id), isLead, isVisible), { offset: 0, limit: 1 });
  if (!lead) throw notFound('Lead');
  return lead;
}

export async function historyOf({ db }: Platform, lead: Lead): Promise<WholeLead['history']> {
  const steps = await db
    .select()
    .from(contactActivities)
    .where(eq(contactActivities.contactId, lead.id))
    .orderBy(desc(contactActivities.at))
    .limit(MOST_STEPS);
  return steps.map(({ kind, at, itemTitle }) => ({ kind, at: at.toISOString(), item_title: itemTitle }));
}
