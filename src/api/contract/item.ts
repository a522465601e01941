import { z } from 'zod';
import {
  ACTIONS,
  CONTENT_TYPES,
  type ContentType,
  contentTypes,
  hasTrait,
  type IdField,
  typesWithout,
} from '../content-types.ts';
import { MAX_CAPTION_LENGTH, networks } from '../networks.ts';
import { recordOf } from '../records.ts';
import { author } from './authors.ts';
import { id, image, instant, line, MAX_LIST_LENGTH, paragraphs, timeZone, webAddress } from './fields.ts';
import { approval, queueState } from './streaming.ts';

export const contentType = z.enum(contentTypes);
export const status = z.enum(ACTIONS);
export const selectionSource = z.enum(['pool', 'queue']);

/** The fields that both staff and visitors may see. Of the per-type id fields, only the item's own is present. */
export const itemBasics = z.object({
  id: z.string(),
  ...recordOf(
    contentTypes.map((type): IdField => CONTENT_TYPES[type].idField),
    () => z.string().optional(),
  ),
  type: contentType,
  slug: z.string(),
  title: z.string(),
  description: z.string(),
  first_words: z.string().describe('Of the body, for a card. Empty if the item has a description or is gated'),
  image_url: z.string().nullable(),
  image: image.nullable(),
  image_description: z.string().describe('Alternative text for the image'),
  services: z.array(z.string()),
  gated: z.boolean(),
  published_on: z.string().nullable(),
  url: z.string().describe('Its page at the company’s home'),
  author: author.nullable(),
  date_and_time: z.string().nullable().describe('The start of an event, webinar or offer, or the date of a report'),
  ends_at: z.string().nullable(),
  time_zone: z.string(),
  venue: z.string(),
  terms: z.string().describe('Of an offer'),
});

export const searchFields = z.object({
  search_title: line(200).describe('In place of the title, for search engines'),
  search_description: line(500).describe('In place of the description, for search engines'),
  noindex: z.boolean().describe('Asks search engines to leave it out'),
});

export const vote = z.enum(['up', 'down']);

const pageText = { title: z.string(), content: z.string().describe('Sanitised HTML') };

export const guidePage = z
  .object({ page_id: z.string(), ...pageText, sub_pages: z.array(z.object({ sub_page_id: z.string(), ...pageText })) })
  .meta({ id: 'GuidePage' });

const captions = z.partialRecord(z.enum(networks), paragraphs(MAX_CAPTION_LENGTH));

export const itemSummary = itemBasics
  .extend({
    company_name: z.string(),
    status,
    version: z.int(),
    release_at: z.string().nullable().describe('When a queued item will go'),
    planned_for: z.string().nullable().describe('The time that a draft is meant for'),
    queue: queueState.nullable(),
    approval,
    is_outline: z.boolean().describe('Cannot be queued or published until its text is edited'),
    is_hidden: z.boolean().describe('Its type is switched off, so no visitor sees it even when it is published'),
    selection_source: selectionSource.nullable(),
    join_url: z.string(),
    capacity: z.int().nullable().describe('The places at an event or webinar, or how many can claim an offer'),
    shared_code: z.string().describe('Of an offer. Empty where each person gets their own'),
    file: z.object({ name: z.string(), size: z.int() }).nullable().describe('A report’s uploaded PDF'),
    votes: z.object({ up: z.int(), down: z.int(), mine: vote.nullable() }),
    created_by: z.string().nullable().describe('The name of the person who added it'),
    created_at: z.string(),
    updated_at: z.string(),
  })
  .meta({ id: 'ItemSummary' });

export const item = itemSummary
  .extend({
    content: z.string().describe('Sanitised HTML; of a guide, its introduction'),
    pages: z.array(guidePage).describe('Empty unless the item is a guide'),
    captions: captions.describe('The text of a post, by network; without one, the title and description serve'),
    ...searchFields.shape,
    author_id: z.string().nullable(),
    backdated_to: z.string().nullable().describe('The `published_on` that was chosen by hand'),
    download_link: z.string().nullable().describe('A report’s PDF; it needs no header and lasts 15 minutes'),
    notices: z
      .array(z.string())
      .optional()
      .describe('In reply to a save: what of the body could not be kept as it was sent'),
  })
  .meta({ id: 'Item' });

export const counts = z
  .object({
    pool: z.int(),
    queue: z.int(),
    streamed: z.int(),
    archived: z.int(),
    ...recordOf(typesWithout('general'), () => z.int()),
  })
  .meta({ id: 'Counts', description: 'Statuses count all types; types leave out what is archived' });

export const title = line(300).min(1);
export const versionNumber = z.int32().min(0);
export const version = versionNumber.optional().describe('The version that was edited; a stale one gets 409');

const body = z.string().max(1_000_000);
const upload = z.string().min(1).max(4000).nullable();

export const articleFields = z
  .object({
    title,
    description: paragraphs(2000),
    content: body.describe('HTML, or plain text with blank lines between paragraphs'),
    image_upload: upload.describe('From `POST items/uploads`: becomes the image. Null removes the image'),
    image_description: line(500).describe('Emptied when the image is replaced or removed, unless it is sent too'),
    services: z.array(line(200).min(1)).max(MAX_LIST_LENGTH),
    gated: z.boolean(),
    captions: captions.describe('Replaces them all'),
    slug: line(300).describe('A published item’s old one redirects. Empty makes one from the title'),
    ...searchFields.shape,
    author_id: id.nullable().describe('One of `GET authors/`'),
    published_on: instant
      .nullable()
      .describe('A past date to show in place of when it is or was published. Null undoes that'),
    autosave: z
      .boolean()
      .describe('Takes the place of the caller’s last autosave in the history. Outside the pool it gets 409'),
  })
  .partial();

export const MAX_PAGES = 100;

const pageId = z
  .string()
  .regex(/^[\w-]{1,64}$/, 'Use up to 64 letters, digits and hyphens.')
  .optional();
const pageFields = { title, content: body.default('') };
const subPages = z.array(z.object({ sub_page_id: pageId, ...pageFields })).max(MAX_PAGES);

export const guideFields = articleFields.extend({
  pages: z
    .array(z.object({ page_id: pageId, ...pageFields, sub_pages: subPages.default([]) }))
    .max(MAX_PAGES)
    .optional()
    .describe('Replaces the whole tree. A page without an id gets one'),
});

const datedFields = articleFields.extend({
  generated_description: body.optional().describe('Becomes `content` when that is not sent'),
  date_and_time: instant.nullish(),
});

const reportFields = datedFields.extend({
  file_upload: upload.optional().describe('From `POST items/uploads`: becomes the PDF. Null removes the uploaded one'),
});

const eventFields = datedFields.extend({
  ends_at: instant.nullish(),
  time_zone: timeZone.optional(),
  venue: line(500).optional(),
  join_url: webAddress.optional(),
  capacity: z.int().min(1).max(1_000_000).nullish(),
});

const offerFields = eventFields.omit({ venue: true, join_url: true }).extend({
  terms: paragraphs(5000).optional(),
  shared_code: line(40).optional().describe('The code that everyone gets. Empty gives each person their own'),
});

type AllFields = typeof offerFields.shape &
  typeof eventFields.shape &
  typeof reportFields.shape &
  typeof guideFields.shape;

/** The fields that a type's traits give it. Typed as those of all types, since one implementation serves them. */
export function fieldsOf(type: ContentType): z.ZodObject<AllFields> {
  return articleFields.extend({
    ...(hasTrait(type, 'scheduled') && eventFields.shape),
    ...(hasTrait(type, 'claimable') && offerFields.shape),
    ...(hasTrait(type, 'file') && reportFields.shape),
    ...(hasTrait(type, 'pages') && guideFields.shape),
  } as AllFields);
}

export type ItemBasics = z.output<typeof itemBasics>;
export type ItemSummary = z.output<typeof itemSummary>;
export type Item = z.output<typeof item>;
export type Counts = z.output<typeof counts>;
/** Every field that an item of some type accepts. */
export type ItemFields = z.output<z.ZodObject<AllFields>>;
export type GuidePage = z.output<typeof guidePage>;
export type Captions = z.output<typeof captions>;
export type Vote = z.output<typeof vote>;
