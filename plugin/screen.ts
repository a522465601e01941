import type { ContentType } from '../src/api/content-types.ts';
import type { Query } from '../src/api/contract/index.ts';
import type { ItemPreview, StreamedItem, Teaser } from '../src/api/contract/stream.ts';
import type { Home } from '../src/api/homes.ts';
import type { Words } from '../src/api/messages.ts';
import type { Place } from './place.ts';

/** What the stream shows at one place. The server builds the first; the element fetches the rest. */
export type Screen = { place: Place } & (
  | { kind: 'list'; items: Teaser[]; total_count: number }
  /** A gated item comes without its `content`. */
  | { kind: 'item'; item: ItemPreview | StreamedItem }
  | { kind: 'missing' }
  | { kind: 'failed' }
);

/** What the host's developer chose through the element's attributes. */
export interface Options {
  type?: ContentType;
  topic?: string;
  pageSize: number;
  theme?: 'light' | 'dark';
  /** Only the latest few items, without banner, filters or paging. */
  compact?: boolean;
  /** Another page with a stream, on which items open. */
  linksTo?: string;
  /** Leaves the host's address and history alone. */
  noHistory?: boolean;
}

/** What there is to filter by. */
export interface Facets {
  types: ContentType[];
  topics: string[];
  years: string[];
}

/** What stays the same from screen to screen. */
export interface Setup {
  /** The company's slug. */
  company: string;
  home: Home;
  /** What links on social networks start with. */
  sharing: string;
  options: Options;
  facets: Facets;
  /** Absent for English that the company has not reworded. */
  words?: Words;
  /** Present on a page that the server rendered. Its links start with `base`, and carry the query `kept` on. */
  hosted?: { base: string; kept: string };
}

/** All that the server rendered from, so that the element can render the same. */
export interface Painted extends Setup {
  screen: Screen;
}

type ListQuery = Omit<Query<'GET stream_plugin/streamed-articles', 'parsed'>, 'company_name'>;

/** The items that a place lists. What the attributes fix, the address cannot change. */
export function listQuery({ type, topic, author, date, search, page = 1 }: Place, options: Options): ListQuery {
  return {
    content_type: options.type ?? type,
    topic: options.topic ?? topic,
    author,
    date_range: date?.replace(/^\d+$/, '$&-01-01..$&-12-31'),
    search,
    page,
    page_size: options.pageSize,
  };
}
