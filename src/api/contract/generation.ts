import { z } from 'zod';
import { CONTENT_TYPES, typesWithout } from '../content-types.ts';
import { companyQuery, id, line, listOf, paragraphs, repeatable, textList } from './fields.ts';
import { contentType, item } from './item.ts';
import { profile } from './onboarding.ts';
import { route, routesOf } from './route.ts';

const runStatus = z
  .enum(['running', 'success', 'failed', 'cancelled', 'held'])
  .describe('`held`: the item was edited or published meanwhile, so the result waits for a decision');

const outcome = {
  run_id: z.string(),
  status: runStatus,
  message: z.string(),
  code: z.string().nullable().describe('The cause of a failure or a retry, such as `rate_limited`'),
  detail: z.string().nullable().describe('That cause, for people'),
};

const run = z
  .object({
    ...outcome,
    kind: z.enum(['drafts', 'text', 'image', 'pages', 'hero']),
    item_id: z.string().nullable(),
    from_version: z
      .int()
      .nullable()
      .describe('Restoring this version undoes the run. Null if that would also undo someone’s edit'),
    uses_model: z.boolean().describe('False for outlines and rendered covers'),
    total: z.int(),
    done: z.int(),
    created_at: z.string(),
  })
  .meta({ id: 'GenerationRun' });

const finding = z
  .object({
    key: z.string(),
    kind: z.enum(['avoided', 'placeholder', 'no_download', 'duplicate']),
    accepted: z.boolean().describe('Until it is, any kind but `duplicate` holds the item in the queue'),
    message: z.string(),
    field: z.enum([
      'title',
      'description',
      'content',
      'image_description',
      'venue',
      'terms',
      'search_title',
      'search_description',
      'captions',
    ]),
    page_id: z.string().optional().describe('The id of a guide’s page or sub-page'),
    place: z.string().describe('The field or page, for people'),
    quote: z.string(),
    before: z.string(),
    after: z.string(),
    other: z.object({ id: z.string(), type: contentType }).optional().describe('The item that it resembles'),
  })
  .meta({ id: 'Finding' });

const preferences = z.object({
  pool_target: z.int().min(0).max(100).describe('Articles to keep in the pool; 0 is off'),
  monthly_cap: z.int().min(0).max(100_000).describe('Most generations by a model in a calendar month'),
  avoided_phrases: z.array(z.string()),
});

const usage = z.object({ month: z.string(), generations: z.int(), input_tokens: z.int(), output_tokens: z.int() });

const generationSettings = preferences.extend({
  has_text_model: z.boolean(),
  has_image_model: z.boolean(),
  generations_left: z.int(),
  usage: z.array(usage).describe('The last twelve months with any, newest first'),
});

const waiting = z.object({
  wait: z.coerce.number<number>().min(0).max(45).default(45).describe('Seconds to wait for the result'),
});
const prompt = paragraphs(2000);
const wishes = z.object({ prompt: prompt.optional().describe('What the model should do differently or cover') });
const MAX_PASSAGE_LENGTH = 8000;

const rewriting = z.enum(['rewrite', 'shorten', 'expand']);
const rewritten = z.object({
  content: z.string().describe('Sanitised HTML'),
  notices: z.array(z.string()).describe('The links that the model left out'),
});

export type Rewriting = z.output<typeof rewriting>;
export type Rewritten = z.output<typeof rewritten>;

const look = profile.pick({ brand_colors: true, image_style: true }).extend(wishes.shape);
const alsoArticles = { article_id: repeatable(id).optional().describe('More articles of the same company') };

const newText = { new_title: z.string(), new_description: z.string(), new_content: z.string() };
const textResult = z.object(newText).partial().extend(outcome);
const imageResult = z.object({ ...outcome, new_image_url: z.string().optional() });
/** The item as it is when the call answers, with the run's status in place of its own. */
const itemFields = item.omit({ status: true }).shape;
const itemResult = textResult.extend({ ...itemFields, generated_description: z.string().optional() });

const heldResult = item.pick({
  title: true,
  description: true,
  content: true,
  image: true,
  image_description: true,
  pages: true,
});

const generate = { access: 'admin', query: waiting } as const;
const writeBody = { ...generate, writers: true, body: wishes.nullish(), reply: itemResult } as const;

export type Run = z.output<typeof run>;
export type Outcome = Pick<Run, keyof typeof outcome>;
export type Finding = z.output<typeof finding>;
export type GenerationSettings = z.output<typeof generationSettings>;
export type Look = z.output<typeof look>;

export const generationRoutes = {
  ...route('POST articles/generate', {
    summary: 'Start writing drafts for the pool; without a model, outlines',
    idempotent: true,
    access: 'admin',
    writers: true,
    body: companyQuery.extend({ count: z.int().min(1).max(50), topic: line(500).optional() }),
    reply: run,
    status: 201,
  }),
  ...route('PATCH articles/{article_id}/regenerate-article-content', {
    summary: 'Rewrite an article’s title, description, body and captions',
    ...generate,
    writers: true,
    body: wishes.extend(alsoArticles).nullish(),
    reply: textResult,
  }),
  ...route('PATCH articles/{article_id}/regenerate-article-image', {
    summary: 'Make a new cover for an article',
    ...generate,
    writers: true,
    body: look.extend(alsoArticles).nullish(),
    reply: imageResult.extend({ article_id: z.array(z.string()) }),
  }),
  ...route('PATCH settings/{article_id}/generate-hero-image', {
    summary: 'Make the company’s banner from an article and the brand',
    ...generate,
    body: look.nullish(),
    reply: imageResult,
  }),
  ...routesOf(typesWithout('general', 'pages'), (type) =>
    route(CONTENT_TYPES[type].calls.generate, {
      summary: `Write one ${CONTENT_TYPES[type].noun}’s body`,
      ...writeBody,
    }),
  ),
  ...route('POST reports/{report_id}/generate-image', {
    summary: 'Make a new cover for a report',
    ...generate,
    writers: true,
    body: look.nullish(),
    reply: imageResult.extend(itemFields),
  }),
  ...route('POST items/{item_id}/generate-image', {
    summary: 'Make a new cover for an item of any type',
    ...generate,
    writers: true,
    body: look.nullish(),
    reply: imageResult.extend(itemFields),
  }),
  ...route('POST specialty_guides/{guide_id}/pages/{page_id}/generate-content', {
    summary: 'Write one page or sub-page from a prompt; title and content in the reply are that page’s',
    access: 'admin',
    writers: true,
    query: waiting.extend({ prompt: prompt.min(1), sub_page_id: id.optional() }),
    reply: itemResult,
  }),
  ...route('POST specialty_guides/{guide_id}/generate-all-pages-content', {
    summary: 'Write every page of a guide, planning them first if it has none',
    ...writeBody,
    body: wishes.extend({ only_unwritten: z.boolean().optional() }).nullish(),
  }),
  ...route('POST generation/rewrite', {
    summary: 'Have the text model rewrite, shorten or expand a passage; nothing is saved',
    access: 'admin',
    writers: true,
    body: companyQuery.extend({
      how: rewriting,
      content: z.string().max(MAX_PASSAGE_LENGTH, 'That is too long to rewrite at once. Select less.').describe('HTML'),
    }),
    reply: rewritten,
  }),
  ...route('GET generation/runs', {
    summary: 'List a company’s runs that are under way, await attention or ended within the hour',
    access: 'admin',
    writers: true,
    query: companyQuery,
    reply: listOf(run),
  }),
  ...route('GET generation/runs/{run_id}', { summary: 'Follow a run', access: 'admin', writers: true, reply: run }),
  ...route('POST generation/runs/{run_id}/cancel', {
    summary: 'Stop a run; what it has finished stays',
    access: 'admin',
    writers: true,
    reply: run,
  }),
  ...route('GET generation/runs/{run_id}/result', {
    summary: 'Read the item as it would be with a held result; null when the run holds none',
    access: 'admin',
    writers: true,
    reply: z.object({ held: heldResult.nullable() }),
  }),
  ...route('POST generation/runs/{run_id}/apply', {
    summary: 'Use a held result after all; the text that it replaces stays in the history',
    access: 'admin',
    writers: true,
    reply: run,
  }),
  ...route('POST generation/runs/{run_id}/dismiss', {
    summary: 'Take an ended run off the list',
    access: 'admin',
    writers: true,
  }),
  ...route('GET generation/checks', {
    summary: 'Check items for avoided topics, placeholders and near-duplicates',
    access: 'admin',
    scope: 'content:read',
    writers: true,
    query: companyQuery.extend({ ids: repeatable(id) }),
    reply: z.object({ items: z.array(z.object({ id: z.string(), findings: z.array(finding) })) }),
  }),
  ...route('GET generation/settings', {
    summary: 'Read a company’s supply settings and its use of models',
    access: 'admin',
    writers: true,
    query: companyQuery,
    reply: generationSettings,
  }),
  ...route('PATCH generation/settings', {
    summary: 'Change the supply settings that are sent',
    access: 'admin',
    body: preferences
      .extend({ avoided_phrases: textList(line(200)) })
      .partial()
      .extend(companyQuery.shape),
    reply: generationSettings,
  }),
  ...route('POST system/test-text-model', {
    summary: 'Ask the text model for a short answer, and say how that went',
    access: 'owner',
    reply: z.object({ ok: z.boolean(), message: z.string() }),
  }),
  ...route('POST system/test-image-model', {
    summary: 'Ask the image model for a picture, and say how that went',
    access: 'owner',
    reply: z.object({ ok: z.boolean(), message: z.string() }),
  }),
};
