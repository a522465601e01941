import { z } from 'zod';
import { profileSites } from '../branding.ts';
import { CONTENT_TYPES, contentTypes, hasTrait, typesWithout } from '../content-types.ts';
import { companyName, companyQuery, dateRange, id, image, line, listOf, paging } from './fields.ts';
import { shownCallToAction } from './forms.ts';
import { contentType, itemBasics, searchFields } from './item.ts';
import { route, routesOf } from './route.ts';

const teaser = itemBasics
  .extend({ has_ended: z.boolean().describe('True of an event or webinar that is over') })
  .meta({ id: 'Teaser', description: 'What anyone may see of a published item' });

const itemPreview = teaser
  .extend({
    disclaimer: z.string().describe('The company’s, in plain text'),
    ...searchFields.shape,
    updated_at: z.string(),
    call_to_action: shownCallToAction.nullable(),
    related: z.array(teaser).describe('Up to three other items, those on the same topic first'),
  })
  .meta({ id: 'ItemPreview' });

const shownBody = z.object({
  content: z.string().describe('Sanitised HTML'),
  table_of_contents: z
    .array(z.object({ id: z.string(), title: z.string(), depth: z.int() }))
    .describe('The headings of a long text, each with its id in `content`. Empty for a short one'),
});
const section = shownBody.extend({ slug: z.string(), title: z.string() });
const streamedPage = section.extend({
  page_id: z.string(),
  sub_pages: z.array(section.extend({ sub_page_id: z.string() })),
});

const streamedItem = itemPreview
  .extend({
    ...shownBody.shape,
    pages: z.array(streamedPage).describe('Empty unless the item is a guide'),
    reading_minutes: z.int().describe('Of the whole item, at 230 words a minute'),
    forms: z.record(z.string(), z.string()).describe('For the element: the markup of the forms in its texts, by id'),
  })
  .meta({ id: 'StreamedItem' });

const publicCompany = z
  .object({
    company_name: z.string(),
    description: z.string(),
    website: z.string(),
    url: z.string().describe('The stream’s home'),
    brand_color: z.string().nullable(),
    logo: image.nullable(),
    icon: image.nullable(),
    menu_links: z.array(z.object({ label: z.string(), url: z.string() })),
    hero: z
      .object({
        headline: z.string(),
        text: z.string(),
        button_label: z.string(),
        button_url: z.string(),
        image: image.nullable(),
      })
      .nullable(),
    products_services: z.array(z.object({ name: z.string(), description: z.string(), url: z.string() })),
    social_cards: z.array(z.object({ network: z.enum(profileSites), label: z.string(), url: z.string() })),
    address: z.string(),
    postal_address: z.object({ street: z.string(), city: z.string(), region: z.string(), postal_code: z.string() }),
    phone: z.string(),
    directions_url: z.string().nullable(),
  })
  .meta({ id: 'PublicCompany' });

const pageFacts = z
  .object({
    title: z.string(),
    description: z.string(),
    canonical: z.string(),
    noindex: z.boolean(),
    structured_data: z.array(z.record(z.string(), z.unknown())).describe('JSON-LD'),
  })
  .meta({ id: 'PageFacts' });

const renderedPath = z
  .object({
    status: z.int().describe('The status to answer with'),
    location: z.string().nullable().describe('With 301: where to'),
    content_type: z.string(),
    head: z
      .string()
      .nullable()
      .describe('Tags for the page’s `<head>`, its title among them. Null if `body` is a whole file'),
    body: z.string().describe('HTML for the page’s main area, with one H1; or a whole file, such as the sitemap'),
  })
  .meta({ id: 'RenderedPath' });

const firstPaint = z.object({
  html: z.string().describe('The contents of the element’s shadow root'),
  css: z.string(),
  warnings: z.array(z.string()).describe('Attributes that were ignored, for the host’s console'),
});

/** As long as request headers allow, so that no attribute on a host page can make the stream fail validation. */
const attribute = z.string().max(16_384).optional();

export type Teaser = z.output<typeof teaser>;
export type ItemPreview = z.output<typeof itemPreview>;
export type StreamedItem = z.output<typeof streamedItem>;
export type StreamedPage = z.output<typeof streamedPage>;
export type ShownBody = z.output<typeof shownBody>;
export type Section = z.output<typeof section>;
export type PublicCompany = z.output<typeof publicCompany>;
export type PageFacts = z.output<typeof pageFacts>;
export type RenderedPath = z.output<typeof renderedPath>;
export type FirstPaint = z.output<typeof firstPaint>;

const titleQuery = companyQuery.extend({
  title: line(300).min(1).describe('A slug, or an exact title'),
  industry_category: attribute.describe('Accepted, and does not narrow the search'),
});

const ofCompany = { access: 'public', query: companyQuery } as const;
const content = { ...ofCompany, reply: streamedItem };

export const streamRoutes = {
  ...route('GET stream_plugin/streamed-articles', {
    summary: 'List published items, newest first; events or webinars alone come upcoming first',
    access: 'public',
    query: companyQuery.extend({
      content_type: contentType.optional(),
      topic: line(200).optional().describe('One of the company’s services'),
      author: line(200).optional().describe('An author’s slug'),
      date_range: dateRange.optional(),
      search: line(200).optional(),
      ...paging,
    }),
    reply: listOf(teaser),
  }),
  ...route('GET stream_plugin/content-types', {
    ...ofCompany,
    summary: 'List the visible types, with the number of published items of each',
    reply: listOf(z.object({ type: contentType, label: z.string(), count: z.int() })),
  }),
  ...route('GET stream_plugin/services', {
    ...ofCompany,
    summary: 'List the topics that published items have',
    reply: listOf(z.string()),
  }),
  ...route('GET stream_plugin/industry_category', {
    ...ofCompany,
    summary: 'Read the company’s industry',
    reply: z.object({ industry_category: z.string().nullable() }),
  }),
  ...route('GET stream_plugin/company', {
    ...ofCompany,
    summary: 'Read what the stream shows of the company itself',
    reply: publicCompany,
  }),

  ...routesOf(contentTypes, (type) =>
    route(CONTENT_TYPES[type].calls.preview, {
      summary: `Read the teaser of one ${CONTENT_TYPES[type].noun}${hasTrait(type, 'general') ? ', or of any item by its slug' : ''}`,
      access: 'public',
      query: titleQuery,
      reply: itemPreview,
    }),
  ),
  ...route('GET stream_plugin/article-content', {
    ...content,
    summary: 'Read an article, or any item by its slug; 401 if gated',
    query: titleQuery,
  }),
  ...routesOf(typesWithout('general'), (type) =>
    route(CONTENT_TYPES[type].calls.content, {
      ...content,
      summary: `Read one whole ${CONTENT_TYPES[type].noun}; 401 if gated`,
    }),
  ),

  // Sites cache the loader for months, so this call must stay backward compatible.
  ...route('GET stream_plugin/first-paint', {
    summary: 'Render the stream for the loader, which sends the element’s attributes as they are',
    access: 'public',
    query: companyQuery.extend({
      place: attribute.describe('The stream’s part of the host’s address, as a query string'),
      content_type: attribute,
      topic: attribute,
      page_size: attribute,
      theme: attribute,
      layout: attribute,
      links_to: attribute,
      history: attribute,
    }),
    reply: firstPaint,
  }),

  ...route('GET stream_plugin/form-paint', {
    summary: 'Render a form or a call button for the loader, as `first-paint` does the stream',
    access: 'public',
    query: companyQuery.extend({ form_id: attribute, show: attribute, label: attribute, theme: attribute }),
    reply: firstPaint,
  }),

  ...route('GET stream_plugin/page-facts', {
    summary: 'Read what search engines should be told of a place in the stream',
    access: 'public',
    query: companyQuery.extend({ place: attribute.describe('As for `first-paint`') }),
    reply: pageFacts,
  }),
  ...route('GET stream_plugin/render', {
    summary: 'Render any path of the company’s home, for a server that shows it inside its own pages',
    access: 'public',
    query: companyQuery.extend({
      path: z
        .string()
        .max(4000)
        .default('/')
        .describe('The request’s path below the home, with its query, as it was sent'),
    }),
    reply: renderedPath,
  }),

  ...route('POST previews/', {
    summary: 'Make an expiring link that shows an item, published or not, or else the stream, as visitors will see it',
    access: 'staff',
    writers: true,
    status: 201,
    body: z.object({ company_name: companyName, item_id: id.optional() }),
    reply: z.object({ url: z.string(), expires_at: z.string() }),
  }),
};
