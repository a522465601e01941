import type { Node } from 'prosemirror-model';
import { mapImages } from '../../../../api/document/addresses.ts';
import { textIn } from '../../../../api/document/nodes.ts';
import { readDocument } from '../../../../api/document/read/read.ts';
import { escapeHtml } from '../../../../api/html.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Config } from '../../../platform/settings/config.ts';

/** Names of real tags, so that plain text such as `a <b and c> d` or `<dana@example.com>` is not taken for HTML. */
const LOOKS_LIKE_HTML = /<\/[a-z][a-z\d]*>|<(p|br|hr|img|h[1-6]|div|ul|ol|li|table|script|iframe|embed|svg)[\s/>]/i;

export type Origins = Pick<Config, 'publicUrl' | 'streamUrl'>;

/** Reads what someone sent as a body, HTML or plain text. Our own images get relative paths, as they are stored. */
export function readSent(input: string, { streamUrl, publicUrl }: Origins): { doc: Node; notices: string[] } {
  const { doc, noticesIn } = readDocument(LOOKS_LIKE_HTML.test(input) ? input : paragraphsOf(input));
  const withOwnPaths = mapImages(doc, (src) => {
    const origin = [streamUrl, publicUrl].find((own) => src.startsWith(`${own}/files/`));
    return origin ? { src: src.slice(origin.length) } : undefined;
  });
  return { doc: withOwnPaths, notices: noticesIn(t) };
}

function paragraphsOf(text: string): string {
  return text
    .split(/\r?\n\s*\n/)
    .map((paragraph) => `<p>${escapeHtml(paragraph.trim()).replace(/\r?\n/g, '<br>')}</p>`)
    .join('');
}

export function readStored(stored: string): Node {
  return readDocument(stored).doc;
}

/** The text of stored HTML, a line per block. */
export function textOf(stored: string): string {
  return textIn(readStored(stored));
}
