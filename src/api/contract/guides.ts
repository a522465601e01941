import { z } from 'zod';
import { confirmation } from './errors.ts';
import { companyName, companyQuery, id, line, listOf } from './fields.ts';
import { articleFields, guideFields, guidePage, item, title, version } from './item.ts';
import { route } from './route.ts';

const pageAddress = z.object({ page_id: id.optional(), sub_page_id: id.optional() });
const newPage = confirmation.extend({ title, content: articleFields.shape.content, version });

/** With `page_id`, the item's `title` and `content` are those of that page or sub-page. */
const guideAtPage = item.extend({ ...pageAddress.shape, guide_title: z.string() });

const guideTemplate = z.object({
  template: z.string(),
  name: z.string(),
  summary: z.string(),
  pages: z.array(guidePage),
});

const pageHeading = z.object({
  guide_id: z.string(),
  page_id: z.string(),
  title: z.string(),
  sub_pages: z.array(z.object({ sub_page_id: z.string(), title: z.string() })),
});

export type GuideAtPage = z.output<typeof guideAtPage>;

export const guideRoutes = {
  ...route('GET specialty_guides/templates', {
    summary: 'List the outlines that a guide can start from',
    access: 'admin',
    scope: 'content:read',
    writers: true,
    query: z.object({ company_name: companyName.optional().describe('For pages in its language') }),
    reply: listOf(guideTemplate),
  }),
  ...route('POST specialty_guides/template', {
    summary: 'Add a guide with the pages of a template',
    idempotent: true,
    access: 'admin',
    scope: 'content:write',
    writers: true,
    body: companyQuery.extend({ title, template: line(64).optional().describe('Omitted: the first template') }),
    reply: item,
    status: 201,
  }),
  ...route('GET specialty_guides/{guide_id}/content', {
    summary: 'Read a guide with all its pages, opened at one if it is named',
    access: 'staff',
    scope: 'content:read',
    writers: true,
    query: companyQuery.partial().extend(pageAddress.shape),
    reply: guideAtPage,
  }),
  ...route('PUT specialty_guides/{guide_id}/update', {
    summary: 'Change the fields sent of a guide; with page_id, title and content are those of that page',
    access: 'admin',
    scope: 'content:write',
    writers: true,
    body: guideFields.extend({ ...pageAddress.shape, guide_title: title.optional(), version, ...confirmation.shape }),
    reply: guideAtPage,
  }),
  ...route('GET specialty_guides/{guide_id}/pages', {
    summary: 'List a guide’s pages and sub-pages in order',
    access: 'staff',
    scope: 'content:read',
    writers: true,
    reply: listOf(pageHeading),
  }),
  ...route('POST specialty_guides/{guide_id}/page', {
    summary: 'Add a page at the end of a guide',
    access: 'admin',
    scope: 'content:write',
    writers: true,
    body: newPage,
    reply: guideAtPage,
    status: 201,
  }),
  ...route('POST specialty_guides/{guide_id}/pages/{page_id}/sub-page', {
    summary: 'Add a sub-page at the end of a page',
    access: 'admin',
    scope: 'content:write',
    writers: true,
    body: newPage,
    reply: guideAtPage,
    status: 201,
  }),
  ...route('DELETE specialty_guides/{guide_id}/pages/{page_id}', {
    summary: 'Delete a page with its sub-pages, or only the sub-page named',
    access: 'admin',
    scope: 'content:write',
    writers: true,
    query: pageAddress.pick({ sub_page_id: true }),
    reply: item,
  }),
};
