import { and, eq } from 'drizzle-orm';
import { contentTypes } from '../../../../api/content-types.ts';
import type { Reply } from '../../../../api/contract/index.ts';
import type { Post } from '../../../../api/contract/social.ts';
import { type Network, networks } from '../../../../api/networks.ts';
import { type Call, type Endpoint, on } from '../../../http/endpoint.ts';
import { notFound } from '../../../http/errors.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, companies, companyFor, visibleTo } from '../../companies/index.ts';
import { itemFor, readableBy } from '../../content/index.ts';
import { mostPressing, presentDrafts, presentNamedPost, presentPost } from '../presenters.ts';
import { type PostRow, posts } from '../tables.ts';
import { postNow, postsAt, postToSettle, sendAgain, settle, unpost } from './by-hand.ts';
import { firstPostsOf, listPosts, postsStillUp, troubledPosts } from './lists.ts';
import { measure } from './message.ts';
import { takeDown } from './take-down.ts';

type PostKey = 'POST articles/{content_type}/{doc_id}/post-to-gbp';
type NetworkCall = Pick<Call<PostKey>, 'platform' | 'caller' | 'params' | 'query'>;
type RowCall = Pick<Call<'DELETE client_socials/posts/{post_id}'>, 'platform' | 'caller' | 'params'>;

async function presentAnew(platform: Platform, { id }: PostRow): Promise<Post> {
  const [post] = await listPosts(platform, eq(posts.id, id));
  if (!post) throw notFound('Post');
  return presentPost(post);
}

async function act(call: NetworkCall, network: Network, command: typeof postNow): Promise<Reply<PostKey>> {
  const { platform, caller, params, query } = call;
  const named = params.content_type.toLowerCase().replaceAll('-', '_');
  const type = contentTypes.find((plural) => plural === named || plural === `${named}s`);
  if (!type) throw notFound('Content type');
  const subject = await itemFor(platform, caller, { id: params.doc_id, type });
  const where = { network, accountIds: query.account_id };
  await command(platform, subject, where);
  const all = await postsAt(platform, subject, where);
  const firsts = all.filter(({ composedId }) => !composedId).map(presentPost);
  return { ...(mostPressing(firsts) ?? presentPost(all[0])), posts: all.map(presentPost) };
}

async function actOnRow(
  { platform, caller, params }: RowCall,
  command: (platform: Platform, post: PostRow, company: Company) => Promise<void>,
): Promise<Post> {
  const [found] = await platform.db
    .select({ post: posts, company: companies })
    .from(posts)
    .innerJoin(companies, eq(companies.id, posts.companyId))
    .where(and(eq(posts.id, params.post_id), visibleTo(caller)));
  if (!found) throw notFound('Post');
  await command(platform, found.post, found.company);
  return presentAnew(platform, found.post);
}

export const postEndpoints: Endpoint[] = [
  ...networks.flatMap((network) => [
    on(`POST articles/{content_type}/{doc_id}/post-to-${network}`, (call) => act(call, network, postNow)),
    on(`DELETE articles/{content_type}/{doc_id}/unpost-from-${network}`, (call) => act(call, network, unpost)),
  ]),

  on('POST client_socials/posts/{post_id}/send', (call) => actOnRow(call, sendAgain)),
  on('DELETE client_socials/posts/{post_id}', (call) => actOnRow(call, takeDown)),
  on('POST client_socials/posts/{post_id}/settle', (call) =>
    actOnRow(call, (platform, post) => settle(platform, post, call.body)),
  ),

  on('GET client_socials/posts', async ({ platform, caller, query }) => {
    const company = await companyFor(platform, caller, query.company_name);
    const asked = and(eq(posts.companyId, company.id), firstPostsOf(query.item_ids), readableBy(caller));
    const found = await listPosts(platform, asked);
    return { items: found.map(presentPost), total_count: found.length };
  }),

  on('GET client_socials/troubled-posts', async ({ platform, caller, query }) => {
    const company = await companyFor(platform, caller, query.company_name);
    const found = await troubledPosts(platform, [company.id]);
    return { items: found.map(presentNamedPost), total_count: found.length };
  }),

  on('GET client_socials/posts-still-up', async ({ platform, caller, query }) => {
    const company = await companyFor(platform, caller, query.company_name);
    const found = await postsStillUp(platform, company.id, query.item_ids);
    return { items: found.map(presentNamedPost), total_count: found.length };
  }),

  on('GET items/{item_id}/sharing', async ({ platform, caller, params }) => ({
    networks: await presentDrafts(platform, await itemFor(platform, caller, { id: params.item_id })),
  })),

  on('POST items/{item_id}/sharing/measure', async ({ platform, caller, params, body }) =>
    measure(platform, await itemFor(platform, caller, { id: params.item_id }), body.network, body.caption),
  ),

  on('POST items/{item_id}/sharing/settle', async ({ platform, caller, params, body }) => {
    const subject = await itemFor(platform, caller, { id: params.item_id });
    const accountIds = body.account_id ? [body.account_id] : undefined;
    const post = await postToSettle(platform, subject, { network: body.network, accountIds });
    await settle(platform, post, body);
    return presentAnew(platform, post);
  }),
];
