import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import type { Decision } from '../../../../api/contract/release.ts';
import { idColumn, instant } from '../../../platform/database/columns.ts';
import { companyIdColumn } from '../../companies/index.ts';
import { items } from '../tables.ts';

/** One row per automatic release. It counts against the daily limit even if the item is later archived or deleted. */
export const releases = pgTable(
  'releases',
  {
    id: idColumn(),
    companyId: companyIdColumn().notNull(),
    /** The company's local day, as `YYYY-MM-DD`. */
    day: text().notNull(),
  },
  (table) => [index().on(table.companyId, table.day)],
);

/** Who approved, objected to or overrode which version. */
export const decisions = pgTable(
  'decisions',
  {
    id: idColumn(),
    itemId: text()
      .notNull()
      .references(() => items.id, { onDelete: 'cascade' }),
    version: integer().notNull(),
    kind: text().$type<Decision['kind']>().notNull(),
    /** By name, so that the record outlasts the account. */
    decidedBy: text().notNull(),
    note: text().notNull().default(''),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.itemId)],
);
