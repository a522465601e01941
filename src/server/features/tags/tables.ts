import { pgTable, text, unique } from 'drizzle-orm/pg-core';
import { idColumn } from '../../platform/database/columns.ts';
import { companyIdColumn } from '../companies/index.ts';

export const tags = pgTable(
  'tags',
  {
    id: idColumn(),
    companyId: companyIdColumn().notNull(),
    name: text().notNull(),
    /** The same for names that differ only in case. */
    key: text().notNull(),
  },
  (table) => [unique().on(table.companyId, table.key)],
);

export type TagRow = typeof tags.$inferSelect;
