import type { ShownBody, StreamedItem } from '../../../../api/contract/stream.ts';
import type { Body } from '../bodies/texts.ts';
import { withSlugs } from '../guides/pages.ts';
import type { Whereabouts } from './addresses.ts';
import { pageOf } from './page.ts';
import { portableHtml } from './portable.ts';

const WORDS_PER_MINUTE = 230;

/** An item's text and pages as the stream shows them. */
export function shownBody({
  content,
  pages,
  ...whereabouts
}: Body & Whereabouts): Pick<StreamedItem, 'content' | 'table_of_contents' | 'pages' | 'reading_minutes'> {
  let allWords = 0;
  function shown<Text extends { content: string }>(text: Text): Text & ShownBody {
    const { words, ...body } = pageOf(text.content, whereabouts);
    allWords += words;
    return { ...text, ...body };
  }
  const body = {
    ...shown({ content }),
    pages: withSlugs(pages).map((page) => ({ ...shown(page), sub_pages: page.sub_pages.map(shown) })),
  };
  return { ...body, reading_minutes: Math.max(1, Math.round(allWords / WORDS_PER_MINUTE)) };
}

export function portableBodies({
  texts,
  ...whereabouts
}: { texts: { stored: string; url: string }[] } & Whereabouts): string[] {
  return texts.map(({ stored, url }) => portableHtml(stored, url, whereabouts));
}
