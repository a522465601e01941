import { sourceOf } from './sources.ts';

const LIST = /^(category|tag|author)$/;
const FORMAT = /^(feed|rss2?|atom|rdf)$/;
/** With these, WordPress's feed is that of one post's comments. */
const OF_ONE_POST = ['p', 'page_id'];

/**
 * If a request is for the feed of a category, tag or author, the sources that its blog's main feed can have, in
 * WordPress and in Ghost. It goes where that one goes, and so needs no redirect of its own.
 */
export function mainFeedsFor(path: string, query: URLSearchParams): string[] {
  const parts = sourceOf(path).split('/');
  const list = parts.findIndex((part) => LIST.test(part));
  const isInPath = list >= 0 && parts.length > list + 2 && FORMAT.test(parts.at(-1) ?? '');
  const isInQuery = FORMAT.test(query.get('feed') ?? '') && !OF_ONE_POST.some((name) => query.has(name));
  if (!isInPath && !isInQuery) return [];
  const blog = (list < 0 ? parts : parts.slice(0, list)).join('/');
  return ['feed', 'rss'].map((name) => sourceOf(`${blog}/${name}`));
}
