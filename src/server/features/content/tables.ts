import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import type { ContentType, Status } from '../../../api/content-types.ts';
import type { FilterCriteria } from '../../../api/contract/filters.ts';
import type { Captions, GuidePage, Vote } from '../../../api/contract/item.ts';
import { idColumn, instant, tsvector } from '../../platform/database/columns.ts';
import type { StoredImage } from '../../platform/files/stored-image.ts';
import { users } from '../accounts/index.ts';
import { companyIdColumn, partners } from '../companies/index.ts';

/** A report's uploaded PDF. */
export interface StoredPdf {
  path: string;
  name: string;
  size: number;
}

/** Articles, events, webinars, reports and guides. */
export const items = pgTable(
  'items',
  {
    id: idColumn(),
    companyId: companyIdColumn().notNull(),
    type: text().$type<ContentType>().notNull(),
    slug: text().notNull(),
    /** Chosen by hand, so that it no longer follows the title. */
    hasChosenSlug: boolean().notNull().default(false),
    version: integer().notNull().default(1),

    title: text().notNull(),
    description: text().notNull().default(''),
    content: text().notNull().default(''),
    /** The body's first words, if there is no description. Kept here, since lists do not read bodies. */
    firstWords: text().notNull().default(''),
    image: jsonb().$type<StoredImage>(),
    imageDescription: text().notNull().default(''),
    services: text().array().notNull().default([]),
    gated: boolean().notNull().default(false),
    captions: jsonb().$type<Captions>().notNull().default({}),
    /** The item is only headings for a writer to fill in, and cannot be queued or published yet. */
    isOutline: boolean().notNull().default(false),

    searchTitle: text().notNull().default(''),
    searchDescription: text().notNull().default(''),
    noindex: boolean().notNull().default(false),
    /** One of the company's authors, unless that one has since been removed. */
    bylineId: text(),
    /** Replaces the time of publishing as `publishedOn`. */
    backdatedTo: instant(),

    startsAt: instant(),
    endsAt: instant(),
    /** Null means the company's time zone. */
    timeZone: text(),
    venue: text().notNull().default(''),
    joinUrl: text().notNull().default(''),
    capacity: integer(),
    terms: text().notNull().default(''),
    /** Of an offer. Empty gives each person a code of their own. */
    sharedCode: text().notNull().default(''),

    file: jsonb().$type<StoredPdf>(),
    pages: jsonb().$type<GuidePage[]>().notNull().default([]),

    status: text().$type<Status>().notNull().default('pool'),
    /** The status before the last move. */
    formerStatus: text().$type<Status>(),
    /** The last time each happened. Both outlast the status, so that Undo can restore them. */
    queuedAt: instant(),
    publishedOn: instant(),
    /** When it was really last published, whatever date it shows. */
    liveSince: instant(),
    selectionSource: text().$type<'pool' | 'queue'>(),

    /** Orders the queue. Moving an item swaps these around. */
    queuePlace: integer().notNull().default(0),
    /** When the item last became releasable, as by approval or resuming. */
    readySince: instant(),
    pinnedAt: instant(),
    /** The time that a draft is meant for. Queueing it pins it there. */
    plannedFor: instant(),
    held: boolean().notNull().default(false),
    /** The client's latest verdict, and the version that it applies to. */
    verdict: text().$type<'approved' | 'changes_requested'>(),
    verdictVersion: integer(),
    /** The keys of the findings that someone has accepted. */
    accepted: text().array().notNull().default([]),

    /** Every word, for search; and only those of the teaser, so that searching cannot probe a gated body. */
    words: tsvector().notNull(),
    teaserWords: tsvector().notNull(),
    /** The weighted stems that results are ranked by. */
    keyWords: tsvector().notNull().default(''),
    /** The language that those three were made in. Null while they and `firstWords` wait to be made anew. */
    indexedIn: text(),

    createdBy: text().references(() => users.id, { onDelete: 'set null' }),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [
    unique().on(table.companyId, table.slug),
    // Covering indexes, so that paging and counting need not read the rows.
    index('items_by_creation').on(
      table.companyId,
      table.createdAt.desc().nullsFirst(),
      table.id,
      table.status,
      table.type,
    ),
    index('items_by_publication').on(
      table.companyId,
      table.status,
      table.publishedOn.desc().nullsFirst(),
      table.id,
      table.type,
    ),
    index().on(table.createdBy),
    index('items_ending').on(table.endsAt).where(sql`status = 'stream' and ends_at is not null`),
    index('items_to_index').on(table.id).where(sql`indexed_in is null`),
    // With `fastupdate`, new words wait in a pending list that every search must scan.
    index().using('gin', table.words).with({ fastupdate: false }),
  ],
);

/** Slugs that were public before their item was deleted or got another. Links to them exist, so no other item gets one. */
export const retiredSlugs = pgTable(
  'retired_slugs',
  {
    companyId: companyIdColumn().notNull(),
    slug: text().notNull(),
    /** The item that it redirects to. Null once that is deleted. */
    itemId: text().references(() => items.id, { onDelete: 'set null' }),
  },
  (table) => [primaryKey({ columns: [table.companyId, table.slug] }), index().on(table.itemId)],
);

/** Each version of an item, the current one included. */
export const revisions = pgTable(
  'revisions',
  {
    itemId: text()
      .notNull()
      .references(() => items.id, { onDelete: 'cascade' }),
    version: integer().notNull(),
    snapshot: jsonb().$type<Snapshot>().notNull(),
    authorId: text().references(() => users.id, { onDelete: 'set null' }),
    createdAt: instant().notNull(),
    /** When its author's run of autosaves began. Null for a version that no autosave may replace. */
    autosavedSince: instant(),
  },
  (table) => [primaryKey({ columns: [table.itemId, table.version] })],
);

export const votes = pgTable(
  'votes',
  {
    itemId: text()
      .notNull()
      .references(() => items.id, { onDelete: 'cascade' }),
    userId: text()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    vote: text().$type<Vote>().notNull(),
    reason: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.itemId, table.userId] }), index().on(table.userId)],
);

export const savedFilters = pgTable(
  'saved_filters',
  {
    id: idColumn(),
    partnerId: text()
      .notNull()
      .references(() => partners.id, { onDelete: 'cascade' }),
    /** Null offers the filter for all the partner's companies. */
    companyId: companyIdColumn(),
    name: text().notNull(),
    criteria: jsonb().$type<FilterCriteria>().notNull(),
  },
  (table) => [index().on(table.partnerId), index().on(table.companyId)],
);

export type SearchColumns = Pick<typeof items.$inferSelect, 'words' | 'teaserWords' | 'keyWords' | 'indexedIn'>;
/** What each save works out from an item's text. */
export type DerivedColumns = SearchColumns & Pick<ItemRow, 'firstWords'>;
export type ItemRow = Omit<typeof items.$inferSelect, keyof SearchColumns>;
/** An item as lists read it. */
export type ItemHead = Omit<ItemRow, 'content' | 'pages'>;
export type Snapshot = Pick<
  ItemRow,
  | 'title'
  | 'description'
  | 'content'
  | 'image'
  | 'imageDescription'
  | 'pages'
  | 'file'
  | 'captions'
  | 'services'
  | 'isOutline'
>;
