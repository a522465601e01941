import { sql } from 'drizzle-orm';
import {
  boolean,
  index,
  integer,
  jsonb,
  numeric,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { Subscription } from '../../../api/contract/audience.ts';
import type { Answer } from '../../../api/contract/forms.ts';
import type { ActivityKind } from '../../../api/contract/insights.ts';
import type { LeadStatus } from '../../../api/lead-statuses.ts';
import type { ProviderKey } from '../../../api/sign-in-providers.ts';
import type { Source } from '../../../api/sources.ts';
import { idColumn, instant } from '../../platform/database/columns.ts';
import { users } from '../accounts/index.ts';
import { companyIdColumn } from '../companies/index.ts';
import { items } from '../content/index.ts';
import { tags } from '../tags/index.ts';

/** How a contact came to be stored. Where they came from is their `channel`. */
export type ContactSource = 'registration' | 'enquiry' | 'newsletter' | 'import' | 'staff' | 'sample' | ProviderKey;

/** What attendees are told of an event or webinar. */
export interface Invitation {
  title: string;
  url: string;
  startsAt: string | null;
  endsAt: string | null;
  timeZone: string;
  venue: string;
  joinUrl: string;
  calledOff: boolean;
}

const itemId = () => text().references(() => items.id, { onDelete: 'set null' });
const channel = () => text().$type<Source>().notNull().default('unknown');
const money = () => numeric({ precision: 12, scale: 2, mode: 'number' });

/** One person of one company, whether visitor, subscriber, attendee or lead. */
export const contacts = pgTable(
  'contacts',
  {
    id: idColumn(),
    companyId: companyIdColumn().notNull(),
    /** In lower case. */
    email: text().notNull(),
    name: text().notNull().default(''),
    /** The verified owner's password. Unverified ones are in `claims`. */
    passwordHash: text(),
    /** When verifying the address last removed a claim's password. Cleared once a new one is set. */
    passwordRemovedAt: instant(),
    /** When someone first proved that the address is theirs. */
    verifiedAt: instant(),

    consentedAt: instant(),
    /** The consent wording that they agreed to. */
    consentText: text(),
    /** Null for someone who never asked for the newsletter. */
    subscription: text().$type<Subscription>(),
    subscriptionChangedAt: instant(),
    /** When they last joined the list by their own confirmation, and not through staff or an import. */
    optedInAt: instant(),

    source: text().$type<ContactSource>().notNull(),
    sourceItemId: itemId(),
    channel: channel(),
    /** When they first did something on the stream. Null for someone who is only on the mailing list. */
    leadSince: instant(),
    /** When the client was mailed about this lead, or the mail was skipped. */
    announcedAt: instant(),
    leadStatus: text().$type<LeadStatus>().notNull().default('new'),
    /** Both are set only while the lead is won. */
    wonAt: instant(),
    wonValue: money(),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique().on(table.companyId, table.email),
    index().on(table.companyId, table.createdAt),
    index().on(table.companyId, table.subscription, table.id),
    index().on(table.sourceItemId),
    index().on(table.companyId, table.optedInAt).where(sql`opted_in_at is not null`),
    index().on(table.companyId, table.leadSince, table.id).where(sql`lead_since is not null`),
    index().on(table.companyId, table.wonAt).where(sql`won_at is not null`),
    index('contacts_unannounced').on(table.companyId).where(sql`lead_since is not null and announced_at is null`),
  ],
);

const contactId = () => text().references(() => contacts.id, { onDelete: 'cascade' });

/**
 * One registration by someone who has not proved the address, and so may be a stranger. They see and can undo only the
 * rows that carry its id. A row without a claim is the owner's.
 */
export const claims = pgTable(
  'claims',
  {
    id: idColumn(),
    contactId: contactId().notNull(),
    name: text().notNull(),
    /** True if this claim supplied the contact's name. */
    namesContact: boolean().notNull(),
    passwordHash: text(),
    consentedAt: instant().notNull(),
    consentText: text().notNull(),
  },
  (table) => [index().on(table.contactId)],
);

const claimId = () => text().references(() => claims.id, { onDelete: 'cascade' });
const hasClaim = sql`claim_id is not null`;

export const contactActivities = pgTable(
  'contact_activities',
  {
    id: idColumn(),
    companyId: companyIdColumn().notNull(),
    contactId: contactId().notNull(),
    claimId: claimId(),
    kind: text().$type<ActivityKind>().notNull(),
    itemId: itemId(),
    /** A copy, so that the history survives the item's deletion. */
    itemTitle: text(),
    /** Of an enquiry, which may come on a later visit than the one that made the lead. */
    channel: channel(),
    at: instant().notNull(),
  },
  (table) => [
    index().on(table.contactId, table.at),
    index().on(table.companyId, table.at),
    index().on(table.itemId),
    index().on(table.claimId).where(hasClaim),
  ],
);

export const contactTags = pgTable(
  'contact_tags',
  {
    contactId: contactId().notNull(),
    claimId: claimId(),
    tagId: text()
      .notNull()
      .references(() => tags.id, { onDelete: 'cascade' }),
  },
  (table) => [
    unique().on(table.contactId, table.tagId, table.claimId).nullsNotDistinct(),
    index().on(table.tagId),
    index().on(table.claimId).where(hasClaim),
  ],
);

/** Keyed hashes of erased addresses that had left the newsletter, so that no import brings them back. */
export const optOuts = pgTable(
  'opt_outs',
  { companyId: companyIdColumn().notNull(), addressHash: text().notNull() },
  (table) => [primaryKey({ columns: [table.companyId, table.addressHash] })],
);

export type ErasedFigure = 'enquiries' | 'won' | 'leads' | 'sign_ups' | 'downloads' | 'subscribers' | 'unsubscribed';

/** What erased people had added to the results, with nothing that says who they were. */
export const erasedCounts = pgTable(
  'erased_counts',
  {
    companyId: companyIdColumn().notNull(),
    /** Random, and shared by one person's rows of one figure, so that people can still be counted once each. */
    erasure: text().notNull(),
    figure: text().$type<ErasedFigure>().notNull(),
    itemId: itemId(),
    channel: channel(),
    value: money(),
    at: instant().notNull(),
  },
  (table) => [index().on(table.companyId, table.figure, table.at), index().on(table.itemId)],
);

/** One sign-in on one browser. Its tokens work only while the row exists. */
export const visitorSignIns = pgTable(
  'visitor_sign_ins',
  {
    id: idColumn(),
    contactId: contactId().notNull(),
    claimId: claimId(),
    generation: integer().notNull().default(0),
    rotatedAt: instant().array().notNull().default([]),
    rotatedBy: text(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.contactId), index().on(table.claimId).where(hasClaim)],
);

export const providerAccounts = pgTable(
  'provider_accounts',
  {
    companyId: companyIdColumn().notNull(),
    provider: text().$type<ProviderKey>().notNull(),
    subject: text().notNull(),
    contactId: contactId().notNull(),
    claimId: claimId(),
  },
  (table) => [
    primaryKey({ columns: [table.companyId, table.provider, table.subject] }),
    index().on(table.contactId),
    index().on(table.claimId).where(hasClaim),
  ],
);

/** The data of a one-time token, keyed by the token's hash. */
export const oneTimeTokens = pgTable(
  'visitor_tickets',
  {
    hash: text().primaryKey(),
    companyId: companyIdColumn().notNull(),
    contactId: contactId(),
    sealed: text().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.contactId)],
);

/** A seat at an event or webinar. The row outlives the item, since its holder must hear of the deletion. */
export const signUps = pgTable(
  'sign_ups',
  {
    id: idColumn(),
    companyId: companyIdColumn().notNull(),
    contactId: contactId().notNull(),
    /** Each claim has a seat of its own, or the seats left would tell a stranger that the owner is going. */
    claimId: claimId(),
    itemId: itemId(),
    status: text().$type<'going' | 'cancelled'>().notNull(),
    answers: jsonb().$type<Answer[]>().notNull().default([]),
    told: jsonb().$type<Invitation>().notNull(),
    /** The end time that the attendee was last told. */
    toldUntil: instant(),
    /** The iCalendar SEQUENCE. Calendars apply an update only if it is higher than the last. */
    sequence: integer().notNull().default(0),
    remindAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex('sign_ups_one_each').on(table.itemId, table.contactId, sql`coalesce(claim_id, '')`),
    index().on(table.claimId).where(hasClaim),
    index().on(table.contactId),
    index().on(table.remindAt),
  ],
);

/** One address's code for an offer. It outlives the person and the offer, so that no erasure lifts the offer's limit. */
export const offerClaims = pgTable(
  'offer_claims',
  {
    id: idColumn(),
    companyId: companyIdColumn().notNull(),
    contactId: text().references(() => contacts.id, { onDelete: 'set null' }),
    itemId: itemId(),
    code: text().notNull(),
    /** As the person was told them. */
    title: text().notNull(),
    terms: text().notNull(),
    endsAt: instant(),
    channel: channel(),
    claimedAt: instant().notNull(),
    redeemedAt: instant(),
    redeemedBy: text().references(() => users.id, { onDelete: 'set null' }),
  },
  (table) => [
    unique().on(table.itemId, table.contactId),
    index().on(table.companyId, table.claimedAt),
    index().on(table.contactId),
    index().on(table.redeemedBy),
  ],
);

export type OfferClaimRow = typeof offerClaims.$inferSelect;
export type Claim = typeof claims.$inferSelect;
export type Contact = typeof contacts.$inferSelect;
export type SignUp = typeof signUps.$inferSelect;
export type VisitorSignIn = typeof visitorSignIns.$inferSelect;
