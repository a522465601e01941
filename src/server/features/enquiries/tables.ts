import { index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { Answer } from '../../../api/contract/forms.ts';
import { contactActivities } from '../audience/index.ts';
import { companyIdColumn } from '../companies/index.ts';

/** What was said in an `enquired` activity, which has the person, the time, the item and the source. */
export const enquiries = pgTable(
  'enquiries',
  {
    id: text()
      .primaryKey()
      .references(() => contactActivities.id, { onDelete: 'cascade' }),
    companyId: companyIdColumn().notNull(),
    name: text().notNull(),
    phone: text().notNull(),
    message: text().notNull(),
    formId: text().notNull(),
    formTitle: text().notNull(),
    answers: jsonb().$type<Answer[]>().notNull(),
    consentText: text().notNull(),
  },
  (table) => [index().on(table.companyId)],
);
