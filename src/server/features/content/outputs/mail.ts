import { convert, type DomNode, type FormatCallback } from 'html-to-text';
import { type DOMOutputSpec, Fragment, type Node } from 'prosemirror-model';
import { mapLinks } from '../../../../api/document/addresses.ts';
import { withFormsAsButtons } from '../../../../api/document/forms.ts';
import { withAttrs } from '../../../../api/document/nodes.ts';
import { isA } from '../../../../api/document/schema.ts';
import { type Markup, writeDocument } from '../../../../api/document/write.ts';
import { t } from '../../../platform/languages/current.ts';
import { type Direction, directionOfText, running } from '../../../platform/mail/direction.ts';
import { buttonParts, type Letterhead, MAIL_TEXT_WIDTH } from '../../../platform/mail/letter.ts';
import { mailPictureUrl } from '../../../platform/mail/pictures.ts';
import { type Campaign, withCampaign } from '../../../platform/text/referrals.ts';
import { readForShowing, type Whereabouts } from './addresses.ts';
import { PORTABLE } from './portable.ts';

export interface MailBodyOrder extends Whereabouts {
  stored: string;
  from: Letterhead;
  /** The body's page on the web. Few mail programs jump within a mail, so such links lead there. */
  url: string;
  /** For the links that lead to the company's own pages. */
  campaign: Campaign;
  /** Of the whole body, as on its page. Omitted: as its first letter runs. */
  direction?: Direction;
}

const GAP = 'margin:0 0 16px';
const SMALL = 'color:#566168;font-size:13px';
const CELL = 'padding:6px 10px;border:1px solid #e4e7e9;text-align:start;vertical-align:top';
const TONES: Record<string, string> = { note: '#eef3f5', tip: '#e8f5ed', warning: '#fcf1e3' };
/** What a block takes of the width, in pixels. */
const INSETS: Record<string, number> = {
  blockquote: 19,
  callout: 32,
  listItem: 48,
  footnote: 48,
  tableCell: 22,
  tableHeader: 22,
};
const LAYOUT = { role: 'presentation', cellpadding: 0, cellspacing: 0 };
const HEADING_SIZES: Record<number, number> = { 2: 19, 3: 17, 4: 16 };

/** A body as both parts of a mail. */
export function mailBody({ stored, from, url, campaign, direction: given, ...whereabouts }: MailBodyOrder): {
  html: string;
  text: string;
} {
  const hostOf = (address = ''): string | undefined => URL.parse(address)?.host.replace(/^www\./, '');
  const ownHosts = [url, whereabouts.site].map(hostOf).filter(Boolean);
  const doc = mapLinks(withFormsAsButtons(t, readForShowing(stored, whereabouts), ''), (href) => {
    if (href.startsWith('#')) return url + href;
    return ownHosts.includes(hostOf(href)) ? withCampaign(href, campaign) : href;
  });
  const footnoteRef = ({ attrs }: Node): DOMOutputSpec => ['sup', `[${attrs.number}]`];
  const plain: Markup = {
    ...PORTABLE,
    footnoteRef,
    superscript: () => ['span', '^', 0],
    figure: plainFigure,
    table: plainTable,
  };
  const direction = given ?? directionOfText(doc.textContent);
  const markup = { ...mailMarkup(from, whereabouts, direction), footnoteRef };
  const html = writeDocument(withFittingImages(doc, MAIL_TEXT_WIDTH), markup);
  return {
    html: running(direction) ? `<div${running(direction)}>${html}</div>` : html,
    text: convert(writeDocument(doc, plain), TEXT_OPTIONS),
  };
}

/** Outlook shows an image at its `width`, whatever room there is, and widens the whole mail for it. */
function withFittingImages(node: Node, room: number): Node {
  if (isA(node, 'figure')) return withAttrs(node, { width: Math.min(node.attrs.width ?? room, room) });
  if (node.isLeaf || node.isTextblock) return node;
  const inside = isA(node, 'tableRow') ? room / node.childCount : room - (INSETS[node.type.name] ?? 0);
  return node.copy(
    Fragment.from(node.children.map((child) => withFittingImages(child, Math.max(1, Math.floor(inside))))),
  );
}

/** An address as people write it, without what they leave out. */
const shortAddress = (address: string): string =>
  address.toLowerCase().replace(/^(https?:\/\/)?(www\.)?|\/?([?#]\S*)?$/g, '');

const wordsOf = ({ data, children = [] }: DomNode): string => data ?? children.map(wordsOf).join('');

/** A mail program would take such words, as in “example.com’s”, for a part of the address. */
function runsIntoWords(link: DomNode): boolean {
  const siblings = link.parent?.children ?? [];
  const next = siblings[siblings.indexOf(link) + 1];
  return next !== undefined && /^\S*[\p{L}\p{N}]/u.test(wordsOf(next));
}

/** A link whose words are its address is written once, though the two differ by a scheme or by campaign tags. */
const plainLink: FormatCallback = (link, walk, builder, options) => {
  const { href } = link.attribs;
  if (shortAddress(wordsOf(link).trim()) === shortAddress(href) && !runsIntoWords(link)) builder.addInline(href);
  else builder.options.formatters?.anchor?.(link, walk, builder, options);
};

const TEXT_OPTIONS = {
  wordwrap: null,
  formatters: { plainLink },
  selectors: [
    { selector: 'a', format: 'plainLink', options: { hideLinkHrefIfSameAsText: true } },
    { selector: 'table', format: 'dataTable', options: { uppercaseHeaderCells: false } },
    ...['h2', 'h3', 'h4'].map((selector) => ({ selector, options: { uppercase: false } })),
    ...['figure', 'figcaption'].map((selector) => ({ selector, format: 'paragraph' })),
  ],
};

function plainTable({ attrs }: Node): DOMOutputSpec {
  return ['div', ['p', attrs.caption], ['table', 0]];
}

function plainFigure({ attrs, childCount }: Node): DOMOutputSpec {
  return ['p', childCount > 0 ? 0 : attrs.alt];
}

/** Tables and inline styles are all that mail programs agree on. */
function mailMarkup(from: Letterhead, { streamUrl }: Whereabouts, direction: Direction): Markup {
  const start = direction === 'rtl' ? 'right' : 'left';
  const caption = (text: string | 0 | false): DOMOutputSpec[] =>
    text === 0 || text ? [['div', { class: 'muted', style: `margin-top:6px;${SMALL}` }, text]] : [];
  const cell =
    (tag: string, className: string, style: string) =>
    ({ attrs: { colspan, rowspan } }: Node): DOMOutputSpec => [tag, { colspan, rowspan, class: className, style }, 0];
  // Outlook keeps no margin below a table.
  const spaced = (spec: DOMOutputSpec, width?: string): DOMOutputSpec => [
    'table',
    { ...LAYOUT, width },
    ['tr', ['td', { style: 'padding-bottom:16px' }, spec]],
  ];
  function button(href: string, label: string | 0, color = from.color): DOMOutputSpec {
    const { cell, link } = buttonParts({ ...from, color });
    return spaced([
      'table',
      LAYOUT,
      ['tr', ['td', { class: 'button', style: cell }, ['a', { href, style: link }, label]]],
    ]);
  }

  return {
    paragraph: () => ['p', { style: GAP }, 0],
    heading: ({ attrs: { level } }) => [
      `h${level + 1}`,
      { style: `margin:24px 0 8px;font-size:${HEADING_SIZES[level]}px;line-height:1.3` },
      0,
    ],
    blockquote: () => [
      'blockquote',
      { class: 'line', style: `${GAP};padding-${start}:16px;border-${start}:3px solid #ccd2d6` },
      0,
    ],
    horizontalRule: () => ['hr', { class: 'line', style: 'margin:24px 0;border:0;border-top:1px solid #e4e7e9' }],
    codeBlock: () => [
      'pre',
      { class: 'tint', style: `${GAP};padding:12px;background:#f4f5f6;font-size:13px;white-space:pre-wrap` },
      0,
    ],
    table: ({ attrs }) => [
      'div',
      { style: `${GAP};overflow-x:auto;overflow-wrap:normal` },
      ['table', { width: '100%', style: 'border-collapse:collapse;font-size:14px' }, 0],
      ...caption(attrs.caption),
    ],
    tableCell: cell('td', 'line', CELL),
    tableHeader: cell('th', 'line tint', `${CELL};background:#f4f5f6`),
    figure({ attrs: { src, alt, width, href }, childCount }) {
      const size = { width, style: 'max-width:100%;height:auto' };
      const image: DOMOutputSpec = ['img', { src: mailPictureUrl(src, streamUrl), alt, ...size }];
      return ['div', { style: GAP }, href ? ['a', { href }, image] : image, ...caption(childCount > 0 && 0)];
    },
    gallery: ({ attrs }) => ['div', { style: GAP }, ['div', 0], ...caption(attrs.caption)],
    video: ({ attrs, childCount }) => [
      'div',
      button(attrs.url, t('Watch: {title}', { title: attrs.title }), '#14171a'),
      ...(childCount > 0 ? [['p', { class: 'muted', style: `${GAP};${SMALL}` }, 0]] : []),
    ],
    button: ({ attrs }) => button(attrs.href, 0),
    callout({ attrs }) {
      const style = `padding:16px 16px 0;border-radius:6px;background:${TONES[attrs.tone]}`;
      return spaced(['table', { ...LAYOUT, width: '100%' }, ['tr', ['td', { class: 'tint', style }, 0]]], '100%');
    },
    question: () => ['div', 0],
    questionTitle: () => ['p', { style: 'margin:0 0 4px;font-weight:700' }, 0],
    footnotes: () => [
      'ol',
      { class: 'line muted', style: `padding-top:16px;border-top:1px solid #e4e7e9;${SMALL}` },
      0,
    ],
  };
}
