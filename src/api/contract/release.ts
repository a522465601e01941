import { z } from 'zod';
import { msg } from '../messages.ts';
import { networks } from '../networks.ts';
import { mailed } from './account.ts';
import { warningKeys } from './errors.ts';
import { companyQuery, id, instant, listOf, paragraphs, repeatable } from './fields.ts';
import { contentType, itemSummary, versionNumber } from './item.ts';
import { route } from './route.ts';
import { streamingSettings } from './streaming.ts';

const settingsReply = streamingSettings.extend({ company_name: z.string(), time_zone: z.string() });

const channelTally = z.object({
  channel: z.enum(['stream', ...networks]),
  state: z.enum(['on', 'off', 'paused', 'not_connected']),
  limit: z.int(),
  queued: z.int().describe('For a network: how many of the planned releases it will carry'),
  released_today: z.int(),
  left_today: z.int(),
});

const tally = z.object({
  channels: z.array(channelTally),
  days_left: z.int().describe('Days from today to the last planned release, counting both'),
  last_release_at: z.string().nullable(),
  awaiting_approval: z.int(),
});

export const calendarEntry = z.object({
  id: z.string(),
  type: contentType,
  title: z.string(),
  day: z.string(),
  at: z.string(),
  state: z
    .enum(['published', 'planned', 'pinned', 'if_approved', 'draft'])
    .describe('`draft`: in the pool, and meant for this time. Clients get none'),
  is_pinned: z.boolean().describe('Someone chose this time'),
});

export const calendarPost = calendarEntry
  .omit({ type: true, is_pinned: true })
  .extend({
    state: z
      .enum([...calendarEntry.shape.state.options, 'held'])
      .describe('`held`: it missed its time, and needs a new one'),
    networks: z.array(z.enum(networks)),
  })
  .describe('A post of its own, or an item that is posted again');

export const calendarQuery = z.object({
  month: z.string().regex(/^(19|20)\d\d-(0[1-9]|1[0-2])$/, msg('Enter a month such as 2027-03.')),
  whole_weeks: z.stringbool().optional().describe('Adds the days that complete its first and last week'),
});

const decision = z.object({
  id: z.string(),
  kind: z.enum(['approved', 'changes_requested', 'overridden', 'findings_accepted']),
  version: z.int(),
  name: z.string(),
  note: z.string(),
  created_at: z.string(),
});

const readVersion = versionNumber.describe('The version that was read; a stale one gets 409');

const changes = z.object({
  read_at: z.string().describe('When the earlier version was last read'),
  is_new: z.boolean().describe('The current version has not been read yet'),
  parts: z.array(z.object({ label: z.string(), before: z.string(), after: z.string() })),
  others: z.array(z.string()).describe('What changed that is not text, in words'),
});

export type Changes = z.output<typeof changes>;
export type QueueTally = z.output<typeof tally>;
export type ChannelTally = z.output<typeof channelTally>;
export type CalendarEntry = z.output<typeof calendarEntry>;
export type CalendarPost = z.output<typeof calendarPost>;
export type Decision = z.output<typeof decision>;

export const releaseRoutes = {
  ...route('GET articles/streaming_settings/{company_name}', {
    summary: 'Read when and where a company’s queue releases',
    access: 'staff',
    scope: 'content:read',
    writers: true,
    reply: settingsReply,
  }),
  ...route('PATCH articles/streaming_settings/{company_name}', {
    summary: 'Change the settings sent; a new schedule starts with its next release time',
    access: 'admin',
    body: streamingSettings.partial(),
    reply: settingsReply,
  }),
  ...route('GET articles/queue/tally', {
    summary: 'Count what is queued, released today and left today, per channel',
    access: 'staff',
    scope: 'content:read',
    writers: true,
    query: companyQuery,
    reply: tally,
  }),
  ...route('GET articles/queue/calendar', {
    summary: 'List a month’s published and planned items, and its social posts',
    access: 'staff',
    scope: 'content:read',
    writers: true,
    query: companyQuery.extend(calendarQuery.shape),
    reply: listOf(calendarEntry).extend({ posts: z.array(calendarPost) }),
  }),
  ...route('POST articles/queue/ask-for-review', {
    summary: 'Mail the company’s clients a link to its queue',
    access: 'admin',
    body: companyQuery,
    reply: mailed.extend({ recipients: z.array(z.string()) }),
  }),
  ...route('PATCH items/{item_id}/schedule', {
    summary: 'Move, pin or hold a queued item',
    access: 'admin',
    scope: 'content:publish',
    body: z
      .object({
        position: z.int32().min(1).describe('From 1; beyond the end means last'),
        pinned_at: instant.nullable().describe('Null returns it to its turn'),
        held: z.boolean(),
      })
      .partial(),
    reply: itemSummary,
  }),
  ...route('PATCH items/{item_id}/plan', {
    summary: 'Plan a draft for a time. It stays in the pool, and is pinned to that time when it is queued',
    access: 'admin',
    scope: 'content:publish',
    body: z.object({ planned_for: instant.nullable().describe('Null takes it off the calendar') }),
    reply: itemSummary,
  }),
  ...route('POST items/{item_id}/accept-findings', {
    summary: 'Let a queued item go out despite these findings of the checks',
    access: 'admin',
    scope: 'content:publish',
    body: z.object({ keys: warningKeys }),
    reply: itemSummary,
  }),
  ...route('POST items/{item_id}/approve', {
    summary: 'Approve one version of a queued item',
    access: 'client',
    body: z.object({ version: readVersion }),
    reply: itemSummary,
  }),
  ...route('POST items/approve', {
    summary: 'Approve several queued items, each at one version; those that cannot be approved are named',
    access: 'client',
    body: z.object({ items: z.array(z.object({ id, version: versionNumber })).max(100) }),
    reply: z.object({
      approved: z.array(z.string()),
      refused: z.array(z.object({ id: z.string(), reason: z.enum(['changed', 'changes_requested', 'not_queued']) })),
    }),
  }),
  ...route('POST items/{item_id}/read', {
    summary: 'Note that the caller has read the current version',
    access: 'client',
    body: z.object({ version: readVersion }),
  }),
  ...route('GET items/{item_id}/changes', {
    summary: 'Compare an item with the last earlier version that the caller read',
    access: 'client',
    reply: z.object({ changes: changes.nullable() }),
  }),
  ...route('GET items/changed', {
    summary: 'Tell which of these items have changed since the caller read them',
    access: 'client',
    query: z.object({ item_ids: repeatable(id) }),
    reply: z.object({ item_ids: z.array(z.string()) }),
  }),
  ...route('POST items/{item_id}/request-changes', {
    summary: 'Hold a queued item until it is edited, and start a thread that tells the account manager why',
    access: 'client',
    body: z.object({ version: readVersion, note: paragraphs(2000).min(1) }),
    reply: itemSummary,
  }),
  ...route('GET items/{item_id}/decisions', {
    summary: 'List who approved, objected to or overrode which version, newest first',
    access: 'staff',
    scope: 'content:read',
    writers: true,
    reply: listOf(decision),
  }),
};
