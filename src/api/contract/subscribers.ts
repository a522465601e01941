import { z } from 'zod';
import { encodings } from '../encodings.ts';
import { companyQuery, emailAddress, id, line, listOf, paging, repeatable } from './fields.ts';
import { route } from './route.ts';
import { tagName, tagNames } from './tags.ts';

const status = z.enum(['pending', 'subscribed', 'unsubscribed', 'bounced']);

const subscriber = z
  .object({
    id: z.string(),
    email: z.string(),
    name: z.string(),
    status,
    since: z.string().nullable(),
    tags: z.array(z.string()),
  })
  .meta({ id: 'Subscriber' });

const filter = companyQuery.extend({
  search: line(200).optional().describe('Part of a name or an address'),
  status: status.optional(),
  tag_id: id.optional(),
});

const skippedRow = z.object({
  row: z.int().describe('As a spreadsheet numbers it'),
  value: z.string(),
  reason: z.string(),
});

const unknownValue = z.object({
  column: z.string().describe('Its letter'),
  heading: z.string(),
  value: z.string().nullable().describe('Null stands for all of the column’s rarer values'),
  rows: z.int(),
});

const importChoices = z.object({
  email_column: line(200).optional().describe('A heading or a letter, for a file with several columns of addresses'),
  encoding: z.enum(encodings).optional().describe('Omitted: detected'),
  meaning: repeatable(
    line(200).regex(/^[A-Z]{1,2}:(subscribed|unsubscribed|skipped)(:|$)/, 'Write it as C:subscribed:Member.'),
  )
    .optional()
    .describe(
      'What one of `unknown_values` means, as `C:subscribed:Member`; or `unsubscribed` or `skipped`, the default. `C:subscribed` covers the column’s remaining ones',
    ),
});

const importReport = z.object({
  committed: z.boolean(),
  columns: z.array(z.object({ name: z.string(), use: z.enum(['address', 'name', 'opt_out', 'tags']) })),
  encoding: z
    .object({
      name: z.enum(encodings),
      examples: z.array(z.string()).describe('Names and addresses that depend on it'),
    })
    .nullable()
    .describe('Null for a workbook, and for text that is plainly Unicode'),
  unknown_values: z.array(unknownValue).describe('Values about consent that are not known to mean yes or no'),
  added: z.int(),
  already_subscribed: z.int(),
  opted_out: z.int().describe('Kept as unsubscribed or bounced, so that no later import adds them; also in `skipped`'),
  sample: z.array(subscriber.pick({ email: true, name: true })).describe('The first of those added'),
  skipped: z.array(skippedRow),
  tags: z.array(z.object({ name: z.string(), people: z.int() })).describe('Given to those added or already subscribed'),
  tags_left_out: z.int().describe('Names that are too long, or beyond the most that a company can have'),
});

export const downloadLink = z.object({ download_link: z.string().describe('Needs no header, and lasts five minutes') });

export type Subscriber = z.output<typeof subscriber>;
export type SubscriberFilter = z.output<typeof filter>;
export type SkippedRow = z.output<typeof skippedRow>;
export type UnknownValue = z.output<typeof unknownValue>;
export type ImportChoices = z.output<typeof importChoices>;
export type ImportReport = z.output<typeof importReport>;

export const subscriberRoutes = {
  ...route('GET newsletter/subscribers', {
    summary: 'List a company’s subscribers, newest first',
    access: 'staff',
    query: filter.extend(paging),
    reply: listOf(subscriber).extend({ counts: z.record(status, z.int()) }),
  }),
  ...route('POST newsletter/subscribers', {
    summary: 'Add a subscriber who has agreed; someone who left cannot be added',
    access: 'staff',
    body: companyQuery.extend({ email: emailAddress, name: line(200).default(''), tags: tagNames.default([]) }),
    reply: subscriber,
    status: 201,
  }),
  ...route('POST newsletter/subscribers/import', {
    summary: 'Import subscribers from a CSV, text or xlsx file',
    access: 'staff',
    query: companyQuery.extend({
      preview: z.stringbool().optional().describe('Reports what would happen, and changes nothing'),
      tag: repeatable(tagName).optional().describe('For everyone in the file, besides their own'),
      ...importChoices.shape,
    }),
    upload: 'file',
    reply: importReport,
  }),
  ...route('GET newsletter/subscribers/export', {
    summary: 'Get a link to the subscribers as CSV',
    access: 'staff',
    query: filter,
    reply: downloadLink,
  }),
  ...route('POST newsletter/subscribers/{subscriber_id}/unsubscribe', {
    summary: 'Record that someone has left; only they can subscribe again',
    access: 'staff',
    reply: subscriber,
  }),
  ...route('POST newsletter/subscribers/{subscriber_id}/restore', {
    summary: 'Mail a bounced address again; someone who left cannot be restored',
    access: 'staff',
    reply: subscriber,
  }),
  ...route('DELETE newsletter/subscribers/{subscriber_id}', {
    summary: 'Take someone off the list who has not opted out',
    access: 'staff',
  }),
};
