import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { ImportContents } from '../../../api/contract/imports.ts';
import { idColumn, instant } from '../../platform/database/columns.ts';
import { companyIdColumn } from '../companies/index.ts';
import { items } from '../content/index.ts';

export type Stage = 'uploading' | 'reading' | 'previewed' | 'writing' | 'done' | 'failed' | 'undoing' | 'undone';

export const imports = pgTable(
  'imports',
  {
    id: idColumn(),
    companyId: companyIdColumn().notNull(),
    stage: text().$type<Stage>().notNull(),
    fileName: text().notNull().default(''),
    /** How many parts the upload is stored in. */
    parts: integer().notNull().default(0),
    siteUrl: text(),
    copiesImages: boolean().notNull(),
    isPreview: boolean().notNull(),
    contents: jsonb().$type<ImportContents>(),
    problem: text(),
    /** Attempts in a row that have failed. */
    failures: integer().notNull().default(0),

    /** How many of the file's posts are dealt with. It rises in the transaction that adds them. */
    handled: integer().notNull().default(0),
    added: integer().notNull().default(0),
    redirects: integer().notNull().default(0),
    unservedRedirects: integer().notNull().default(0),
    /** What an undo removes besides the items. */
    authorIds: text().array().notNull().default([]),
    archiveRedirectIds: text().array().notNull().default([]),

    createdAt: instant().notNull(),
    /** When it entered its stage. A company's imports take turns in this order. */
    stageSince: instant().notNull(),
  },
  (table) => [index().on(table.companyId)],
);

/** Every post that a company has imported, so that none comes twice. */
export const importedPosts = pgTable(
  'imported_posts',
  {
    companyId: companyIdColumn().notNull(),
    /** The same in every export of the post. */
    key: text().notNull(),
    importId: text()
      .notNull()
      .references(() => imports.id, { onDelete: 'cascade' }),
    /** Null once the item is deleted, which a later import respects. */
    itemId: text().references(() => items.id, { onDelete: 'set null' }),
    notes: text().array().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.companyId, table.key] }),
    index().on(table.importId),
    index().on(table.itemId),
  ],
);

export type ImportRow = typeof imports.$inferSelect;
