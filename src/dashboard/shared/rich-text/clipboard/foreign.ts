import { Fragment, Slice } from '@tiptap/pm/model';
import { Selection } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { marked } from 'marked';
import { findNodes } from '../../../../api/document/nodes.ts';
import { readDocument } from '../../../../api/document/read/read.ts';
import { isA, schema } from '../../../../api/document/schema.ts';
import { escapeHtml } from '../../../../api/html.ts';
import { t } from '../../../data/language.ts';
import type { Host } from '../field.ts';
import { cleanPaste } from './clean-paste.ts';
import { copyImages, uploadImage } from './images.ts';
import { asCopied, insertCopied } from './insert.ts';
import { whilePending } from './pending.ts';

const MARKDOWN =
  /^(#{1,6} |```|> |\|.*\|$)|^([-*] |\d+\. ).*\n\s*([-*] |\d+\. )|\*\*\S[^*\n]*\*\*|\[[^[\]\n]+\]\(\S+\)/m;
const EMBED_CODE = /^\s*(<div[^<>]*>\s*)?<iframe\s/i;

/** Plain text as HTML. It is read as Markdown only if it has some of its plainer signs. */
export function htmlOfText(pasted: string): string {
  const text = pasted.replace(/\r\n?/g, '\n');
  if (EMBED_CODE.test(text)) return text;
  if (MARKDOWN.test(text)) return marked.parse(text, { async: false });
  const linked = (line: string): string =>
    line
      .split(/(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/)
      .map(escapeHtml)
      .map((part, index) => (index % 2 ? `<a href="${part}">${part}</a>` : part))
      .join('');
  return text
    .split(/\n+/)
    .map((line) => `<p>${linked(line)}</p>`)
    .join('');
}

/** Pastes HTML from another program. Images that came inside it are stored first, and those of other sites afterwards. */
export async function pasteForeign(view: EditorView, host: Host, html: string, text: string): Promise<void> {
  const body = cleanPaste(html);
  const embedded = [...body.querySelectorAll<HTMLImageElement>('img[src^="data:image/"]:not([data-src])')];
  if (embedded.length > 0) {
    view.dispatch(view.state.tr.deleteSelection());
    const place = { pos: view.state.selection.from, label: t('Storing the pasted images…') };
    const { pos } = await whilePending(view, place, storeEmbedded(host, embedded));
    view.dispatch(view.state.tr.setSelection(Selection.near(view.state.doc.resolve(pos))));
  }

  const { doc, noticesIn } = readDocument(body.innerHTML);
  const copied = asCopied(doc);
  if (doc.childCount === 1 && isA(doc.firstChild, 'paragraph')) {
    // The reader trims a line, but a few words need the spaces that were copied with them.
    const space = (isThere: boolean): Fragment => Fragment.from(isThere ? schema.text(' ') : null);
    const words = space(/^ /.test(text))
      .append(doc.child(0).content)
      .append(space(/\S $/.test(text)));
    copied.slice = new Slice(words, 0, 0);
  }
  if (copied.slice.size > 0) insertCopied(view, copied);
  host.tell(noticesIn(t));
  await copyImages(
    view,
    host,
    findNodes(doc, 'figure').map(({ attrs }) => attrs.src),
  );
}

/** One that cannot be stored keeps its data, and the reader then says that it was left out. */
async function storeEmbedded(host: Host, images: HTMLImageElement[]): Promise<void> {
  for (const image of images) {
    const base64 = /;base64,([\w+/=]+)$/.exec(image.src)?.[1];
    const bytes = base64 && Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    if (bytes) Object.assign(image, await uploadImage(host, new Blob([bytes])).catch(() => undefined));
  }
}
