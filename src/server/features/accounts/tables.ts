import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { Role } from '../../../api/contract/authentication.ts';
import { idColumn, instant } from '../../platform/database/columns.ts';
import { companyIdColumn, partners } from '../companies/index.ts';

export const users = pgTable(
  'users',
  {
    id: idColumn(),
    partnerId: text()
      .notNull()
      .references(() => partners.id, { onDelete: 'cascade' }),
    role: text().$type<Role>().notNull(),
    isOwner: boolean().notNull().default(false),
    /** An admin who has only the companies in `adminCompanies`. With none there, they have none. */
    isLimited: boolean().notNull().default(false),
    /** An admin who drafts and comments, but cannot publish, see leads or change settings. */
    isWriter: boolean().notNull().default(false),
    name: text().notNull(),
    /** In lower case, as is the username. */
    email: text().notNull(),
    username: text().unique(),
    /** Null until an invitation is accepted. */
    passwordHash: text(),
    /** Who sent the last invitation. */
    invitedBy: text(),
    /**
     * `withdrawn`: the inviter was removed first, so nothing works until someone invites them again. `removed`: only
     * the name is left, for the history.
     */
    standing: text().$type<'current' | 'withdrawn' | 'removed'>().notNull().default('current'),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.partnerId), uniqueIndex().on(table.email).where(sql`standing <> 'removed'`)],
);

/** Only these can sign in, use a link or be sent mail. */
export const hasAccess = sql`${users.standing} = 'current'`;
export const isNotRemoved = sql`${users.standing} <> 'removed'`;

/** Which companies a client belongs to. */
export const memberships = pgTable(
  'memberships',
  {
    userId: text()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    companyId: companyIdColumn().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.companyId] }), index().on(table.companyId)],
);

/** The companies of a limited admin. Apart from `memberships`, so that nothing meant for clients reaches them. */
export const adminCompanies = pgTable(
  'admin_companies',
  {
    userId: text()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    companyId: companyIdColumn().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.companyId] }), index().on(table.companyId)],
);

/** One sign-in on one browser. Its tokens work only while the row exists. */
export const sessions = pgTable(
  'sessions',
  {
    id: idColumn(),
    userId: text()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    /** Set when it came from a review link: it then reaches only this company's queue. */
    reviewOf: companyIdColumn(),
    remembered: boolean().notNull(),
    generation: integer().notNull().default(0),
    rotatedAt: instant().array().notNull().default([]),
    rotatedBy: text(),
    /** The browser and system, in words. */
    device: text(),
    /** The last sign-in or refresh. */
    usedAt: instant(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.userId)],
);

/** A user's authenticator app and recovery codes. While it exists, their password alone signs nobody in. */
export const secondFactors = pgTable('second_factors', {
  userId: text()
    .primaryKey()
    .references(() => users.id, { onDelete: 'cascade' }),
  sealedSecret: text().notNull(),
  /** The last few 30-second steps whose codes were accepted. */
  spentSteps: integer().array().notNull(),
  recoveryHashes: text().array().notNull(),
});

export const hasTwoFactor = sql<boolean>`exists(select from ${secondFactors} where ${secondFactors.userId} = ${users.id})`;
/** For a query that joins `partners`. */
export const lacksTwoFactor = sql<boolean>`(${partners.requiresTwoFactor} and ${users.role} = 'admin' and not ${hasTwoFactor})`;

export type SecondFactor = typeof secondFactors.$inferSelect;
export type UserRow = typeof users.$inferSelect;
export type SessionRow = typeof sessions.$inferSelect;
