import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { Profile } from '../../../api/contract/onboarding.ts';
import { idColumn, instant } from '../../platform/database/columns.ts';

export const partners = pgTable('partners', {
  id: idColumn(),
  name: text().notNull(),
  isSample: boolean().notNull().default(false),
  createdAt: instant().notNull(),
});

export const companies = pgTable(
  'companies',
  {
    id: idColumn(),
    partnerId: text()
      .notNull()
      .references(() => partners.id),
    name: text().notNull(),
    slug: text().notNull().unique(),
    timeZone: text().notNull().default('UTC'),
    isSample: boolean().notNull().default(false),
    profile: jsonb().$type<Profile>().notNull().default({}),
    /** Rises with every change that a visitor might see; public replies are cached by it. */
    contentVersion: integer().notNull().default(1),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [index().on(table.partnerId)],
);

/**
 * Names, former names and slugs, in one namespace. A row outlives its company: websites still carry the
 * old snippet, and must not start to show a stranger's stream.
 */
export const companyNames = pgTable(
  'company_names',
  {
    key: text().primaryKey(),
    companyId: text().references(() => companies.id, { onDelete: 'set null' }),
  },
  (table) => [index().on(table.companyId)],
);

export type Partner = typeof partners.$inferSelect;
export type Company = typeof companies.$inferSelect;
