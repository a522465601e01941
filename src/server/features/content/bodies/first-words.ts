import { textIn } from '../../../../api/document/nodes.ts';
import { oneLine } from '../../../../api/document/read/lines.ts';
import { isA } from '../../../../api/document/schema.ts';
import { clip } from '../../../platform/text/words.ts';
import { readStored } from './clean.ts';
import { type Body, textsOf } from './texts.ts';

/** About what a search engine shows. */
const LENGTH = 160;
const ADDRESS_ALONE = /^https?:\/\/\S+$/;

/** The first words of a body's running text, without its headings, captions, tables and code. */
export function firstWordsOf(body: Body): string {
  let words = '';
  for (const text of textsOf(body)) {
    readStored(text).descendants((node) => {
      if (words.length > 2 * LENGTH) return false;
      if (isA(node, 'paragraph') && !ADDRESS_ALONE.test(textIn(node))) words += ` ${textIn(node)}`;
      return isA(node, 'blockquote', 'callout', 'bulletList', 'orderedList', 'listItem');
    });
    if (words.trim()) break;
  }
  return clip(oneLine(words), LENGTH);
}
