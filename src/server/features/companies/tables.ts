import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { BrandImage } from '../../../api/branding.ts';
import type { Profile } from '../../../api/contract/onboarding.ts';
import type { ContentVisibility, HeroSettings, SocialCards } from '../../../api/contract/settings.ts';
import type { StreamingSettings } from '../../../api/contract/streaming.ts';
import type { Home } from '../../../api/homes.ts';
import type { Wording } from '../../../api/wording.ts';
import { idColumn, instant } from '../../platform/database/columns.ts';
import type { StoredImage } from '../../platform/files/stored-image.ts';
import { newId } from '../../platform/ids.ts';

/** Named as the parameters of a Google Maps directions link. */
export type MapsDestination = { destination: string; destination_place_id?: string };

/** Someone whose by-line items can carry. Not a user. */
export interface StoredAuthor {
  id: string;
  slug: string;
  name: string;
  bio: string;
  photo?: StoredImage;
}

export const partners = pgTable('partners', {
  id: idColumn(),
  name: text().notNull(),
  isSample: boolean().notNull().default(false),
  /** As `#rrggbb`. */
  color: text(),
  logo: jsonb().$type<StoredImage>(),
  requiresTwoFactor: boolean().notNull().default(false),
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
    language: text().notNull().default('en'),
    /** The company's own words for the stream's buttons and headings. */
    wording: jsonb().$type<Wording>().notNull().default({}),
    isSample: boolean().notNull().default(false),
    /** The intake's answers. The plugin's website and its products and services are among them. */
    profile: jsonb().$type<Profile>().notNull().default({}),

    images: jsonb().$type<Partial<Record<BrandImage, StoredImage>>>().notNull().default({}),
    currency: text().notNull().default('USD'),
    disclaimer: text().notNull().default(''),
    /** These three hold only what was set; `appearance.ts` supplies the rest. */
    heroSettings: jsonb().$type<Partial<HeroSettings>>().notNull().default({}),
    contentVisibility: jsonb().$type<Partial<ContentVisibility>>().notNull().default({}),
    socialCards: jsonb().$type<Partial<SocialCards>>().notNull().default({}),
    gbpUrl: text().notNull().default(''),
    menuLinks: jsonb().$type<{ label: string; url: string }[]>().notNull().default([]),
    /** In the row, like the settings, so that presenting an item needs no further query. */
    authors: jsonb().$type<StoredAuthor[]>().notNull().default([]),
    /** The verified home. Null is the hosted one. */
    home: jsonb().$type<Home>(),
    /** Where the connected Google location is. */
    gbpPlace: jsonb().$type<MapsDestination>(),
    /** Origins that show the stream, besides the website's. */
    sites: text().array().notNull().default([]),
    /** Public: it names the company and grants nothing that an anonymous visitor lacks. */
    embedKey: text()
      .notNull()
      .unique()
      .$defaultFn(() => `pk_${newId()}`),

    /** Only what was set; `streaming.ts` supplies the rest. */
    streaming: jsonb().$type<Partial<StreamingSettings>>().notNull().default({}),
    scheduleChangedAt: instant(),
    /** Null means the default phrases; see `avoided.ts`. */
    avoidedPhrases: text().array(),

    /** Rises with every change to its settings or items. */
    contentVersion: integer().notNull().default(1),
    /** Rises with those that a visitor might see. Public replies are cached by it. */
    publicVersion: integer().notNull().default(1),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [index().on(table.partnerId)],
);

/** What is remembered of a deleted company. Deleting the row frees its names. */
export const deletedCompanies = pgTable('deleted_companies', {
  id: text().primaryKey(),
  name: text().notNull(),
  deletedAt: instant().notNull(),
});

/**
 * Names, former names and slugs, in one namespace. A row outlives its company: websites still carry the
 * old snippet, and must not start to show a stranger's stream.
 */
export const companyNames = pgTable(
  'company_names',
  {
    key: text().primaryKey(),
    companyId: text().references(() => companies.id, { onDelete: 'set null' }),
    deletedCompanyId: text().references(() => deletedCompanies.id, { onDelete: 'cascade' }),
  },
  (table) => [index().on(table.companyId)],
);

export type Partner = typeof partners.$inferSelect;
export type Company = typeof companies.$inferSelect;

/** For a row that goes when its company does. */
export const companyIdColumn = () => text().references(() => companies.id, { onDelete: 'cascade' });
