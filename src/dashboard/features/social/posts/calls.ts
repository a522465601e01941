import type { Post, Resolution } from '../../../../api/contract/social.ts';
import type { Network } from '../../../../api/networks.ts';
import { api } from '../../../data/session.ts';
import type { ItemRef } from '../../../shared/items/calls.ts';

/** Without `account_id`, to all of the network's accounts. Resolves to the post on each. */
export async function postTo(network: Network, { type, id }: ItemRef, account_id?: string[]): Promise<Post[]> {
  const params = { content_type: type, doc_id: id, account_id };
  const { posts } = await api(`POST articles/{content_type}/{doc_id}/post-to-${network}`, { params });
  return posts.filter(({ social_post_id }) => !social_post_id);
}

export function sendAgain({ id }: Post): Promise<Post> {
  return api('POST client_socials/posts/{post_id}/send', { params: { post_id: id } });
}

export function unpost({ id }: Post): Promise<Post> {
  return api('DELETE client_socials/posts/{post_id}', { params: { post_id: id } });
}

export function settle({ id }: Post, body: Resolution): Promise<Post> {
  return api('POST client_socials/posts/{post_id}/settle', { params: { post_id: id }, body });
}
