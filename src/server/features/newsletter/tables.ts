import { boolean, index, integer, jsonb, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { Newsletter, NewsletterSettings, ReceiptState } from '../../../api/contract/newsletter.ts';
import type { Segment, SegmentNames } from '../../../api/contract/segments.ts';
import type { Sequence } from '../../../api/contract/sequences.ts';
import { idColumn, instant } from '../../platform/database/columns.ts';
import { contacts } from '../audience/index.ts';
import { companyIdColumn } from '../companies/index.ts';
import { items } from '../content/index.ts';
import type { Template } from './letters/template.ts';
import type { Run } from './pause-rules.ts';

const wording = () => ({
  subject: text().notNull().default(''),
  introduction: text().notNull().default(''),
  /** HTML, as an item's body is stored. */
  content: text().notNull().default(''),
  itemIds: text().array().notNull().default([]),
  fullText: boolean().notNull().default(false),
  segment: jsonb().$type<Segment>(),
});

export const newsletters = pgTable(
  'newsletters',
  {
    id: idColumn(),
    companyId: companyIdColumn().notNull(),
    ...wording(),
    version: integer().notNull().default(1),
    isDigest: boolean().notNull().default(false),
    status: text().$type<Newsletter['status']>().notNull().default('draft'),
    sendAt: instant(),
    /** Fixed when sending starts, so that everyone gets the same mail. */
    mail: jsonb().$type<Template>(),
    /** What the segment's tags and items were called when sending started. */
    segmentNames: jsonb().$type<SegmentNames>(),
    /** Set for a letter of a sequence. One that was sent outlasts its sequence, so that late complaints still count. */
    sequenceId: text(),
    /** Null once it is no longer in its sequence. */
    delayDays: integer(),
    outboxOnly: boolean().notNull().default(false),
    problem: text(),
    run: jsonb().$type<Run>().notNull().default([]),
    /** Stays set through the tries that follow, until the mail server accepts a copy. */
    pausedUntil: instant(),
    pausedSince: instant(),
    pauseReason: text(),
    /** In a row. */
    pauses: integer().notNull().default(0),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.companyId, table.createdAt), index().on(table.status), index().on(table.sequenceId)],
);

export const NO_TROUBLE = {
  run: [],
  pausedUntil: null,
  pausedSince: null,
  pauseReason: null,
  pauses: 0,
} satisfies Partial<NewsletterRow>;

const newsletterId = () =>
  text()
    .notNull()
    .references(() => newsletters.id, { onDelete: 'cascade' });

/** A draft as each save left it. */
export const newsletterVersions = pgTable(
  'newsletter_versions',
  {
    newsletterId: newsletterId(),
    version: integer().notNull(),
    ...wording(),
    /** Their name at the time. */
    author: text(),
    createdAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.newsletterId, table.version] })],
);

/** One for each recipient, stored before the first mail goes. */
export const receipts = pgTable(
  'newsletter_receipts',
  {
    id: uuid().primaryKey().defaultRandom(),
    newsletterId: newsletterId(),
    /** Null once the person is erased. The receipt stays, so that the newsletter's counts do not change. */
    contactId: text().references(() => contacts.id, { onDelete: 'set null' }),
    state: text().$type<ReceiptState>().notNull(),
    attempts: integer().notNull(),
    problem: text(),
    /** While waiting, the earliest time for the next try; otherwise when the state was reached. */
    at: instant().notNull(),
  },
  (table) => [
    unique().on(table.newsletterId, table.contactId),
    index().on(table.newsletterId, table.state, table.at),
    index().on(table.contactId),
  ],
);

/** Where the counted links of a mail lead. They outlast all but their company, since mail is read for years. */
export const letterLinks = pgTable(
  'letter_links',
  {
    id: text().primaryKey(),
    companyId: companyIdColumn().notNull(),
    /** Of a newsletter, or of any other kind of letter. */
    letterId: text().notNull(),
    url: text().notNull(),
    /** The item that it led to when the letter was composed, whatever its address is now. */
    itemId: text().references(() => items.id, { onDelete: 'set null' }),
    label: text().notNull(),
    position: integer().notNull(),
  },
  (table) => [index().on(table.letterId), index().on(table.companyId), index().on(table.itemId)],
);

/** One for each link and reader, however often they open it. */
export const letterClicks = pgTable(
  'letter_clicks',
  {
    linkId: text()
      .notNull()
      .references(() => letterLinks.id, { onDelete: 'cascade' }),
    /** Tells readers apart within one letter and no further, so that erasing one changes no count. */
    reader: text().notNull(),
    contactId: text().references(() => contacts.id, { onDelete: 'set null' }),
    /** The first click. Null while every visit has looked like a scanner's. */
    clickedAt: instant(),
    visitedAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.linkId, table.reader] }), index().on(table.contactId)],
);

export const sequences = pgTable(
  'sequences',
  {
    id: idColumn(),
    companyId: companyIdColumn().notNull(),
    name: text().notNull(),
    trigger: text().$type<Sequence['trigger']>().notNull(),
    /** Null stands for any item. It is no foreign key, so that deleting the item cannot make it so. */
    itemId: text(),
    isOn: boolean().notNull().default(false),
    /** Nothing that happened before this starts the sequence. Null until it is first switched on. */
    startedAt: instant(),
    /** When a backup was restored. Letters that were due by then may have gone out since the backup. */
    heldAt: instant(),
    problem: text(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.companyId)],
);

/** A sequence starts once for a person. The row stays when it has ended or stopped, so that it never starts again. */
export const enrolments = pgTable(
  'sequence_enrolments',
  {
    sequenceId: text()
      .notNull()
      .references(() => sequences.id, { onDelete: 'cascade' }),
    contactId: text()
      .notNull()
      .references(() => contacts.id, { onDelete: 'cascade' }),
    /** The event or webinar that it follows. */
    eventId: text(),
    /** The contact's `subscriptionChangedAt` at the start. Any change since has stopped the sequence. */
    subscribedAt: instant().notNull(),
    startedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.sequenceId, table.contactId] }),
    index().on(table.sequenceId, table.startedAt),
    index().on(table.contactId),
  ],
);

export const newsletterSettings = pgTable('newsletter_settings', {
  companyId: companyIdColumn().primaryKey(),
  chosen: jsonb().$type<Partial<NewsletterSettings>>().notNull(),
  /** When the digest last ran or was rescheduled; null while it is off. The next one is the first after this. */
  digestCheckedAt: instant(),
});

export type NewsletterRow = typeof newsletters.$inferSelect;
export type LetterLink = typeof letterLinks.$inferSelect;
export type Receipt = typeof receipts.$inferSelect;
export type SequenceRow = typeof sequences.$inferSelect;
