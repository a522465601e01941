import { type Home, withQueryAdded } from '../src/api/homes.ts';
import { type ContentType, contentTypes } from '../src/api/type-traits.ts';

export interface Filters {
  type?: ContentType;
  topic?: string;
  /** A slug. */
  author?: string;
  /** `last_7_days`, `last_30_days` or a year. */
  date?: string;
  search?: string;
}

/** Where a visitor is in a stream: on a page of a filtered list, or in an item opened from there. */
export interface Place extends Filters {
  /** Absent on the first. */
  page?: number;
  /** A slug. */
  item?: string;
  /** The slug of a guide's page. */
  section?: string;
}

/** Addresses get cut and mistyped, so whatever makes no sense is left out. */
export function parsePlace(query: URLSearchParams): Place {
  const read = (name: string, shape = /.{1,200}/u): string | undefined =>
    query
      .get(name)
      ?.replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .match(shape)?.[0];
  const page = Number(read('page', /^\d{1,6}$/));
  return {
    type: contentTypes.find((type) => type === query.get('type')),
    topic: read('topic'),
    author: read('author'),
    date: read('date', /^(last_(7|30)_days|(19|20)\d\d)$/),
    search: read('search'),
    page: page > 1 ? page : undefined,
    item: read('item'),
    section: read('section'),
  };
}

/** The place as a query string without its `?`. Equal places give equal strings. */
export function queryOf({ type, topic, author, date, search, page = 1, item, section }: Place): string {
  const pairs = Object.entries({ type, topic, author, date, search, page: page > 1 && `${page}`, item, section });
  return new URLSearchParams(pairs.filter((pair): pair is [string, string] => Boolean(pair[1]))).toString();
}

export function filtersOf({ type, topic, author, date, search }: Place): Filters {
  return { type, topic, author, date, search };
}

/** The list that a place was reached from. */
export function listOf(place: Place): Place {
  return { ...filtersOf(place), page: place.page };
}

/** A topic's part of its page's address. */
export const topicSlug = (topic: string): string =>
  topic
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[\s/\\.?%-]+/g, '-');

/** Items, authors and topics have paths of their own. The rest of a place stays in the query. */
function pathOf({ item, author, topic, ...rest }: Place): [path: string, rest: Place] {
  if (item) return [`/${encodeURIComponent(item)}`, { ...rest, author, topic }];
  if (author) return [`/author/${encodeURIComponent(author)}`, { ...rest, topic }];
  return [topic ? `/topic/${encodeURIComponent(topicSlug(topic))}` : '', rest];
}

/** The address of a place among the pages under `base`. `kept` is a query that every address carries. */
export function pageAddress(base: string, place: Place, kept = ''): string {
  const [path, rest] = pathOf(place);
  return withQueryAdded(withQueryAdded(base + path, queryOf(rest)), kept);
}

/** The address of a place on a page that embeds the stream. */
export function embedAddress(page: string, place: Place): string {
  return withQueryAdded(page, queryOf(place).replace(/(^|&)(?=.)/g, '$1stream_'));
}

export function homeAddress({ kind, url }: Home, place: Place): string {
  return (kind === 'embed' ? embedAddress : pageAddress)(url, place);
}
