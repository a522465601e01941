import { type DOMOutputSpec, DOMSerializer, type Node } from '@tiptap/pm/model';
import type { NodeViewRenderer } from '@tiptap/react';
import { videoAt } from '../../../../api/document/videos.ts';
import { t } from '../../../data/language.ts';
import { otherSiteOf } from '../clipboard/images.ts';

const FIXED = { contenteditable: 'false' };

/** For a block that cannot be typed in as it is stored. It keeps the stored shape, which the stream's styles expect. */
function shownAs(markup: (node: Node) => DOMOutputSpec): NodeViewRenderer {
  return ({ node }) => DOMSerializer.renderSpec(document, markup(node));
}

/** The stylesheet shows these two texts. */
const caption = (): DOMOutputSpec => ['figcaption', { 'data-prompt': t('Add a caption') }, 0];
const noteOn = (site?: string): string | undefined => site && t('Shown from {site}', { site });

const captionAs = (tag: string, { attrs }: Node): DOMOutputSpec[] =>
  attrs.caption ? [[tag, { ...FIXED, 'data-part': 'caption' }, attrs.caption]] : [];

export const NODE_VIEWS: Record<string, NodeViewRenderer> = {
  figure: shownAs(({ attrs: { src, alt, width, height } }) => [
    'figure',
    { 'data-other-site': otherSiteOf(src), 'data-note': noteOn(otherSiteOf(src)) },
    ['img', { ...FIXED, src, alt, width, height, 'data-part': 'media' }],
    caption(),
  ]),
  gallery: shownAs((node) => ['figure', { class: 'gallery' }, ['div', 0], ...captionAs('figcaption', node)]),
  video: shownAs(({ attrs: { url, title } }) => [
    'figure',
    { class: 'video' },
    ['a', { ...FIXED, 'data-provider': videoAt(url)?.provider, 'data-part': 'media' }, title],
    caption(),
  ]),
  // Marked as editable itself, since it is the cursor that scrolls it for a keyboard.
  table: shownAs((node) => [
    'div',
    { class: 'table-scroll', contenteditable: 'true' },
    ['table', ...captionAs('caption', node), ['tbody', 0]],
  ]),
  // Browsers put what is typed at the end of a real link after it.
  button: shownAs(() => ['p', { class: 'button' }, ['a', 0]]),
  // Within `details`, the space bar would fold the answer away.
  question: shownAs(() => ['div', { class: 'question' }, 0]),
  footnoteRef: shownAs(({ attrs }) => ['sup', { class: 'footnote' }, ['a', String(attrs.number)]]),
  anchor: shownAs(({ attrs }) => ['span', { class: 'anchor', title: t('Anchor: {name}', { name: attrs.anchor }) }]),
};
