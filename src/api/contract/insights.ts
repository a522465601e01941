import { z } from 'zod';
import { figures, isMonth, isPeriod, presses, RECENT_PERIODS } from '../figures.ts';
import { leadStatuses } from '../lead-statuses.ts';
import { msg } from '../messages.ts';
import { sources } from '../sources.ts';
import { mailed } from './account.ts';
import { brand } from './brand.ts';
import { companyQuery, id, line, listOf, paging, paragraphs } from './fields.ts';
import { answer } from './forms.ts';
import { contentType, status } from './item.ts';
import { referral } from './referral.ts';
import { route } from './route.ts';
import { downloadLink } from './subscribers.ts';

const PERIODS = `${Object.keys(RECENT_PERIODS).join(', ')} or a month such as 2027-03`;
export const period = z
  .string()
  .max(40)
  .refine(
    isPeriod,
    msg('Use {recent} or a month such as 2027-03.').replace('{recent}', Object.keys(RECENT_PERIODS).join(', ')),
  )
  .describe(`${PERIODS}, in the company’s zone`);

const itemName = z.object({ id: z.string(), type: contentType, title: z.string() });

const activityKind = z.enum([
  'enquired',
  'registered',
  'verified',
  'signed_in',
  'opened',
  'downloaded',
  'signed_up',
  'cancelled',
  'claimed',
  'redeemed',
  'asked_to_subscribe',
  'subscribed',
  'unsubscribed',
  'bounced',
]);

const source = z.enum(sources).describe('`unknown`: from before sources were counted');
const leadStatus = z.enum(leadStatuses);
const leadValue = z.number().min(0).max(999_999_999).multipleOf(0.01, msg('Use at most two decimals.'));

const lead = z
  .object({
    id: z.string(),
    name: z.string(),
    email: z.string(),
    phone: z.string().describe('The latest that an enquiry gave, as it was typed. Empty without one'),
    is_verified: z.boolean().describe('They have shown that the address is theirs'),
    since: z.string(),
    item: itemName.nullable().describe('The item that brought them'),
    source,
    status: leadStatus,
    value: z.number().nullable().describe('Of a lead that is won, in `currency`'),
    currency: z.string(),
    won_at: z.string().nullable(),
    enquiries: z.int(),
    consent: z.object({ at: z.string(), text: z.string() }).nullable().describe('Given when registering'),
    subscription: z.enum(['pending', 'subscribed', 'unsubscribed', 'bounced']).nullable(),
    sign_ups: z.int(),
    downloads: z.int(),
    tags: z.array(z.string()),
    unconfirmed_tags: z.array(z.string()).describe('Added by a form, and held until the address is proved'),
  })
  .meta({ id: 'Lead' });

const leadFilter = z.object({
  search: line(200).optional().describe('Part of a name or an address'),
  did: z.enum(['enquired', 'registered', 'downloaded', 'signed_up', 'claimed', 'subscribed']).optional(),
  item_id: id.optional().describe('The item that brought them'),
  source: source.optional(),
  status: leadStatus.optional(),
  period: period.optional(),
  tag_id: id.optional(),
});

const step = z.object({ kind: activityKind, at: z.string(), item_title: z.string().nullable() });

const note = z.object({
  id: z.string(),
  text: z.string(),
  status: leadStatus.nullable().describe('Set, with no text, where the note records a change of status'),
  author: z.string(),
  may_delete: z.boolean(),
  at: z.string(),
});

const wholeLead = lead.extend({ history: z.array(step), notes: z.array(note) });

const attendee = z.object({
  lead_id: z.string(),
  name: z.string(),
  email: z.string(),
  is_verified: z.boolean(),
  status: z.enum(['going', 'cancelled']),
  signed_up_at: z.string(),
  answers: z.array(answer),
});

const gathering = itemName.extend({
  status,
  starts_at: z.string().nullable(),
  has_ended: z.boolean(),
  time_zone: z.string(),
  capacity: z.int().nullable(),
  going: z.int(),
});

export const counts = z.record(z.enum(figures), z.number());
const itemResults = itemName.extend({ counts });

const results = z
  .object({
    period: z.string(),
    from: z.string().describe('The first day'),
    to: z.string().describe('The last day'),
    totals: counts,
    previous: counts.describe('The totals of the period before. One that is under way is compared with as many days'),
    step: z.enum(['day', 'month']),
    series: z.array(z.object({ day: z.string().describe('The first of its step'), counts })),
    currency: z.string().describe('Of `won_value`'),
    sources: z.array(z.object({ source, counts })).describe('Those that brought anything, the best first'),
    earning_items: z.array(itemResults).describe('The ten that brought the most value won, and then enquiries'),
    presses: z.record(z.enum(presses), z.int()),
    top_items: z.array(itemResults).describe('The ten most viewed'),
    lead_sources: z.array(itemResults).describe('The ten that brought the most leads'),
    newsletter: z.object({ subscribers_now: z.int(), unsubscribed: z.int(), sent: z.int(), copies: z.int() }),
    months: z.array(z.string()).describe('Those that can be reported on, newest first'),
    brand: z.object({ name: z.string(), color: z.string().nullable(), logo_url: z.string().nullable() }),
    agency: brand,
    commentary: z
      .object({ text: z.string(), author: z.string().nullable() })
      .nullable()
      .describe('Only a month has one'),
  })
  .meta({ id: 'Results' });

const mailChoices = z.object({
  new_leads: z.enum(['soon', 'daily', 'off']).describe('`soon`: within a quarter of an hour. `daily`: at 08:00'),
  monthly_report: z.boolean(),
});
const mailSettings = mailChoices.extend({ ...mailed.shape, recipients: z.array(z.string()) });

export type ActivityKind = z.output<typeof activityKind>;
export type Lead = z.output<typeof lead>;
export type WholeLead = z.output<typeof wholeLead>;
export type LeadFilter = z.output<typeof leadFilter>;
export type Attendee = z.output<typeof attendee>;
export type Counts = z.output<typeof counts>;
export type ItemResults = z.output<typeof itemResults>;
export type Results = z.output<typeof results>;
export type MailChoices = z.output<typeof mailChoices>;

const month = z.string().max(40).refine(isMonth, msg('Enter a month such as 2027-03.'));
const commentary = paragraphs(5000);

export const insightsRoutes = {
  ...route('GET leads/', {
    summary: 'List a company’s leads, newest first',
    access: 'staff',
    scope: 'leads:read',
    query: companyQuery.extend({ ...leadFilter.shape, ...paging }),
    reply: listOf(lead),
  }),
  ...route('GET leads/export', {
    summary: 'Get a link to the leads as CSV',
    access: 'staff',
    query: companyQuery.extend(leadFilter.shape),
    reply: downloadLink,
  }),
  ...route('GET leads/{lead_id}', {
    summary: 'Read a lead with their latest 200 steps and notes, newest first',
    access: 'staff',
    scope: 'leads:read',
    reply: wholeLead,
  }),
  ...route('PATCH leads/{lead_id}', {
    summary: 'Mark a lead as new, contacted, won or lost',
    access: 'staff',
    scope: 'leads:write',
    body: z.object({
      status: leadStatus.optional(),
      value: leadValue.nullish().describe('Only for a lead that is won, in the company’s currency'),
    }),
    reply: wholeLead,
  }),
  ...route('POST leads/{lead_id}/notes', {
    summary: 'Add a note, which the agency and the client both see',
    access: 'staff',
    scope: 'leads:write',
    idempotent: true,
    body: z.object({ text: paragraphs(5000).min(1) }),
    reply: wholeLead,
    status: 201,
  }),
  ...route('DELETE leads/{lead_id}/notes/{note_id}', {
    summary: 'Delete a note. A client can delete only their own',
    access: 'staff',
  }),
  ...route('DELETE leads/{lead_id}', {
    summary: 'Erase a person, with their account, history, places, subscription and mail',
    access: 'staff',
  }),
  ...route('GET attendees/', {
    summary: 'List the events and webinars that are published or have sign-ups: those to come first',
    access: 'staff',
    scope: 'leads:read',
    query: companyQuery.extend(paging),
    reply: listOf(gathering),
  }),
  ...route('GET attendees/{item_id}', {
    summary: 'List who signed up for an event or webinar',
    access: 'staff',
    scope: 'leads:read',
    query: z.object(paging),
    reply: listOf(attendee).extend({ going: z.int(), capacity: z.int().nullable() }),
  }),
  ...route('GET attendees/{item_id}/export', {
    summary: 'Get a link to the attendees as CSV',
    access: 'staff',
    reply: downloadLink,
  }),
  ...route('GET results/', {
    summary: 'Read a company’s figures for a period',
    access: 'staff',
    scope: 'results:read',
    query: companyQuery.extend({ period: period.default('last_30_days') }),
    reply: results,
  }),
  ...route('GET results/report', {
    summary: 'Get a link to a month’s report as PDF',
    access: 'staff',
    query: companyQuery.extend({ month }),
    reply: downloadLink,
  }),
  ...route('PUT results/commentary', {
    summary: 'Write the commentary on a month’s report. An empty text removes it',
    access: 'admin',
    body: companyQuery.extend({
      month,
      text: commentary,
      replaces: commentary.optional().describe('The text that was read. If a colleague has changed it since, 409'),
    }),
  }),
  ...route('GET results/mail', {
    summary: 'Read what the company’s clients are mailed about leads and results',
    access: 'staff',
    query: companyQuery,
    reply: mailSettings,
  }),
  ...route('PATCH results/mail', {
    summary: 'Change the settings sent',
    access: 'staff',
    body: companyQuery.extend(mailChoices.partial().shape),
    reply: mailSettings,
  }),
  ...route('POST stream_plugin/views', {
    summary: 'Count a view of an item, or of the list. Bots and unknown items get the same answer',
    access: 'public',
    query: companyQuery.extend({ item_id: id.optional(), ...referral.shape }),
  }),
  ...route('POST stream_plugin/presses', {
    summary: 'Count a press on a phone number, on directions or on a button, as views are counted',
    access: 'public',
    query: companyQuery.extend({ kind: z.enum(presses), item_id: id.optional(), ...referral.shape }),
  }),
};
