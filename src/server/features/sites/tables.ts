import { sql } from 'drizzle-orm';
import { boolean, index, pgTable, text, unique, uniqueIndex } from 'drizzle-orm/pg-core';
import type { HomeKind } from '../../../api/homes.ts';
import { idColumn, instant } from '../../platform/database/columns.ts';
import { companyIdColumn } from '../companies/index.ts';
import { items } from '../content/index.ts';

/** The homes that were chosen for a company. The hosted one has no row. */
export const sites = pgTable(
  'sites',
  {
    id: idColumn(),
    companyId: companyIdColumn().notNull(),
    kind: text().$type<Exclude<HomeKind, 'hosted'>>().notNull(),
    url: text().notNull(),
    /** The address without its scheme, in lower case. Of a domain, that is its host. */
    key: text().notNull(),
    /** `pending`: chosen, and not verified. `former`: a domain or a path that was in use, and now redirects. */
    state: text().$type<'pending' | 'in_use' | 'former'>().notNull(),
    wasInUse: boolean().notNull().default(false),
    /** What the last check found wrong. */
    problem: text(),
    checkedAt: instant(),
    /** When it was chosen or began to fail, while no check has passed since. */
    failingSince: instant(),
  },
  (table) => [
    uniqueIndex('sites_one_each').on(table.companyId, table.state).where(sql`state <> 'former'`),
    uniqueIndex('sites_not_shared').on(table.key).where(sql`state = 'in_use'`),
    index().on(table.companyId),
    index().on(table.key),
  ],
);

/** Old addresses that staff have listed. */
export const redirects = pgTable(
  'redirects',
  {
    id: idColumn(),
    companyId: companyIdColumn().notNull(),
    /** A path on the client's site, with any query, as `sourceOf` spells it. */
    source: text().notNull(),
    itemId: text().references(() => items.id, { onDelete: 'cascade' }),
    /** Without an item: a web address, or a path on the client's site. */
    target: text(),
    createdAt: instant().notNull(),
  },
  (table) => [unique().on(table.companyId, table.source), index().on(table.itemId)],
);

export type SiteRow = typeof sites.$inferSelect;
export type RedirectRow = typeof redirects.$inferSelect;
