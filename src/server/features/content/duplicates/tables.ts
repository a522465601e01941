import { bit, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { companyIdColumn } from '../../companies/index.ts';
import { items } from '../tables.ts';
import { SKETCH_BITS } from './sketch.ts';

export const sketches = pgTable(
  'text_sketches',
  {
    itemId: text()
      .primaryKey()
      .references(() => items.id, { onDelete: 'cascade' }),
    companyId: companyIdColumn().notNull(),
    version: integer().notNull(),
    /** Null for an outline, or a text too short to compare. */
    bits: bit({ dimensions: SKETCH_BITS }),
  },
  (table) => [index().on(table.companyId)],
);

/** The content version at which all of a company's sketches were up to date. */
export const sketchMarks = pgTable('text_sketch_marks', {
  companyId: companyIdColumn().notNull().primaryKey(),
  contentVersion: integer().notNull(),
});
