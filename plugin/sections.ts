import type { ItemPreview, Section, StreamedItem, StreamedPage } from '../src/api/contract/stream.ts';
import type { Place } from './place.ts';

/** A guide's pages and sub-pages in reading order. */
export function sectionsOf(pages: StreamedPage[]): Section[] {
  return pages.flatMap((page) => [page, ...page.sub_pages]);
}

/** The guide page at a place. A link to one that has been renamed finds none, and so opens the guide's start. */
export function sectionAt(item: ItemPreview | StreamedItem, place: Place): Section | undefined {
  return sectionsOf('pages' in item ? item.pages : []).find(({ slug }) => slug === place.section);
}

/** The page that stands in for a guide's introduction where it has none, as after its pages were generated. */
export function openingOf({ content, pages }: Pick<StreamedItem, 'content' | 'pages'>): Section | undefined {
  return content ? undefined : sectionsOf(pages).find((section) => section.content);
}
