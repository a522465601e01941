import type { Mark } from 'prosemirror-model';
import type { HtmlElement } from '../../html.ts';
import { linkAddress } from '../addresses.ts';
import { type MarkName, schema } from '../schema.ts';
import type { Context } from './context.ts';
import { oneLine } from './lines.ts';

const TAGS: Partial<Record<MarkName, string[]>> = {
  bold: ['strong', 'b', 'dt'],
  italic: ['em', 'i', 'cite', 'var', 'dfn'],
  underline: ['u', 'ins'],
  strike: ['s', 'del', 'strike'],
  subscript: ['sub'],
  superscript: ['sup'],
  code: ['code', 'kbd', 'samp', 'tt'],
};

const BY_TAG = new Map(
  Object.entries(TAGS).flatMap(([name, tags]) => tags.map((tag) => [tag, schema.mark(name)] as const)),
);

/** Word processors format with styles. Google Docs also wraps all that it copies in a `b` that it styles as plain. */
const STYLES: [MarkName, sets: RegExp, clears?: RegExp][] = [
  ['bold', /;font-weight:(bold|[6-9]00)/, /;font-weight:(normal|[1-4]00)/],
  ['italic', /;font-style:(italic|oblique)/, /;font-style:normal/],
  ['underline', /;text-decoration(-line)?:[^;]{0,40}underline/],
  ['strike', /;text-decoration(-line)?:[^;]{0,40}line-through/],
  ['subscript', /;vertical-align:sub/],
  ['superscript', /;vertical-align:super/],
];

/** What search engines are told of a link. */
const RELATIONS = ['nofollow', 'sponsored', 'ugc'];

/** The marks of the text within `element`. */
export function marksWithin(element: HtmlElement, context: Context): readonly Mark[] {
  const own = element.tag === 'a' ? linkOf(element, context) : BY_TAG.get(element.tag);
  let marks = own?.addToSet(context.marks) ?? context.marks;
  if (!element.attributes.style) return marks;

  const style = `;${element.attributes.style.replace(/\s/g, '').toLowerCase()}`;
  for (const [name, sets, clears] of STYLES) {
    const isLinksOwn = name === 'underline' && schema.marks.link.isInSet(marks);
    if (sets.test(style) && !isLinksOwn) marks = schema.mark(name).addToSet(marks);
    else if (clears?.test(style)) marks = schema.marks[name].removeFromSet(marks);
  }
  return marks;
}

function linkOf(
  { attributes: { href: written, title = '', rel = '' } }: HtmlElement,
  { reading }: Context,
): Mark | undefined {
  if (!written?.trim()) return undefined;
  const href = linkAddress(written, reading.base);
  if (!href) {
    reading.notices.push((t) =>
      t('A link that leads to no web page, email address or phone number became plain text.'),
    );
    return undefined;
  }
  const relations = RELATIONS.filter((relation) => rel.toLowerCase().includes(relation));
  return schema.mark('link', { href, title: oneLine(title) || null, rel: relations.join(' ') || null });
}

export function linkIn(marks: readonly Mark[]): string | undefined {
  return schema.marks.link.isInSet(marks)?.attrs.href;
}
