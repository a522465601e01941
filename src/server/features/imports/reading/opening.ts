import type { Node } from 'prosemirror-model';
import { textIn } from '../../../../api/document/nodes.ts';
import { oneLine } from '../../../../api/document/read/lines.ts';
import { isA } from '../../../../api/document/schema.ts';
import { clip } from '../../../platform/text/words.ts';

/** About what a search engine shows. */
const LENGTH = 160;
const ADDRESS_ALONE = /^https?:\/\/\S+$/;

/** The first words of a body's running text, without its headings, captions, tables and code. */
export function openingOf(doc: Node): string {
  let words = '';
  doc.descendants((node) => {
    if (words.length > 2 * LENGTH) return false;
    if (isA(node, 'paragraph') && !ADDRESS_ALONE.test(textIn(node))) words += ` ${textIn(node)}`;
    return isA(node, 'blockquote', 'callout', 'bulletList', 'orderedList', 'listItem');
  });
  return clip(oneLine(words), LENGTH);
}
