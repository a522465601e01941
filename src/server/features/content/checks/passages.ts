import type { Finding } from '../../../../api/contract/generation.ts';
import { NETWORKS, networks } from '../../../../api/networks.ts';
import { textOf } from '../bodies/clean.ts';
import { everyPage } from '../guides/pages.ts';
import type { ItemRow } from '../tables.ts';

/** A finding without its key and acceptance state. */
export type Found = Omit<Finding, 'key' | 'accepted'>;

/** One paragraph, heading or field, and where it stands. */
export interface Passage extends Pick<Finding, 'field' | 'page_id' | 'place'> {
  text: string;
}

export type Body = Pick<ItemRow, 'content' | 'pages'>;

const CONTEXT = 50;

function lines(text: string, where: Omit<Passage, 'text'>): Passage[] {
  return text.split('\n').flatMap((line) => (line.trim() ? { ...where, text: line } : []));
}

export function bodyPassages({ content, pages }: Body): Passage[] {
  return [
    ...lines(textOf(content), { field: 'content', place: pages.length > 0 ? 'Introduction' : 'Body' }),
    ...everyPage(pages).flatMap(({ title, content, address }) =>
      lines(`${title}\n${textOf(content)}`, {
        field: 'content',
        page_id: address.sub_page_id ?? address.page_id,
        place: `Page “${title}”`,
      }),
    ),
  ];
}

export function bodyText(body: Body): string {
  return bodyPassages(body)
    .map(({ text }) => text)
    .join('\n');
}

export function passagesOf(item: ItemRow): Passage[] {
  return [
    ...lines(item.title, { field: 'title', place: 'Title' }),
    ...lines(item.description, { field: 'description', place: 'Description' }),
    ...bodyPassages(item),
    ...lines(item.imageDescription, { field: 'image_description', place: 'Cover’s description' }),
    ...lines(item.venue, { field: 'venue', place: 'Venue' }),
    ...lines(item.terms, { field: 'terms', place: 'Terms' }),
    ...lines(item.searchTitle, { field: 'search_title', place: 'Search title' }),
    ...lines(item.searchDescription, { field: 'search_description', place: 'Search description' }),
    ...networks.flatMap((network) =>
      lines(item.captions[network] ?? '', { field: 'captions', place: `${NETWORKS[network].label} caption` }),
    ),
  ];
}

/** A stretch of a passage, with a few words from either side. */
export function pointAt({ text, ...where }: Passage, from: number, to: number): Omit<Found, 'kind' | 'message'> {
  const [before, after] = [text.slice(0, from), text.slice(to)];
  return {
    ...where,
    quote: text.slice(from, to),
    before: before.length > CONTEXT ? `…${before.slice(-CONTEXT).replace(/^\S*\s/, '')}` : before,
    after: after.length > CONTEXT ? `${after.slice(0, CONTEXT).replace(/\s\S*$/, '')}…` : after,
  };
}
