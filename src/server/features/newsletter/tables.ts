import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Newsletter, NewsletterSettings, ReceiptState } from '../../../api/contract/newsletter.ts';
import { idColumn, instant } from '../../platform/database/columns.ts';
import type { Mail } from '../../platform/mail/mailer.ts';
import { contacts } from '../audience/tables.ts';
import { companies } from '../companies/tables.ts';

const companyId = () => text().references(() => companies.id, { onDelete: 'cascade' });

export const newsletters = pgTable(
  'newsletters',
  {
    id: idColumn(),
    companyId: companyId().notNull(),
    subject: text().notNull().default(''),
    introduction: text().notNull().default(''),
    itemIds: text().array().notNull().default([]),
    isDigest: boolean().notNull().default(false),
    status: text().$type<Newsletter['status']>().notNull().default('draft'),
    sendAt: instant(),
    /** Fixed when sending starts, so that everyone gets the same mail. */
    mail: jsonb().$type<Omit<Mail, 'to'>>(),
    outboxOnly: boolean().notNull().default(false),
    problem: text(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.companyId, table.createdAt), index().on(table.status)],
);

/** One for each recipient, stored before the first mail goes. */
export const receipts = pgTable(
  'newsletter_receipts',
  {
    newsletterId: text()
      .notNull()
      .references(() => newsletters.id, { onDelete: 'cascade' }),
    contactId: text()
      .notNull()
      .references(() => contacts.id, { onDelete: 'cascade' }),
    state: text().$type<ReceiptState>().notNull(),
    attempts: integer().notNull(),
    problem: text(),
    /** While waiting, the earliest time for the next try; otherwise when the state was reached. */
    at: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.newsletterId, table.contactId] }),
    index().on(table.newsletterId, table.state, table.at),
    index().on(table.contactId),
  ],
);

export const newsletterSettings = pgTable('newsletter_settings', {
  companyId: companyId().primaryKey(),
  chosen: jsonb().$type<Partial<NewsletterSettings>>().notNull(),
  /** When the digest last ran or was rescheduled; null while it is off. The next one is the first after this. */
  digestCheckedAt: instant(),
});

export type NewsletterRow = typeof newsletters.$inferSelect;
