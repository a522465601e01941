// The parts of saving, checking and showing an item that grow with its text.
import { isDeepStrictEqual } from 'node:util';
import { imageSources } from '../../../../api/html.ts';
import { wordsOf } from '../../../platform/text/words.ts';
import { type Searchable, searchColumns } from '../lists/search.ts';
import type { DerivedColumns } from '../tables.ts';
import { readStored, textOf } from './clean.ts';
import { firstWordsOf } from './first-words.ts';
import { type Body, textsOf } from './texts.ts';

export { imageSources } from '../../../../api/html.ts';
export { checkItem } from '../checks/check-item.ts';
export { detachBody } from '../copies/detach.ts';
export { findLikenesses, sketchBody } from '../duplicates/likeness.ts';
export { portableBodies, shownBody } from '../outputs/bodies.ts';
export { mailBody } from '../outputs/mail.ts';
export { htmlOfMarkdown } from './markdown.ts';
export { cleanBody, withCopiedImages } from './sent.ts';

export function derivedColumns({ item, language }: { item: Searchable; language: string }): DerivedColumns {
  return { ...searchColumns(item, language), firstWords: item.description ? '' : firstWordsOf(item) };
}

/** Compares words, since opening an outline in the editor and saving it can change its markup alone. */
export function haveSameWords([one, other]: [Body, Body]): boolean {
  const wordsIn = (body: Body): string[] => wordsOf(textOf(textsOf(body).join('\n')));
  return isDeepStrictEqual(wordsIn(one), wordsIn(other));
}

export function plainTexts(bodies: string[]): string[] {
  return bodies.map(textOf);
}

/** Where the bodies' links, buttons and videos lead, and which pictures they show. */
export function addressesIn(bodies: string[]): { links: string[]; pictures: string[] } {
  const links = new Set<string>();
  for (const body of bodies) {
    readStored(body).descendants((node) => {
      for (const { attrs } of [node, ...node.marks]) {
        const address: unknown = attrs.href ?? attrs.url;
        if (typeof address === 'string' && address) links.add(address);
      }
    });
  }
  return { links: [...links], pictures: bodies.flatMap((body) => [...imageSources(body)]) };
}
