import { z } from 'zod';
import { PROFILE_SITES, type ProfileSite, profileSites } from '../branding.ts';
import { contentTypes } from '../content-types.ts';
import { recordOf } from '../records.ts';
import { MAX_WORDING_LENGTH, wordingKeys } from '../wording.ts';
import { confirmation } from './errors.ts';
import {
  companyName,
  companyQuery,
  image,
  line,
  linkAddress,
  listOf,
  paragraphs,
  repeatable,
  textList,
  timeZone,
  webAddress,
} from './fields.ts';
import { language } from './languages.ts';
import { profile } from './onboarding.ts';
import { route } from './route.ts';
import { downloadLink } from './subscribers.ts';

const companySummary = z
  .object({
    company_id: z.string(),
    company_name: z.string(),
    slug: z.string(),
    partner_id: z.string(),
    industries: z.array(z.string()),
    time_zone: z.string(),
    language: z.string(),
    gated_types: z.array(z.enum(contentTypes)).describe('The types whose new items start gated'),
    brand_color: z.string().nullable(),
    is_sample: z.boolean().describe('Fictional data made at the first start'),
  })
  .meta({ id: 'CompanySummary' });

const heroSettings = z.object({
  enabled: z.boolean(),
  headline: line(120),
  text: paragraphs(400),
  button_label: line(40),
  button_url: linkAddress,
});

const contentVisibility = z.record(z.enum(contentTypes), z.boolean());

/** A handle may hold dots, so only a slash, `www.` or `.com` marks a web address. */
const HANDLE = /^(?:@|(?!www\.|.*\.com$))([\p{L}\p{N}_.-]+)$/iu;

const socialProfile = (network: ProfileSite): z.ZodType<string, string> =>
  line(2000)
    .overwrite((typed) => typed.replace(HANDLE, `${PROFILE_SITES[network].profiles}$1`))
    .pipe(webAddress);

const socialCards = z.object(recordOf(profileSites, socialProfile));

const site = webAddress.overwrite((address) =>
  /^https?:/.test(address) && URL.canParse(address) ? new URL(address).origin : address,
);

export const currency = z
  .string()
  .trim()
  .toUpperCase()
  .max(3, 'Enter a currency’s code, such as USD.')
  .refine((code) => Intl.supportedValuesOf('currency').includes(code), 'Enter a currency’s code, such as USD.');

const settings = z.object({
  time_zone: timeZone,
  language,
  wording: z
    .partialRecord(z.enum(wordingKeys), line(MAX_WORDING_LENGTH))
    .describe('The company’s own words for the stream’s buttons and headings. An empty one restores the usual'),
  brand_colors: profile.shape.brand_colors.unwrap(),
  currency: currency.describe('In which won leads are valued. Changing it converts nothing'),
  disclaimer: paragraphs(2000).describe('Plain text, shown on every item'),
  client_website_url: webAddress,
  sites: textList(site).describe('Origins that show the stream, besides the website’s'),
  hero_settings: heroSettings,
  content_visibility: contentVisibility,
  products_services: profile.shape.products_services.unwrap(),
  social_cards: socialCards.describe('The address or handle of each profile; empty for none'),
  gbp_url: webAddress.describe('The Google Business Profile’s link'),
  menu_links: z
    .array(z.object({ label: line(40).min(1), url: linkAddress.min(1) }))
    .max(8)
    .describe('Shown in the header of the pages that Tributary serves whole'),
});

const settingsChanges = settings
  .extend({
    hero_settings: heroSettings.partial(),
    content_visibility: z.partialRecord(z.enum(contentTypes), z.boolean()),
    social_cards: socialCards.partial(),
  })
  .partial();

const companySettings = companySummary
  .extend({
    ...settings.shape,
    usual_wording: z.record(z.string(), z.string()).describe('What the stream says where `wording` is silent'),
    hero_image: image.nullable(),
    company_image: image.nullable(),
    facebook_image: image.nullable(),
    twitter_image: image.nullable(),
    icon_image: image.nullable(),
    stream_url: z.string().describe('The stream’s hosted page'),
    home_url: z.string().describe('Where public links lead'),
    embed_key: z.string(),
    embed_snippet: z.string().describe('The HTML that puts the stream on a page'),
    updated_at: z.string(),
  })
  .meta({ id: 'CompanySettings' });

const categoryNode = z
  .object({
    name: z.string(),
    get children(): z.ZodArray<typeof categoryNode> {
      return z.array(categoryNode);
    },
  })
  .meta({ id: 'CategoryNode' });

const deletedCompany = z.object({
  company_id: z.string(),
  company_name: z.string(),
  names: z.array(z.string()).describe('Its names, former names and slug, in lower case'),
  deleted_at: z.string(),
});

export type CompanySummary = z.output<typeof companySummary>;
export type CompanySettings = z.output<typeof companySettings>;
export type SettingsChanges = z.output<typeof settingsChanges>;
export type HeroSettings = z.output<typeof heroSettings>;
export type ContentVisibility = z.output<typeof contentVisibility>;
export type SocialCards = z.output<typeof socialCards>;
export type CategoryNode = z.output<typeof categoryNode>;
export type DeletedCompany = z.output<typeof deletedCompany>;

const answersSettings = { access: 'admin', reply: companySettings } as const;
const change = { ...answersSettings, body: settingsChanges.extend({ company_name: companyName }) };
const upload = { ...answersSettings, summary: 'Upload or replace a branding image', upload: 'image_file' } as const;
const removal = { ...answersSettings, summary: 'Remove a branding image' };

export const settingsRoutes = {
  ...route('GET articles/companies_and_industries', {
    summary: 'List the caller’s companies, by name',
    access: 'staff',
    scope: 'any',
    writers: true,
    reply: listOf(companySummary),
  }),
  ...route('GET articles/services', {
    summary: 'Read the category tree of a company’s industry, or of those named, and the company’s services',
    access: 'staff',
    scope: 'content:read',
    writers: true,
    query: companyQuery.extend({ industry: repeatable(line(200)).optional() }),
    reply: listOf(categoryNode).extend({
      services: z.array(z.string()).describe('The company’s own services; if it lists none, those of the tree'),
    }),
  }),
  ...route('GET articles/set-url', {
    summary: 'Check and normalise a site’s address; nothing is stored or fetched',
    access: 'admin',
    query: z.object({ url: webAddress.min(1) }),
    reply: z.object({ url: z.string(), origin: z.string() }),
  }),

  ...route('GET settings/{company_name}', { ...answersSettings, summary: 'Read a company’s settings' }),
  ...route('POST settings/', { ...change, summary: 'Set the settings that are sent', status: 201 }),
  ...route('PATCH settings/', { ...change, summary: 'Change the settings that are sent' }),
  ...route('GET settings/{company_name}/export', {
    summary: 'Get a link to a zip of a company’s content, files and people',
    access: 'admin',
    reply: downloadLink,
  }),
  ...route('DELETE settings/{company_name}', {
    summary: 'Delete a company with its content, files and people; its names stay reserved',
    access: 'admin',
    body: confirmation.nullish().describe('Needed while any of its posts is still on a network'),
  }),
  ...route('GET settings/{company_name}/gbp-get-directions', {
    summary: 'Get a Google Maps link with directions to the company',
    access: 'admin',
    reply: z.object({ url: z.string().nullable().describe('Null without a Google profile link or an address') }),
  }),

  ...route('POST settings/{company_name}/upload-hero-image', upload),
  ...route('POST settings/{company_name}/upload-company-image', upload),
  ...route('POST settings/{company_name}/upload-facebook-image', { ...upload, status: 201 }),
  ...route('POST settings/{company_name}/upload-twitter-image', { ...upload, status: 201 }),
  ...route('POST settings/{company_name}/upload-icon-image', upload),
  ...route('DELETE settings/{company_name}/remove-icon-image', removal),
  ...route('DELETE settings/{company_name}/remove-hero-image', removal),
  ...route('DELETE settings/{company_name}/remove-company-image', removal),
  ...route('DELETE settings/{company_name}/remove-facebook-image', removal),
  ...route('DELETE settings/{company_name}/remove-twitter-image', removal),

  ...route('GET reserved_names/', {
    summary: 'List deleted companies whose names are still reserved, latest first',
    access: 'owner',
    reply: listOf(deletedCompany),
  }),
  ...route('DELETE reserved_names/{company_id}', {
    summary: 'Free the names of a deleted company',
    access: 'owner',
  }),
};
