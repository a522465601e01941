import { sql } from 'drizzle-orm';
import { bigserial, boolean, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import type { Delivery } from '../../../api/contract/webhooks.ts';
import { idColumn, instant } from '../../platform/database/columns.ts';
import { events } from '../../platform/events/tables.ts';
import { companyIdColumn, partners } from '../companies/index.ts';

export const webhooks = pgTable(
  'webhooks',
  {
    id: idColumn(),
    partnerId: text()
      .notNull()
      .references(() => partners.id, { onDelete: 'cascade' }),
    /** Null for all of the partner's. */
    companyId: companyIdColumn(),
    url: text().notNull(),
    events: text().array().notNull(),
    sealedSecrets: text().notNull(),
    enabled: boolean().notNull().default(true),
    /** Why the last attempt failed, or why it was switched off. */
    problem: text(),
    lastDeliveredAt: instant(),
    /** A name. */
    createdBy: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.partnerId), index().on(table.companyId)],
);

/** One event for one webhook. Its body holds personal data, so it goes with its event, as when a contact is erased. */
export const deliveries = pgTable(
  'webhook_deliveries',
  {
    id: idColumn(),
    position: bigserial({ mode: 'number' }),
    webhookId: text()
      .notNull()
      .references(() => webhooks.id, { onDelete: 'cascade' }),
    /** Null for a test, as is the company. */
    eventId: text().references(() => events.id, { onDelete: 'cascade' }),
    companyId: companyIdColumn(),
    event: text().notNull(),
    body: text().notNull(),
    status: text().$type<Delivery['status']>().notNull(),
    /** When it is next tried. While it is being sent: when that attempt counts as lost. Null once it has ended. */
    dueAt: instant(),
    attempts: integer().notNull().default(0),
    /** How much of the retry schedule it has used. */
    failures: integer().notNull().default(0),
    responseStatus: integer(),
    problem: text(),
    lastAttemptAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique().on(table.eventId, table.webhookId, table.event),
    index().on(table.webhookId, table.position),
    index().on(table.webhookId, table.dueAt).where(sql`due_at is not null`),
    index().on(table.companyId),
    index().on(table.createdAt),
  ],
);

export type WebhookRow = typeof webhooks.$inferSelect;
export type DeliveryRow = typeof deliveries.$inferSelect;
