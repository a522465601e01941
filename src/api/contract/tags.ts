import { z } from 'zod';
import { distinct } from '../lists.ts';
import { MAX_TAG_LENGTH, MAX_TAGGED_AT_ONCE } from '../tags.ts';
import { companyQuery, id, line, listOf, MAX_LIST_LENGTH } from './fields.ts';
import { route } from './route.ts';

export const tagName = line(MAX_TAG_LENGTH).min(1);
export const tagNames = z.array(tagName).max(MAX_LIST_LENGTH).overwrite(distinct);

const tag = z.object({ id: z.string(), name: z.string() });
const countedTag = tag.extend({ people: z.int(), subscribers: z.int().describe('Those of them who get newsletters') });

export type Tag = z.output<typeof countedTag>;

export const tagRoutes = {
  ...route('GET tags/', {
    summary: 'List a company’s tags by name',
    access: 'staff',
    query: companyQuery,
    reply: listOf(countedTag),
  }),
  ...route('POST tags/apply', {
    summary: 'Add tags to subscribers or leads, and take others off. A new name makes a tag',
    access: 'staff',
    body: companyQuery.extend({
      contact_ids: z.array(id).min(1).max(MAX_TAGGED_AT_ONCE).describe('Of subscribers or leads'),
      add: tagNames.default([]),
      remove: tagNames.default([]),
    }),
  }),
  ...route('PATCH tags/{tag_id}', {
    summary: 'Rename a tag, on everyone and in every form and segment',
    access: 'staff',
    body: z.object({ name: tagName }),
    reply: tag,
  }),
  ...route('DELETE tags/{tag_id}', {
    summary: 'Delete a tag. Its people stay, and a segment that names it can no longer be sent to',
    access: 'staff',
  }),
};
