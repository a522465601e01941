import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../platform/database/columns.ts';

/** In the database, so that a limit holds across nodes and restarts. */
export const rateCounts = pgTable('rate_counts', {
  /** A keyed hash: no email or IP address is stored. */
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: instant().notNull(),
});
