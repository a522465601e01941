import { contentTypes, itemPath } from '../../api/content-types.ts';
import type { RouteKey } from '../../api/contract/index.ts';

/** All that a review link may call. A call that is not listed is refused, so new ones are safe by default. */
export const REVIEW_CALLS: RouteKey[] = [
  'GET articles/companies_and_industries',
  'GET articles/client/queued-articles',
  'GET articles/queue/tally',
  ...contentTypes.map((type) => `GET ${itemPath(type)}/content` as const),
  'POST previews/',
  'PATCH articles/{article_id}/vote',
  'GET items/{item_id}/votes',
  'GET items/{item_id}/decisions',
  'POST items/{item_id}/approve',
  'POST items/{item_id}/request-changes',
  'POST items/approve',
  'POST items/{item_id}/read',
  'GET items/{item_id}/changes',
  'GET items/changed',
  'GET items/{item_id}/threads',
  'POST items/{item_id}/threads',
  'GET threads/counts',
  'PATCH threads/{thread_id}',
  'POST threads/{thread_id}/comments',
  'PATCH comments/{comment_id}',
  'DELETE comments/{comment_id}',
  'POST comments/{comment_id}/read',
  'GET social_posts/',
  'POST social_posts/{social_post_id}/approve',
  'POST social_posts/{social_post_id}/request-changes',
];
