import { z } from 'zod';
import { MAX_CAPTION_LENGTH, networks, networksOnOAuth } from '../networks.ts';
import { companyQuery, id, listOf, repeatable, webAddress } from './fields.ts';
import { contentType } from './item.ts';
import { route, routesOf } from './route.ts';

export const network = z.enum(networks);

export const accountId = z.string().min(1).max(200);

const account = z.object({ id: z.string(), name: z.string(), detail: z.string() });

const health = z.object({
  status: z.enum(['not_set_up', 'not_connected', 'connected', 'expiring', 'reconnect']),
  connected: z.boolean().describe('Posts can go out now'),
  problem: z.string().nullable(),
  expires_at: z.string().nullable().describe('When someone must reconnect; null if it lasts until revoked'),
  checked_at: z.string().nullable(),
});

const connectedAccount = health.extend(account.shape).meta({ id: 'ConnectedAccount' });

const connection = z
  .object({
    network,
    ...health.shape,
    account_name: z.string().nullable(),
    accounts: z.array(connectedAccount),
    choices: z.array(account).describe('The pages or locations that the caller has yet to choose from'),
    choices_are_added: z.boolean().describe('What is chosen joins the connected accounts, and replaces none'),
    missing_settings: z.array(z.string()),
    links_url: z.string().nullable().describe('The page of latest links, where a post cannot hold one'),
    callback_url: z.string().describe('The return address to register with the network'),
  })
  .describe(
    'With several accounts, `connected` says that one works; the rest is about the one that most needs attention',
  )
  .meta({ id: 'Connection' });

const remedy = z
  .enum(['retry', 'reconnect', 'operator', 'permanent'])
  .describe('`operator`: a server setting or the network’s app must change. `permanent`: the post itself must');

export const post = z
  .object({
    id: z.string(),
    item_id: z.string().nullable().describe('Null for a post of its own'),
    social_post_id: z.string().nullable().describe('Null for an item’s first post'),
    network,
    account_id: z.string().nullable(),
    account_name: z.string().nullable(),
    status: z
      .enum(['waiting', 'sending', 'posted', 'failed', 'unknown', 'removed', 'cancelled', 'skipped'])
      .describe('`skipped`: the network’s daily limit was used up, or it was paused'),
    is_unwanted: z.boolean().describe('Someone asked to take it down, and it is or may be still up'),
    url: z.string().nullable(),
    problem: z.string().nullable(),
    remedy: remedy.nullable(),
    posted_at: z.string().nullable(),
    next_try_at: z.string().nullable().describe('The next send of a waiting post, or look-up of an unknown one'),
  })
  .meta({ id: 'Post' });

const namedPost = post.extend({ type: contentType.nullable(), title: z.string() });

const postsOnNetwork = post
  .extend({ posts: z.array(post).describe('One for each account') })
  .describe('With several accounts, the post that most needs attention');

const draft = z.object({
  network,
  caption: z.string().describe('The saved caption, or else the suggested one'),
  suggested_caption: z.string(),
  image_url: z.string().nullable(),
  connection: connection.pick({ status: true, account_name: true, accounts: true }),
  post: post.nullable().describe('Of `posts`, the one that most needs attention'),
  posts: z.array(post).describe('The item’s first post on each account'),
});

const measure = z.object({
  text: z.string().describe('As readers will see it'),
  length: z.int().describe('As the network counts'),
  limit: z.int(),
});

const resolution = z.object({
  outcome: z.enum(['look_up', 'posted', 'not_posted']),
  url: webAddress.optional().describe('With `posted`: the post’s address, so that it can be taken down later'),
});

export type Account = z.output<typeof account>;
export type ConnectedAccount = z.output<typeof connectedAccount>;
export type Connection = z.output<typeof connection>;
export type Post = z.output<typeof post>;
export type NamedPost = z.output<typeof namedPost>;
export type PostDraft = z.output<typeof draft>;
export type Measure = z.output<typeof measure>;
export type Resolution = z.output<typeof resolution>;
export type Remedy = z.output<typeof remedy>;

const token = z.string().min(1).max(4000);
const target = companyQuery.extend({ network });
const someAccounts = target.extend({ account_id: accountId.optional().describe('Without it, all of the network’s') });
const chosenAccounts = z.object({ account_id: repeatable(accountId).optional().describe('Without it, all') });

const start = {
  summary: 'Start connecting an account: send the browser to `auth_url`',
  access: 'staff',
  query: companyQuery.extend({
    redirect_url: z.string().trim().min(1).max(2000).describe('The dashboard page to end on: a path or an address'),
    add: z.stringbool().optional().describe('Adds to the connected accounts. Otherwise another replaces the only one'),
    account_id: accountId.optional().describe('Reconnects this account, and offers no choice'),
  }),
  reply: z.object({ auth_url: z.string() }),
} as const;

const finish = {
  summary: 'Finish connecting, once, as the user who started',
  access: 'staff',
  query: z.object({ code: token, state: token }),
  reply: connection.extend({ company_name: z.string(), redirect_url: z.string() }),
} as const;

const send = {
  summary: 'Post a streamed item, or try again; one that is posted, on its way or unknown is not sent again',
  access: 'admin',
  query: chosenAccounts,
  reply: postsOnNetwork,
} as const;

const takeDown = {
  summary: 'Take an item’s posts down, repeats included, or cancel those that are waiting',
  access: 'admin',
  query: chosenAccounts,
  reply: postsOnNetwork,
} as const;

export const socialRoutes = {
  ...routesOf(networks, (each) => ({
    ...route(`GET settings/auth/${each}`, start),
    ...route(`POST articles/{content_type}/{doc_id}/post-to-${each}`, send),
    ...route(`DELETE articles/{content_type}/{doc_id}/unpost-from-${each}`, takeDown),
  })),
  ...routesOf(networksOnOAuth(2), (each) => route(`GET client_socials/auth/${each}_callback`, finish)),
  ...routesOf(networksOnOAuth(1), (each) =>
    route(`GET client_socials/auth/${each}_callback`, {
      ...finish,
      query: z.object({ oauth_token: token, oauth_verifier: token }),
    }),
  ),
  ...route('GET client_socials/check', {
    summary: 'Read the health of a company’s connections',
    access: 'staff',
    query: companyQuery,
    reply: z.record(network, connection),
  }),
  ...route('POST client_socials/choose', {
    summary: 'Choose the page or location to post to',
    access: 'staff',
    body: target.extend({
      account_id: z.union([accountId, z.array(accountId).min(1).max(100)]).describe('Several, if they are added'),
    }),
    reply: connection,
  }),
  ...route('DELETE client_socials/choices', {
    summary: 'Choose none, and leave the connection as it was',
    access: 'staff',
    query: target,
    reply: connection,
  }),
  ...route('POST client_socials/test', {
    summary: 'Ask the network whether a connection still works',
    access: 'staff',
    body: someAccounts,
    reply: connection,
  }),
  ...route('DELETE client_socials/connection', {
    summary: 'Forget a connection’s tokens, and cancel the posts that wait for it',
    access: 'staff',
    query: someAccounts,
    reply: connection,
  }),

  ...route('GET client_socials/posts', {
    summary: 'List the first posts of some items, one for each account',
    access: 'staff',
    writers: true,
    query: companyQuery.extend({ item_ids: repeatable(id) }),
    reply: listOf(post),
  }),
  ...route('GET client_socials/troubled-posts', {
    summary: 'List a company’s failed and unknown posts, and those that could not be taken down',
    access: 'admin',
    query: companyQuery,
    reply: listOf(namedPost),
  }),
  ...route('GET client_socials/posts-still-up', {
    summary: 'List the posts that are or may be on a network, of a company or of some of its items',
    access: 'admin',
    query: companyQuery.extend({ item_ids: repeatable(id).optional() }),
    reply: listOf(namedPost),
  }),
  ...route('POST client_socials/posts/{post_id}/send', {
    summary: 'Send one account’s post now, or try again; one that is posted, on its way or unknown is not sent again',
    access: 'admin',
    reply: post,
  }),
  ...route('DELETE client_socials/posts/{post_id}', {
    summary: 'Take one account’s post down, or cancel it if it is waiting',
    access: 'admin',
    reply: post,
  }),
  ...route('POST client_socials/posts/{post_id}/settle', {
    summary: 'Settle one account’s unknown or unwanted post: look it up again, or say what the network shows',
    access: 'admin',
    body: resolution,
    reply: post,
  }),
  ...route('GET items/{item_id}/sharing', {
    summary: 'Read an item’s caption, connection and post on each network',
    access: 'staff',
    reply: z.object({ networks: z.array(draft) }),
  }),
  ...route('POST items/{item_id}/sharing/measure', {
    summary: 'Show and count the text that a caption would make; nothing is saved',
    access: 'staff',
    body: z.object({ network, caption: z.string().max(MAX_CAPTION_LENGTH).default('') }),
    reply: measure,
  }),
  ...route('POST items/{item_id}/sharing/settle', {
    summary: 'Settle an unknown or unwanted post: look it up again, or say what the network shows',
    access: 'admin',
    body: resolution.extend({ network, account_id: accountId.optional().describe('Needed if several are in doubt') }),
    reply: post,
  }),
};
