import { boolean, date, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { MailChoices } from '../../../api/contract/insights.ts';
import type { Press } from '../../../api/figures.ts';
import type { LeadStatus } from '../../../api/lead-statuses.ts';
import type { Source } from '../../../api/sources.ts';
import { idColumn, instant } from '../../platform/database/columns.ts';
import { users } from '../accounts/index.ts';
import { contacts } from '../audience/index.ts';
import { companyIdColumn } from '../companies/index.ts';

const dailyKey = () => ({
  companyId: companyIdColumn().notNull(),
  /** In the company's zone. */
  day: date().notNull(),
  /** Empty for the list. Not a foreign key, so that deleting an item leaves past totals as they were. */
  itemId: text().notNull(),
  source: text().$type<Source>().notNull().default('unknown'),
});

/** All that is kept of a view. */
export const dailyViews = pgTable('daily_views', { ...dailyKey(), views: integer().notNull() }, (table) => [
  primaryKey({ columns: [table.companyId, table.day, table.itemId, table.source] }),
  index().on(table.itemId),
]);

export const dailyPresses = pgTable(
  'daily_presses',
  { ...dailyKey(), kind: text().$type<Press>().notNull(), presses: integer().notNull() },
  (table) => [primaryKey({ columns: [table.companyId, table.day, table.itemId, table.source, table.kind] })],
);

/** What staff wrote about a lead, and each change of its status. */
export const leadNotes = pgTable(
  'lead_notes',
  {
    id: idColumn(),
    contactId: text()
      .notNull()
      .references(() => contacts.id, { onDelete: 'cascade' }),
    text: text().notNull().default(''),
    status: text().$type<LeadStatus>(),
    authorId: text().references(() => users.id, { onDelete: 'set null' }),
    at: instant().notNull(),
  },
  (table) => [index().on(table.contactId, table.at), index().on(table.authorId)],
);

export const resultMailings = pgTable('result_mailings', {
  companyId: companyIdColumn().primaryKey(),
  newLeads: text().$type<MailChoices['new_leads']>().notNull().default('soon'),
  monthlyReport: boolean().notNull().default(false),
  /** The latest month whose report was sent or skipped, as `2027-03`. */
  reportedMonth: text().notNull().default(''),
});

/** What the account manager says about a month. */
export const commentaries = pgTable(
  'commentaries',
  {
    companyId: companyIdColumn().notNull(),
    /** As `2027-03`. */
    month: text().notNull(),
    text: text().notNull(),
    authorId: text().references(() => users.id, { onDelete: 'set null' }),
  },
  (table) => [primaryKey({ columns: [table.companyId, table.month] }), index().on(table.authorId)],
);

export type DailyViews = typeof dailyViews.$inferInsert;
export type DailyPresses = typeof dailyPresses.$inferInsert;
