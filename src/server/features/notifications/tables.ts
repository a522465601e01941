import { boolean, index, pgTable, text } from 'drizzle-orm/pg-core';
import type { Role } from '../../../api/contract/authentication.ts';
import type { Notification } from '../../../api/contract/notifications.ts';
import { idColumn, instant } from '../../platform/database/columns.ts';
import { companyIdColumn, partners } from '../companies/index.ts';

export const notifications = pgTable(
  'notifications',
  {
    id: idColumn(),
    partnerId: text()
      .notNull()
      .references(() => partners.id, { onDelete: 'cascade' }),
    companyId: companyIdColumn(),
    audience: text().$type<Role>().notNull(),
    /** Set when it is for one person alone, who must still have the company. */
    userId: text(),
    /** Writers get only the notifications that say so. */
    forWriters: boolean().notNull().default(false),
    text: text().notNull(),
    tone: text().$type<Notification['tone']>().notNull(),
    path: text().notNull(),
    /** Set for a state that is noticed again and again, but should be announced once. */
    once: text().unique(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.partnerId, table.createdAt), index().on(table.companyId)],
);

/** How far each user has read. A mark is deleted with the notifications that it covers. */
export const readMarks = pgTable('notification_read_marks', {
  userId: text().primaryKey(),
  until: instant().notNull(),
});
