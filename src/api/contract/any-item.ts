import { z } from 'zod';
import { confirmation } from './errors.ts';
import { companyQuery, image, line, listOf, paging, paragraphs, webAddress } from './fields.ts';
import { item, itemSummary, version, vote } from './item.ts';
import { route } from './route.ts';

const revisionSummary = z.object({
  version: z.int(),
  title: z.string(),
  author: z.string().nullable(),
  created_at: z.string(),
});

const revision = revisionSummary.extend(
  item.pick({ description: true, content: true, image: true, image_description: true, pages: true, file: true }).shape,
);

const castVote = z.object({ user_id: z.string(), name: z.string(), vote, reason: z.string(), created_at: z.string() });

export type Revision = z.output<typeof revision>;
export type RevisionSummary = z.output<typeof revisionSummary>;
export type CastVote = z.output<typeof castVote>;

/** Calls that are the same whatever an item's type. */
export const anyItemRoutes = {
  ...route('GET items/search', {
    summary: 'Search all the caller’s companies; clients find what is queued or live',
    access: 'staff',
    scope: 'content:read',
    writers: true,
    query: companyQuery.partial().extend({ keyword: line(200).default(''), ...paging }),
    reply: listOf(itemSummary),
  }),
  ...route('POST items/images', {
    summary: 'Store an image for use inside a body',
    access: 'staff',
    scope: 'content:write',
    writers: true,
    query: companyQuery,
    upload: 'image_file',
    reply: image,
    status: 201,
  }),
  ...route('POST items/images/copy', {
    summary: 'Copy an image from another site, for use inside a body',
    access: 'staff',
    scope: 'content:write',
    writers: true,
    body: companyQuery.extend({ url: webAddress }),
    reply: image,
    status: 201,
  }),
  ...route('POST items/uploads', {
    summary: 'Hold an image or a PDF for a day, so that creating or editing an item can take it with the text',
    access: 'admin',
    scope: 'content:write',
    writers: true,
    query: companyQuery,
    upload: 'file',
    reply: z.object({ upload: z.string().describe('The value for `image_upload` or `file_upload`') }),
    status: 201,
  }),
  ...route('POST items/{item_id}/copy', {
    summary: 'Copy an item into another company’s pool, with files of its own',
    idempotent: true,
    access: 'admin',
    writers: true,
    body: companyQuery,
    reply: z.object({
      item: itemSummary,
      look_over: z.array(z.string()).describe('What was left out or may not suit, in sentences'),
    }),
    status: 201,
  }),
  ...route('PATCH articles/{article_id}/vote', {
    summary: 'Cast, change or withdraw the caller’s vote on an item of any type',
    access: 'staff',
    writers: true,
    body: z.object({ vote: vote.nullable().describe('Null withdraws it'), reason: paragraphs(1000).default('') }),
    reply: itemSummary,
  }),
  ...route('GET items/{item_id}/votes', {
    summary: 'List an item’s votes with their reasons; clients get only their own',
    access: 'staff',
    scope: 'content:read',
    writers: true,
    reply: listOf(castVote),
  }),
  ...route('GET items/{item_id}/revisions', {
    summary: 'List an item’s versions, newest first',
    access: 'admin',
    scope: 'content:read',
    writers: true,
    query: z.object(paging),
    reply: listOf(revisionSummary),
  }),
  ...route('GET items/{item_id}/revisions/{revision}', {
    summary: 'Read one version of an item',
    access: 'admin',
    scope: 'content:read',
    writers: true,
    reply: revision,
  }),
  ...route('POST items/{item_id}/revisions/{revision}/restore', {
    summary: 'Save an earlier version’s text, image, pages and file as a new version',
    access: 'admin',
    scope: 'content:write',
    writers: true,
    body: confirmation.extend({ version }).nullish(),
    reply: item,
  }),
};
