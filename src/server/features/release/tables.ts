import { index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns.ts';
import { users } from '../accounts/index.ts';
import { type ItemHead, items } from '../content/index.ts';

/** Which previews have been mailed. An item that is queued anew gets them anew. */
export const previewMails = pgTable(
  'preview_mails',
  {
    itemId: text()
      .notNull()
      .references(() => items.id, { onDelete: 'cascade' }),
    queuedAt: instant().notNull(),
    daysBefore: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.itemId, table.queuedAt, table.daysBefore] })],
);

/** What an approval covers besides the text, and the history of versions does not keep. */
export type ReadDetails = Pick<
  ItemHead,
  'venue' | 'terms' | 'sharedCode' | 'capacity' | 'searchTitle' | 'searchDescription'
> & {
  startsAt: string | null;
  endsAt: string | null;
};

/** The last two versions of an item that a client has read. Each was the current one, and open to them, at the time. */
export const readings = pgTable(
  'readings',
  {
    itemId: text()
      .notNull()
      .references(() => items.id, { onDelete: 'cascade' }),
    userId: text()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    version: integer().notNull(),
    details: jsonb().$type<ReadDetails>().notNull(),
    readAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.itemId, table.userId, table.version] }), index().on(table.userId)],
);
