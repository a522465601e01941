import { z } from 'zod';
import { msg } from '../messages.ts';
import { mailed } from './account.ts';
import { companyQuery, emailAddress, id, instant, line, listOf, paging, paragraphs } from './fields.ts';
import { route } from './route.ts';
import { segment, segmentNames } from './segments.ts';

export const MAX_NEWSLETTER_ITEMS = 20;

const receiptState = z
  .enum(['waiting', 'sending', 'sent', 'skipped', 'bounced', 'complained', 'failed', 'unknown'])
  .describe(
    '`skipped`: left or stopped before their turn. `complained`: arrived, and was marked as spam. `unknown`: may have arrived, and is not repeated',
  );

export const wording = z.object({
  subject: line(200),
  introduction: paragraphs(5000).describe('Plain text, above the body'),
  content: z
    .string()
    .max(200_000, msg('That is too long for one mail.'))
    .describe('The letter’s own body: HTML, or plain text with blank lines between paragraphs. It may hold merge tags'),
  item_ids: z.array(id).max(MAX_NEWSLETTER_ITEMS).describe('Streamed items, in the order in which they appear'),
  full_text: z.boolean().describe('Mails open articles whole, as far as they fit, in place of their teasers'),
  segment: segment.nullable().describe('Which subscribers get it. Null: all'),
});

const LARGEST = 2_000_000_000;
const STALE = 'The version that was read; a stale one gets 409';
export const readVersion = z.int().min(1).max(LARGEST).optional().describe(STALE);

const versioned = wording.extend({
  segment_names: segmentNames,
  version: z.int().describe('Rises with each save that changes something'),
  items: z.array(z.object({ id: z.string(), title: z.string(), is_live: z.boolean() })),
});

const version = versioned.extend({ author: z.string().nullable(), created_at: z.string() });

const clicks = z.object({
  people: z.int().describe('Each once, and without scanners as far as can be told'),
  share: z.number().describe('Of the copies that arrived or may have, from 0 to 1'),
});

const clickedLink = clicks.extend({ url: z.string(), label: z.string().describe('The link’s words in the mail') });

export const newsletter = versioned
  .extend({
    id: z.string(),
    company_name: z.string(),
    status: z.enum(['draft', 'scheduled', 'sending', 'sent', 'stopped']),
    is_digest: z.boolean(),
    send_at: z.string().nullable().describe('When it starts, or started'),
    outbox_only: z.boolean().describe('It was sent while no mail server was set'),
    problem: z.string().nullable().describe('Why it could not go out at its time'),
    delay: z
      .object({
        is_paused: z.boolean().describe('The mail server refuses everyone, and not just those who are left'),
        reason: z.string(),
        until: z.string().describe('The next try'),
      })
      .nullable()
      .describe('Set while sending waits for the mail server'),
    receipts: z.record(receiptState, z.int()),
    clicks: clicks.nullable().describe('Null unless it was mailed with links that count clicks'),
    created_at: z.string(),
  })
  .meta({ id: 'Newsletter' });

const receipt = z.object({
  email: z.string().describe('Empty for someone who has been erased'),
  state: receiptState,
  problem: z.string().nullable(),
  at: z.string(),
});

const settings = z.object({
  postal_address: line(500).describe('Empty: the intake’s'),
  reply_to: z
    .union([emailAddress, z.literal('')], msg('Enter an email address.'))
    .describe('Empty: the client’s, from the intake'),
  count_clicks: z.boolean().describe('Off: links lead straight to their pages, and earlier ones count no more'),
  digest: z.enum(['off', 'weekly', 'monthly']),
  digest_weekday: z.int().min(1).max(7).describe('1 is Monday'),
  digest_day: z.int().min(1).max(28),
  digest_time: z.iso.time({ precision: -1, error: msg('Enter a time such as 09:00.') }),
  digest_subject: line(200).describe('Empty: “New from” and the company’s name'),
  digest_introduction: paragraphs(5000),
});

const settingsReply = settings.extend({
  ...mailed.shape,
  sender: z
    .object({ name: z.string(), postal_address: z.string(), reply_to: z.string() })
    .describe('As mail will show it'),
  next_digest_at: z.string().nullable(),
  subscriber_count: z.int(),
});

const draft = companyQuery.extend(wording.partial().shape);
const one = { access: 'staff', reply: newsletter } as const;
const saved = {
  ...one,
  reply: newsletter.extend({ notices: z.array(z.string()).describe('What could not be kept of the body') }),
};

export type Newsletter = z.output<typeof newsletter>;
export type NewsletterVersion = z.output<typeof version>;
export type ClickedLink = z.output<typeof clickedLink>;
export type Wording = z.output<typeof wording>;
export type ReceiptState = z.output<typeof receiptState>;
export type NewsletterSettings = z.output<typeof settings>;

export const newsletterRoutes = {
  ...route('GET newsletter/', {
    summary: 'List a company’s newsletters, newest first',
    access: 'staff',
    query: companyQuery.extend(paging),
    reply: listOf(newsletter),
  }),
  ...route('POST newsletter/', { ...saved, summary: 'Start a draft', idempotent: true, body: draft, status: 201 }),
  ...route('POST newsletter/preview', {
    summary: 'Render a newsletter without storing it',
    access: 'staff',
    body: draft.extend({ reader_name: line(100).optional().describe('Fills the merge tags. Absent: the caller’s') }),
    reply: z.object({
      subject: z.string(),
      html: z.string(),
      text: z.string(),
      faults: z
        .array(z.object({ field: z.string(), message: z.string() }))
        .describe('Merge tags that cannot be filled, and a size that Gmail would cut off. Sending refuses them'),
    }),
  }),
  ...route('GET newsletter/settings', {
    summary: 'Read the sender’s details and the digest’s schedule',
    access: 'staff',
    query: companyQuery,
    reply: settingsReply,
  }),
  ...route('PATCH newsletter/settings', {
    summary: 'Change the settings sent',
    access: 'staff',
    body: companyQuery.extend(settings.partial().shape),
    reply: settingsReply,
  }),
  ...route('GET newsletter/{newsletter_id}', { ...one, summary: 'Read a newsletter with its progress' }),
  ...route('PATCH newsletter/{newsletter_id}', {
    ...saved,
    summary: 'Change a draft',
    body: wording.partial().extend({ version: readVersion }),
  }),
  ...route('GET newsletter/{newsletter_id}/versions', {
    summary: 'List what each save left, newest first',
    access: 'staff',
    query: z.object(paging),
    reply: listOf(version),
  }),
  ...route('DELETE newsletter/{newsletter_id}', {
    summary: 'Delete a draft',
    access: 'staff',
    query: z.object({ version: z.coerce.number<number>().int().min(1).max(LARGEST).optional().describe(STALE) }),
  }),
  ...route('POST newsletter/{newsletter_id}/test', {
    summary: 'Mail a copy to the caller alone',
    access: 'staff',
    reply: mailed.extend({ email: z.string() }),
  }),
  ...route('POST newsletter/{newsletter_id}/send', {
    ...one,
    summary: 'Send a draft to the subscribers, now or later',
    body: z.object({ send_at: instant.optional(), version: readVersion }).nullish(),
  }),
  ...route('POST newsletter/{newsletter_id}/cancel', {
    ...one,
    summary: 'Make a scheduled newsletter a draft again, or stop one that is being sent',
    body: z
      .object({
        status: z.enum(['scheduled', 'sending']).optional().describe('With `scheduled`, one that has started gets 409'),
      })
      .nullish(),
  }),
  ...route('POST newsletter/{newsletter_id}/resume', {
    ...one,
    summary: 'Try the mail server now, without waiting for the end of a delay',
  }),
  ...route('POST newsletter/{newsletter_id}/resend', {
    ...one,
    summary: 'Send the failed copies again, to those who are still subscribed',
    body: z
      .object({
        state: z.enum(['failed', 'unknown']).default('failed').describe('With `unknown`, some may get it twice'),
        count: z
          .int()
          .min(0)
          .max(LARGEST)
          .optional()
          .describe('How many such copies were seen; another number gets 409'),
      })
      .nullish(),
  }),
  ...route('GET newsletter/{newsletter_id}/mail', {
    summary: 'Read the mail as it was sent',
    access: 'staff',
    reply: z.object({ html: z.string(), text: z.string() }),
  }),
  ...route('GET newsletter/{newsletter_id}/clicks', {
    summary: 'Count the people who clicked, in all and for each link',
    access: 'staff',
    reply: clicks.extend({ links: z.array(clickedLink).describe('The most clicked first') }),
  }),
  ...route('GET newsletter/{newsletter_id}/receipts', {
    summary: 'List what became of each recipient’s copy',
    access: 'staff',
    query: z.object({ state: receiptState.optional(), ...paging }),
    reply: listOf(receipt),
  }),
};
