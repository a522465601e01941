import { z } from 'zod';
import { msg } from '../messages.ts';
import { MAX_CAPTION_LENGTH } from '../networks.ts';
import { MAX_ALT_LENGTH, MAX_POST_PICTURES } from '../social-posts.ts';
import { companyQuery, id, image, instant, line, listOf, MAX_LIST_LENGTH, paging, paragraphs } from './fields.ts';
import { contentType } from './item.ts';
import { route } from './route.ts';
import { accountId, network, post } from './social.ts';

const text = paragraphs(MAX_CAPTION_LENGTH);
const version = z.int32().min(1).describe('The version that was read; a stale one gets 409');
const target = z.object({ network, account_id: accountId });
const picture = z.object({ id: z.string(), image });

const content = z.object({
  text,
  texts: z.partialRecord(network, text).describe('For the networks that get another text'),
  pictures: z
    .array(z.object({ id, alt: line(MAX_ALT_LENGTH).default('') }))
    .max(MAX_POST_PICTURES, `A post takes up to ${MAX_POST_PICTURES} pictures.`)
    .describe('From `POST social_posts/pictures`, in their order'),
  accounts: z.array(target).max(5 * MAX_LIST_LENGTH),
});

const draft = companyQuery.extend(content.partial().shape).extend({
  item_id: id.optional().describe('Posts this item again, with its link and its picture'),
});

const preview = z
  .object({
    network,
    text: z.string().describe('As readers will see it'),
    length: z.int().describe('As the network counts'),
    limit: z.int(),
    problems: z.array(z.string()).describe('Why it cannot be scheduled as it is'),
    is_paused: z.boolean(),
    card: z.object({ url: z.string(), title: z.string(), image: image.nullable() }).nullable().describe('Its item'),
  })
  .meta({ id: 'PostPreview' });

const socialPost = z
  .object({
    id: z.string(),
    company_name: z.string(),
    title: z.string().describe('The start of its text'),
    item: z.object({ id: z.string(), type: contentType, title: z.string() }).nullable(),
    text: z.string(),
    texts: z.partialRecord(network, z.string()),
    pictures: z.array(picture.extend({ alt: z.string() })),
    accounts: z.array(target.extend({ name: z.string() })),
    version: z.int().describe('Rises when the texts, pictures or accounts change'),
    status: z
      .enum(['draft', 'scheduled', 'held', 'released'])
      .describe('`held`: it could not go at its time, and waits for a new one. `released`: see `posts`'),
    held_for: z.enum(['approval', 'downtime', 'restore', 'item']).nullable(),
    scheduled_at: z.string().nullable().describe('Null: as soon as it may go'),
    released_at: z.string().nullable(),
    approval: z
      .enum(['not_needed', 'needed', 'approved', 'changes_requested', 'overridden'])
      .describe('Of this version'),
    decision: z
      .object({ name: z.string().nullable(), note: z.string(), at: z.string(), version: z.int() })
      .nullable()
      .describe('The latest, which may be about an earlier version'),
    previews: z.array(preview).describe('One for each network that it goes to'),
    posts: z.array(post).describe('One for each account, once it is released'),
  })
  .meta({ id: 'SocialPost' });

const postingAccount = target.extend({ name: z.string(), detail: z.string(), connected: z.boolean() });

export type SocialPost = z.output<typeof socialPost>;
export type PostContent = z.output<typeof content>;
export type PostPreview = z.output<typeof preview>;
export type PostingAccount = z.output<typeof postingAccount>;

const reading = { access: 'staff', scope: 'content:read', writers: true } as const;
const writing = { access: 'admin', scope: 'content:write', writers: true } as const;
const publishing = { access: 'admin', scope: 'content:publish', reply: socialPost } as const;

export const socialPostRoutes = {
  ...route('GET social_posts/', {
    ...reading,
    summary: 'List a company’s posts of their own, and items that are posted again. Clients get no drafts',
    query: companyQuery.extend({
      ...paging,
      show: z.enum(['all', 'upcoming', 'to_approve', 'drafts', 'released']).default('all'),
      item_id: id.optional(),
    }),
    reply: listOf(socialPost),
  }),
  ...route('GET social_posts/accounts', {
    ...reading,
    access: 'admin',
    summary: 'List the accounts that a post can go to',
    query: companyQuery,
    reply: listOf(postingAccount).extend({ approval_required: z.boolean() }),
  }),
  ...route('POST social_posts/pictures', {
    ...writing,
    summary: 'Upload a picture for a post. One that no post holds is deleted after a week',
    query: companyQuery,
    upload: 'image_file',
    reply: picture,
    status: 201,
  }),
  ...route('POST social_posts/preview', {
    ...writing,
    summary: 'Show a post as each network would get it, and check it against their rules; nothing is saved',
    body: draft,
    reply: listOf(preview),
  }),
  ...route('POST social_posts/', {
    ...writing,
    summary: 'Start a draft',
    idempotent: true,
    body: draft.extend({ scheduled_at: instant.nullable().optional().describe('Its place in the calendar') }),
    reply: socialPost,
    status: 201,
  }),
  ...route('GET social_posts/{social_post_id}', { ...reading, summary: 'Read a post', reply: socialPost }),
  ...route('PATCH social_posts/{social_post_id}', {
    ...writing,
    summary:
      'Change a post that has not gone out. Anything but a new time voids its approval, and one that missed its time takes up the new one',
    body: content.extend({ scheduled_at: instant.nullable(), version }).partial(),
    reply: socialPost,
  }),
  ...route('DELETE social_posts/{social_post_id}', {
    ...writing,
    summary: 'Delete a post from Tributary',
    query: z.object({ override: z.stringbool().optional().describe('Goes ahead though it is still on a network') }),
  }),
  ...route('POST social_posts/{social_post_id}/schedule', {
    ...publishing,
    summary: 'Let a post go out, once any approval that it needs is given. Repeating the call never posts twice',
    body: z.object({
      version,
      scheduled_at: instant.nullable().describe('Null: now'),
      despite: z.enum(['needed', 'changes_requested']).optional().describe('Overrides `approval`, if it is still this'),
    }),
  }),
  ...route('POST social_posts/{social_post_id}/unschedule', { ...publishing, summary: 'Make a post a draft again' }),
  ...route('POST social_posts/{social_post_id}/approve', {
    summary: 'Approve one version of a post',
    access: 'client',
    body: z.object({ version }),
    reply: socialPost,
  }),
  ...route('POST social_posts/{social_post_id}/request-changes', {
    summary: 'Hold a post until it is edited or approved, and say what should change',
    access: 'client',
    body: z.object({ version, note: paragraphs(2000).min(1, msg('Say what should change.')) }),
    reply: socialPost,
  }),
};
