// What a body can hold, and the HTML that stores it. The sanitiser, the editor and every output work from this.

import { type DOMOutputSpec, type MarkSpec, type Node, type NodeSpec, Schema } from 'prosemirror-model';
import { STANDARD_FORM_ID } from '../forms.ts';
import { msg } from '../messages.ts';

export const HEADING_LEVELS = [2, 3, 4] as const;
export const CALLOUT_TONES = ['note', 'tip', 'warning'] as const;

export const FORM_LABEL = msg('Get in touch');

const optional = { default: null };

/** `anchor` is the block's id, which a link can jump to. */
function block({ attrs, ...spec }: NodeSpec): NodeSpec {
  return { group: 'block', ...spec, attrs: { anchor: optional, ...attrs } };
}

const container =
  (tag: string) =>
  ({ attrs }: Node): DOMOutputSpec => [tag, { id: attrs.anchor }, 0];

function cell(tag: 'td' | 'th'): NodeSpec {
  const span = (count: number): number | null => (count > 1 ? count : null);
  return {
    content: 'block+',
    isolating: true,
    attrs: { colspan: { default: 1 }, rowspan: { default: 1 }, scope: optional },
    toDOM: ({ attrs }) => [tag, { colspan: span(attrs.colspan), rowspan: span(attrs.rowspan), scope: attrs.scope }, 0],
  };
}

const captionOf = ({ childCount }: Node): DOMOutputSpec[] => (childCount > 0 ? [['figcaption', 0]] : []);

const nodes = {
  doc: { content: 'block+ footnotes?' },
  paragraph: block({ content: 'inline*', toDOM: container('p') }),
  heading: block({
    content: 'inline*',
    defining: true,
    attrs: { level: { default: 2 } },
    toDOM: (node) => container(`h${node.attrs.level}`)(node),
  }),
  blockquote: block({ content: 'block+', defining: true, toDOM: container('blockquote') }),
  horizontalRule: block({ toDOM: ({ attrs }) => ['hr', { id: attrs.anchor }] }),
  codeBlock: block({
    content: 'text*',
    marks: 'link bold italic',
    code: true,
    defining: true,
    attrs: { language: optional },
    toDOM: ({ attrs: { anchor, language } }) => [
      'pre',
      { id: anchor },
      ['code', { class: language && `language-${language}` }, 0],
    ],
  }),

  bulletList: block({ group: 'block list', content: 'listItem+', toDOM: container('ul') }),
  orderedList: block({
    group: 'block list',
    content: 'listItem+',
    attrs: { start: { default: 1 }, type: optional },
    toDOM: ({ attrs: { anchor, start, type } }) => ['ol', { id: anchor, start: start === 1 ? null : start, type }, 0],
  }),
  listItem: { content: 'block+', defining: true, attrs: { anchor: optional }, toDOM: container('li') },

  table: block({
    content: 'tableRow+',
    isolating: true,
    attrs: { caption: { default: '' } },
    toDOM: ({ attrs: { anchor, caption } }) => [
      'table',
      { id: anchor },
      ...(caption ? [['caption', caption]] : []),
      ['tbody', 0],
    ],
  }),
  tableRow: { content: '(tableCell | tableHeader)*', toDOM: () => ['tr', 0] },
  tableCell: cell('td'),
  tableHeader: cell('th'),

  /** Its content is its caption, as is a video's. */
  figure: block({
    content: 'inline*',
    isolating: true,
    attrs: { src: { default: '' }, alt: { default: '' }, width: optional, height: optional, href: optional },
    toDOM: (node) => figureMarkup(node),
  }),
  gallery: block({
    content: 'figure+',
    isolating: true,
    attrs: { caption: { default: '' } },
    toDOM: ({ attrs: { anchor, caption } }) => [
      'figure',
      { id: anchor, class: 'gallery' },
      ['div', 0],
      ...(caption ? [['figcaption', caption]] : []),
    ],
  }),
  /** Stored as a link, which works anywhere and asks nothing of the provider. */
  video: block({
    content: 'inline*',
    isolating: true,
    attrs: { url: { default: '' }, title: { default: '' } },
    toDOM: (node) => [
      'figure',
      { id: node.attrs.anchor, class: 'video' },
      ['a', { href: node.attrs.url }, node.attrs.title],
      ...captionOf(node),
    ],
  }),

  button: block({
    content: 'text*',
    marks: '',
    attrs: { href: { default: '' } },
    toDOM: ({ attrs }) => ['p', { id: attrs.anchor, class: 'button' }, ['a', { href: attrs.href }, 0]],
  }),
  /** Names one of the company's forms. `label` is for where no form can be filled in, and a link leads to it. */
  form: block({
    atom: true,
    attrs: { form: { default: STANDARD_FORM_ID }, label: { default: FORM_LABEL } },
    toDOM: ({ attrs }) => ['p', { id: attrs.anchor, class: 'form', 'data-form': attrs.form }, attrs.label],
  }),
  callout: block({
    content: 'block+',
    defining: true,
    attrs: { tone: { default: CALLOUT_TONES[0] } },
    toDOM: ({ attrs }) => ['aside', { id: attrs.anchor, class: 'callout', 'data-tone': attrs.tone }, 0],
  }),
  question: block({ content: 'questionTitle block+', defining: true, toDOM: container('details') }),
  questionTitle: { content: 'inline*', defining: true, toDOM: () => ['summary', 0] },

  footnotes: { content: 'footnote+', isolating: true, toDOM: () => ['ol', { class: 'footnotes' }, 0] },
  footnote: { content: 'block+', isolating: true, attrs: { anchor: optional }, toDOM: container('li') },

  text: { group: 'inline' },
  hardBreak: { group: 'inline', inline: true, selectable: false, leafText: () => '\n', toDOM: () => ['br'] },
  /** `note` is the anchor of its footnote. */
  footnoteRef: {
    group: 'inline',
    inline: true,
    attrs: { note: { default: '' }, number: { default: 1 } },
    toDOM: ({ attrs }) => ['sup', { class: 'footnote' }, ['a', { href: `#${attrs.note}` }, String(attrs.number)]],
  },
  /** A place to jump to within a line. */
  anchor: {
    group: 'inline',
    inline: true,
    attrs: { anchor: optional },
    toDOM: ({ attrs }) => ['a', { id: attrs.anchor }],
  },
} satisfies Record<string, NodeSpec>;

/** `image` adds to the attributes of the `img`. */
export function figureMarkup(node: Node, image: Record<string, unknown> = {}): DOMOutputSpec {
  const { anchor, src, alt, width, height, href } = node.attrs;
  const img: DOMOutputSpec = ['img', { src, alt, width, height, ...image }];
  if (!anchor && !href && node.childCount === 0) return img;
  return ['figure', { id: anchor }, href ? ['a', { href }, img] : img, ...captionOf(node)];
}

const wrapIn = (tag: string): MarkSpec => ({ toDOM: () => [tag, 0] });

const marks = {
  link: {
    inclusive: false,
    attrs: { href: { default: '' }, title: optional, rel: optional },
    toDOM: ({ attrs }) => ['a', attrs, 0],
  },
  bold: wrapIn('strong'),
  italic: wrapIn('em'),
  underline: wrapIn('u'),
  strike: wrapIn('s'),
  subscript: wrapIn('sub'),
  superscript: wrapIn('sup'),
  code: wrapIn('code'),
} satisfies Record<string, MarkSpec>;

export type NodeName = keyof typeof nodes;
export type MarkName = keyof typeof marks;

export const schema: Schema<NodeName, MarkName> = new Schema({ nodes, marks });

export function isA(node: Node | null | undefined, ...names: NodeName[]): boolean {
  return names.some((name) => name === node?.type.name);
}
