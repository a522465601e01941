import type { ItemPreview, Section, StreamedItem, StreamedPage } from '../src/api/contract/stream.ts';
import type { Place } from './place.ts';

/** A guide's pages and sub-pages in reading order. */
export function sectionsOf(pages: StreamedPage[]): Section[] {
  return pages.flatMap((page) => [page, ...page.sub_pages]);
}

/** The guide page at a place. A link to one that has been renamed finds none, and so opens the introduction. */
export function sectionAt(item: ItemPreview | StreamedItem, place: Place): Section | undefined {
  return sectionsOf('pages' in item ? item.pages : []).find(({ slug }) => slug === place.section);
}
