import { z } from 'zod';
import { leadStatuses } from '../lead-statuses.ts';
import { msg } from '../messages.ts';
import { MAX_SEGMENT_RULES } from '../segments.ts';
import { companyQuery, id, listOf } from './fields.ts';
import { contentType } from './item.ts';
import { route } from './route.ts';

const rule = z
  .object({
    kind: z.enum(['tag', 'read', 'downloaded', 'signed_up', 'lead_status']),
    value: id.describe('A tag’s id; an item’s id or `any`; or a lead’s status'),
    negated: z.boolean().default(false).describe('Takes those for whom it does not hold'),
  })
  .refine(({ kind, value }) => kind !== 'lead_status' || leadStatuses.some((status) => status === value), {
    path: ['value'],
    error: `Use one of these: ${leadStatuses.join(', ')}.`,
  });

export const segment = z.object({
  match: z.enum(['all', 'any']).default('all'),
  rules: z
    .array(rule)
    .min(1, msg('Give a segment at least one rule. Null stands for everyone.'))
    .max(MAX_SEGMENT_RULES),
});

export const segmentNames = z
  .record(z.string(), z.string())
  .describe('What the segment’s tags and items are called, by id. One that has been deleted is missing');

export type Segment = z.output<typeof segment>;
export type SegmentRule = z.output<typeof rule>;
export type SegmentNames = z.output<typeof segmentNames>;

export const segmentRoutes = {
  ...route('GET newsletter/audience/items', {
    summary: 'List the items that a segment or a sequence can name: the latest 200 of each type',
    access: 'staff',
    query: companyQuery,
    reply: listOf(z.object({ id: z.string(), type: contentType, title: z.string() })),
  }),
  ...route('POST newsletter/audience', {
    summary: 'Count the subscribers who are in a segment now',
    access: 'staff',
    body: companyQuery.extend({ segment: segment.nullable().default(null) }),
    reply: z.object({
      count: z.int(),
      subscriber_count: z.int(),
      names: segmentNames,
      problem: z.string().nullable().describe('Why sending to it would be refused'),
    }),
  }),
};
