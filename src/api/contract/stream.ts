import { z } from 'zod';
import { companyQuery, dateRange, line, listOf, paging } from './fields.ts';
import { contentType, itemBasics } from './item.ts';
import { route } from './route.ts';

const teaser = itemBasics.meta({ id: 'Teaser', description: 'What anyone may see of a published item' });
const streamedArticle = itemBasics
  .extend({ content: z.string().describe('Sanitised HTML') })
  .meta({ id: 'StreamedArticle' });

const articleQuery = companyQuery.extend({
  title: line(300).min(1).describe('The slug of any published item, or the exact title of an article'),
  industry_category: z.string().optional().describe('Accepted, and does not narrow the search'),
});

const firstPaint = z.object({
  html: z.string().describe('The contents of the element’s shadow root'),
  css: z.string(),
});

export type Teaser = z.output<typeof teaser>;
export type StreamedArticle = z.output<typeof streamedArticle>;
export type FirstPaint = z.output<typeof firstPaint>;

export const streamRoutes = {
  ...route('GET stream_plugin/streamed-articles', {
    summary: 'List a company’s published items, newest first',
    access: 'public',
    query: companyQuery.extend({
      content_type: contentType.optional(),
      topic: line(200).optional().describe('One of the company’s services'),
      date_range: dateRange.optional(),
      search: line(200).optional(),
      ...paging,
    }),
    reply: listOf(teaser),
  }),
  ...route('GET stream_plugin/article-preview', {
    summary: 'Read the teaser of a published article',
    access: 'public',
    query: articleQuery,
    reply: teaser,
  }),
  ...route('GET stream_plugin/article-content', {
    summary: 'Read a published article; a gated one answers 401',
    access: 'public',
    query: articleQuery,
    reply: streamedArticle,
  }),
  // Sites keep copies of the loader for months, so this call may grow but never change.
  ...route('GET stream_plugin/first-paint', {
    summary: 'Render the stream for the loader, which shows it before React arrives',
    access: 'public',
    query: companyQuery.extend({
      item: z.string().optional().describe('The slug of the item to open'),
      page: z.string().optional().describe('The page of the list; anything but a page number means the first'),
    }),
    reply: firstPaint,
  }),
};
