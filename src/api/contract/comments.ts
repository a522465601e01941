import { z } from 'zod';
import { msg } from '../messages.ts';
import { CONTEXT_LENGTH, MAX_QUOTE_LENGTH } from '../passages.ts';
import { id, listOf, paragraphs, repeatable } from './fields.ts';
import { route } from './route.ts';

const passage = z.object({
  quote: paragraphs(MAX_QUOTE_LENGTH).min(1),
  before: z.string().max(CONTEXT_LENGTH).default('').describe('The text just before the quote'),
  after: z.string().max(CONTEXT_LENGTH).default(''),
});

const person = z.object({ id: z.string(), name: z.string(), is_client: z.boolean() });

const comment = z.object({
  id: z.string(),
  author: z.string(),
  by_client: z.boolean(),
  text: z.string(),
  mentions: z.array(person.omit({ is_client: true })),
  created_at: z.string(),
  edited_at: z.string().nullable(),
  is_unread: z.boolean(),
  may_change: z.boolean().describe('The caller wrote it, and it is not the note of a request for changes'),
});

const thread = z
  .object({
    id: z.string(),
    for_client: z.boolean(),
    is_change_request: z.boolean(),
    passage: z.object({ quote: z.string(), before: z.string(), after: z.string() }).nullable(),
    resolved_at: z.string().nullable(),
    resolved_by: z.string().nullable(),
    comments: z.array(comment),
  })
  .meta({ id: 'Thread' });

const written = z.object({
  text: paragraphs(5000).min(1, msg('Write something first.')),
  mentions: z.array(id).max(20).default([]).describe('The ids of people to tell, who must be able to read the thread'),
});

const made = z.object({ id: z.string() });

const threadCount = z.object({ item_id: z.string(), open: z.int(), unread: z.int() });

export type Thread = z.output<typeof thread>;
export type Comment = z.output<typeof comment>;
export type Person = z.output<typeof person>;
export type Written = z.output<typeof written>;
export type ThreadCount = z.output<typeof threadCount>;

export const commentRoutes = {
  ...route('GET items/{item_id}/threads', {
    summary: 'List an item’s threads of comments, oldest first; a client gets those marked for the client',
    access: 'staff',
    writers: true,
    reply: listOf(thread).extend({
      people: z.array(person).describe('Whom the caller can mention'),
      latest_comment_id: z.string().nullable(),
    }),
  }),
  ...route('POST items/{item_id}/threads', {
    summary: 'Start a thread on an item or a passage of it',
    access: 'staff',
    writers: true,
    idempotent: true,
    body: written.extend({
      for_client: z.boolean().default(false).describe('Cannot be changed later. Always true of a client’s thread'),
      passage: passage.nullable().default(null),
    }),
    reply: made,
    status: 201,
  }),
  ...route('GET threads/counts', {
    summary: 'Count the open threads and unread comments of items that have any',
    access: 'staff',
    writers: true,
    query: z.object({ item_ids: repeatable(id) }),
    reply: listOf(threadCount),
  }),
  ...route('PATCH threads/{thread_id}', {
    summary: 'Resolve or reopen a thread',
    access: 'staff',
    writers: true,
    body: z.object({ resolved: z.boolean() }),
  }),
  ...route('POST threads/{thread_id}/comments', {
    summary: 'Reply in a thread, which reopens it',
    access: 'staff',
    writers: true,
    idempotent: true,
    body: written,
    reply: made,
    status: 201,
  }),
  ...route('PATCH comments/{comment_id}', {
    summary: 'Edit a comment of one’s own',
    access: 'staff',
    writers: true,
    body: written,
  }),
  ...route('DELETE comments/{comment_id}', {
    summary: 'Delete a comment of one’s own; a thread goes with its last comment',
    access: 'staff',
    writers: true,
  }),
  ...route('POST comments/{comment_id}/read', {
    summary: 'Mark an item’s comments as read, up to this one',
    access: 'staff',
    writers: true,
  }),
};
