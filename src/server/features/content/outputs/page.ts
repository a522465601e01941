import type { DOMOutputSpec, Node } from 'prosemirror-model';
import type { ShownBody } from '../../../../api/contract/stream.ts';
import { rowsOf } from '../../../../api/document/galleries.ts';
import { countWords, findNodes, mapNodes, textIn, withAttrs } from '../../../../api/document/nodes.ts';
import { figureMarkup, isA } from '../../../../api/document/schema.ts';
import { videoAt } from '../../../../api/document/videos.ts';
import { type Markup, writeDocument } from '../../../../api/document/write.ts';
import { formAnchor } from '../../../../api/forms.ts';
import { freeSlugs, slugOf } from '../../../../api/slugs.ts';
import { t } from '../../../platform/languages/current.ts';
import { copiesOf, readForShowing, type Whereabouts } from './addresses.ts';

/** A body gets a table of contents once it has this many of both. */
const LONG_BODY = { words: 700, headings: 3 };

const ROW_HEIGHT = 1000;

/** A body as the stream shows it. */
export function pageOf(stored: string, whereabouts: Whereabouts): ShownBody & { words: number } {
  const doc = withHeadingAnchors(readForShowing(stored, whereabouts));
  const words = countWords(doc);
  return {
    content: writeDocument(doc, pageMarkup(doc, whereabouts)),
    table_of_contents: words < LONG_BODY.words ? [] : contentsOf(doc),
    words,
  };
}

function withHeadingAnchors(doc: Node): Node {
  const taken = new Set<string>();
  doc.descendants(({ attrs }) => void taken.add(attrs.anchor));
  const freeSlug = freeSlugs();
  return mapNodes(doc, (node) => {
    if (!isA(node, 'heading') || node.attrs.anchor) return node;
    // The prefix keeps a heading such as "Content" from taking an id that the client's theme styles.
    const wanted = `section-${slugOf(node.textContent, 'untitled')}`;
    let anchor = freeSlug(wanted);
    while (taken.has(anchor)) anchor = freeSlug(wanted);
    return withAttrs(node, { anchor });
  });
}

function contentsOf(doc: Node): ShownBody['table_of_contents'] {
  const headings = doc.children.filter((block) => isA(block, 'heading') && textIn(block));
  if (headings.length < LONG_BODY.headings) return [];
  const top = headings.reduce((least, { attrs }) => Math.min(least, attrs.level), Number.POSITIVE_INFINITY);
  return headings
    .filter(({ attrs }) => attrs.level <= top + 1)
    .map(({ attrs, textContent }) => ({ id: attrs.anchor, title: textContent, depth: attrs.level - top }));
}

/** Pictures that claim one height shrink to fill their row uncropped, with no inline style for a host's policy to refuse. */
function atRowHeight(figure: Node): Node {
  const { width, height, href, src, alt } = figure.attrs;
  const shape = width && height ? width / height : 4 / 3;
  // The link opens the picture at full size, and takes its name from the description.
  return withAttrs(figure, {
    width: Math.round(ROW_HEIGHT * shape),
    height: ROW_HEIGHT,
    href: href ?? (alt ? src : null),
  });
}

/** Gives the first reference to each footnote an id, and the note a link back to it. */
function pageMarkup(doc: Node, { streamUrl }: Whereabouts): Markup {
  const firstRefs = new Map(
    findNodes(doc, 'footnoteRef')
      .reverse()
      .map((ref) => [ref.attrs.note, ref]),
  );
  const firstForms = new Map(
    findNodes(doc, 'form')
      .reverse()
      .map((node) => [node.attrs.form, node]),
  );
  const stored = (node: Node): DOMOutputSpec => node.type.spec.toDOM?.(node) ?? ['div', 0];
  return {
    figure: (node) => figureMarkup(node, { loading: 'lazy', ...copiesOf(node.attrs.src, streamUrl) }),
    gallery: (node) => [
      'figure',
      { id: node.attrs.anchor, class: 'gallery' },
      ...rowsOf(node).map((row) => ['div', { class: 'row' }, ...row.map(atRowHeight)]),
      ...(node.attrs.caption ? [['figcaption', node.attrs.caption]] : []),
    ],
    table: (node) => [
      'div',
      { class: 'table-scroll', tabindex: 0, role: 'group', 'aria-label': node.attrs.caption || t('Table') },
      stored(node),
    ],
    video: ({ attrs: { anchor, url, title }, childCount }) => [
      'figure',
      { id: anchor, class: 'video' },
      ['a', { href: url, 'data-provider': videoAt(url)?.provider, 'data-player': videoAt(url)?.player }, title],
      ...(childCount > 0 ? [['figcaption', 0]] : []),
    ],
    form(node) {
      const { anchor, form, label } = node.attrs;
      const id = firstForms.get(form) === node ? formAnchor(form) : null;
      return ['div', { id: anchor }, ['div', { 'data-form': form, id }, label]];
    },
    footnoteRef(node) {
      const { note, number } = node.attrs;
      const id = firstRefs.get(note) === node ? `${note}-ref` : null;
      return ['sup', { class: 'footnote' }, ['a', { id, href: `#${note}` }, String(number)]];
    },
    footnote({ attrs: { anchor } }) {
      const back = {
        class: 'footnote-back',
        href: `#${anchor}-ref`,
        'aria-label': t('Back to the text'),
      };
      return ['li', { id: anchor }, ['div', 0], ...(firstRefs.has(anchor) ? [['a', back]] : [])];
    },
  };
}
