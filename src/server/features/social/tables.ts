import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, primaryKey, text, unique, uniqueIndex } from 'drizzle-orm/pg-core';
import type { Post, Remedy } from '../../../api/contract/social.ts';
import type { Network } from '../../../api/networks.ts';
import { idColumn, instant } from '../../platform/database/columns.ts';
import type { StoredImage } from '../../platform/files/stored-image.ts';
import { users } from '../accounts/index.ts';
import { companyIdColumn, type MapsDestination } from '../companies/index.ts';
import { items } from '../content/index.ts';

const companyColumn = () => companyIdColumn().notNull();

const companyAndNetwork = () => ({
  companyId: companyColumn(),
  network: text().$type<Network>().notNull(),
});

const userColumn = () =>
  text()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });

/** A page, organisation, account or location that a company posts to. */
export const connections = pgTable(
  'connections',
  {
    id: idColumn(),
    ...companyAndNetwork(),
    accountId: text().notNull(),
    accountName: text().notNull(),
    /** Tells namesakes apart, as a location's street does. */
    accountDetail: text().notNull().default(''),
    place: jsonb().$type<MapsDestination>(),
    sealedTokens: text().notNull(),
    /** The network's id for the person who consented. Asked for when another connection's tokens are to be revoked. */
    grantor: text(),
    /** When no refresh can keep it alive any longer. */
    expiresAt: instant(),
    /** Why someone must reconnect. */
    problem: text(),
    connectedAt: instant().notNull(),
    checkedAt: instant().notNull(),
  },
  (table) => [unique().on(table.companyId, table.network, table.accountId)],
);

/** The tokens of a connection that has ended, kept until the network has been told. They outlast their company. */
export const revocations = pgTable('revocations', {
  id: idColumn(),
  network: text().$type<Network>().notNull(),
  accountId: text().notNull(),
  sealedTokens: text().notNull(),
  giveUpAt: instant().notNull(),
});

/** A visit to a network's consent page that has not come back yet. */
export const oauthAttempts = pgTable('connection_trips', {
  /** The hash of `state`, or of X's request token. */
  key: text().primaryKey(),
  ...companyAndNetwork(),
  userId: userColumn(),
  sealedSecret: text().notNull(),
  returnUrl: text().notNull(),
  /** The account joins those that are connected. Otherwise it takes the place of the one that is. */
  adds: boolean().notNull().default(false),
  /** The account that is being reconnected. */
  accountId: text(),
  expiresAt: instant().notNull(),
});

/** The accounts that a user may choose from. Private to that user, since an admin's list names other clients' pages. */
export const accountOffers = pgTable(
  'account_offers',
  {
    ...companyAndNetwork(),
    userId: userColumn(),
    sealedAccounts: text().notNull(),
    adds: boolean().notNull().default(false),
    expiresAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.companyId, table.network, table.userId] })],
);

export interface AttachedPicture {
  id: string;
  image: StoredImage;
  alt: string;
}

/** A post that someone wrote: one of its own, or an item's once more. When its time comes, it makes rows in `posts`. */
export const composedPosts = pgTable(
  'composed_posts',
  {
    id: idColumn(),
    companyId: companyColumn(),
    /** The item that it links to. Such a post shows the item's picture, and has none of its own. */
    itemId: text().references(() => items.id, { onDelete: 'cascade' }),
    text: text().notNull(),
    /** For the networks that get another text. */
    texts: jsonb().$type<Partial<Record<Network, string>>>().notNull(),
    pictures: jsonb().$type<AttachedPicture[]>().notNull(),
    accounts: jsonb().$type<{ network: Network; accountId: string; name: string }[]>().notNull(),
    /** Rises with each change to the texts, pictures or accounts. */
    version: integer().notNull().default(1),

    status: text().$type<'draft' | 'scheduled' | 'held' | 'released'>().notNull(),
    /** Null: as soon as it may go. */
    scheduledAt: instant(),
    heldFor: text().$type<'approval' | 'downtime' | 'restore' | 'item'>(),
    releasedAt: instant(),

    /** The latest decision, which holds only for the version that it names. */
    verdict: text().$type<'approved' | 'changes_requested' | 'overridden'>(),
    verdictVersion: integer(),
    verdictNote: text().notNull().default(''),
    verdictBy: text().references(() => users.id, { onDelete: 'set null' }),
    verdictAt: instant(),

    createdBy: text().references(() => users.id, { onDelete: 'set null' }),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [
    index().on(table.companyId, table.status),
    index().on(table.status, table.scheduledAt),
    index().on(table.itemId),
  ],
);

/** Every uploaded picture. One that no post holds is swept away. */
export const postPictures = pgTable(
  'post_pictures',
  {
    id: idColumn(),
    companyId: companyColumn(),
    image: jsonb().$type<StoredImage>().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.companyId)],
);

/** One row for each account that an item or a composed post goes to, created before it is sent. */
export const posts = pgTable(
  'posts',
  {
    id: idColumn(),
    ...companyAndNetwork(),
    /** Null only if an earlier version recorded it, and the network has not been connected since. */
    accountId: text(),
    accountName: text(),
    /** The item that it links to, if any. */
    itemId: text().references(() => items.id, { onDelete: 'cascade' }),
    /** Null for an item's first post, which takes the item's caption. */
    composedId: text().references(() => composedPosts.id, { onDelete: 'cascade' }),
    status: text().$type<Post['status']>().notNull(),
    /** The publication that it announces. An item that left the stream and was published anew has another. */
    publishedOn: instant(),
    /** The local day whose limit it counts against. Null for a post by hand. */
    automaticDay: text(),
    /** When a worker should next send it, look it up, or treat its claim as expired. */
    dueAt: instant(),
    /** Identifies the worker that claimed it, so that a worker whose claim expired cannot send. */
    claim: text(),
    tries: integer().notNull().default(0),
    lookUps: integer().notNull().default(0),
    problem: text(),
    remedy: text().$type<Remedy>(),

    /** Written before sending, and kept while the post may exist, since a look-up needs them. */
    sentText: text(),
    /** The item's address may change afterwards. Null if an earlier version sent it, with the hosted address. */
    sentLink: text(),
    sentAt: instant(),
    /** What the network called the post while it was prepared, by which it can be asked what became of it. */
    ticket: text(),

    remoteId: text(),
    url: text(),
    postedAt: instant(),
    /** Someone asked to take it down. It needs attention for as long as it is or may be up. */
    isUnwanted: boolean().notNull().default(false),
  },
  (table) => [
    uniqueIndex('posts_first_of_item')
      .on(table.itemId, table.network, table.accountId)
      .where(sql`${table.composedId} is null`),
    unique().on(table.composedId, table.network, table.accountId),
    index().on(table.itemId),
    index().on(table.companyId, table.automaticDay),
    index().on(table.companyId, table.status),
    index().on(table.dueAt),
  ],
);

export type ConnectionRow = typeof connections.$inferSelect;
export type PostRow = typeof posts.$inferSelect;
export type ComposedRow = typeof composedPosts.$inferSelect;
