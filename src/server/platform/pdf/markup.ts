import { withLinksBelow } from '../../../api/document/addresses.ts';
import { withFormsAsButtons } from '../../../api/document/forms.ts';
import { rowsOf } from '../../../api/document/galleries.ts';
import { readDocument } from '../../../api/document/read/read.ts';
import { type Markup, writeDocument } from '../../../api/document/write.ts';
import { type HtmlElement, parseHtml } from '../../../api/html.ts';
import { t } from '../languages/current.ts';

/** Paper cannot be clicked, so a video shows its address. */
const PRINTED: Markup = {
  video: ({ attrs: { url, title }, childCount }) => [
    'aside',
    ['p', ['strong', title], ['br'], ['a', { href: url }, url]],
    ...(childCount > 0 ? [['figcaption', 0]] : []),
  ],
  gallery: (node) => ['div', ...rowsOf(node).map((row) => ['section', ...row]), ['figcaption', node.attrs.caption]],
  button: ({ attrs }) => ['p', ['a', { href: attrs.href }, ['strong', 0]]],
  question: () => ['div', 0],
  questionTitle: () => ['h4', 0],
  footnotes: () => ['footer', ['hr'], ['ol', 0]],
};

/** A stored body as the elements that `writeBlocks` sets. Relative links lead below `site`, and forms to `url`. */
export function printedBody(stored: string, site?: string, url = ''): HtmlElement {
  const doc = withFormsAsButtons(t, withLinksBelow(readDocument(stored).doc, site), url);
  return parseHtml(writeDocument(doc, PRINTED));
}
