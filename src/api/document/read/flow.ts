import type { Node } from 'prosemirror-model';
import { type HtmlElement, type HtmlNode, hasClass, isElement } from '../../html.ts';
import { msg } from '../../messages.ts';
import { fragmentOf } from '../fragments.ts';
import { schema } from '../schema.ts';
import { claimAnchor, withAnchor } from './anchors.ts';
import type { BlockReader, Context } from './context.ts';
import { tidyLine } from './lines.ts';
import { marksWithin } from './marks.ts';
import { readEmbed, readFigure, readImage } from './media.ts';
import { readTable } from './tables.ts';
import {
  childOf,
  readButton,
  readCallout,
  readCode,
  readForm,
  readHeading,
  readList,
  readQuestion,
  readQuote,
} from './text-blocks.ts';

function byTag<Value>(groups: Record<string, Value>): Map<string, Value> {
  return new Map(
    Object.entries(groups).flatMap(([tags, value]) => tags.split(' ').map((tag) => [tag, value] as const)),
  );
}

/** Every tag that starts a new line. Any other is read as part of its line. */
const BLOCKS = byTag<BlockReader | undefined>({
  'p div': (element, context) => readForm(element, context) ?? readButton(element, context),
  'h1 h2 h3 h4 h5 h6': readHeading,
  'ul ol menu': readList,
  blockquote: readQuote,
  aside: readCallout,
  details: readQuestion,
  pre: readCode,
  table: readTable,
  figure: readFigure,
  img: readImage,
  'iframe video audio embed object': readEmbed,
  hr: () => [schema.node('horizontalRule')],
  'address article body center dd dl dt fieldset footer form header hgroup legend main nav section': undefined,
  'caption figcaption li summary td th tr': undefined,
});

/** Left out with all that they hold, and what the writer is told of it. */
const DROPPED = byTag({
  script: msg('A script was removed.'),
  'input select textarea': msg('The fields of a form were removed.'),
  'svg canvas': msg('A drawing was removed. Add it as an image instead.'),
  'annotation head noscript option style template title xml xmp': '',
});

/** Reads any HTML as blocks. Text that lies loose between blocks becomes paragraphs. */
export function blocksOf(children: HtmlNode[], outer: Context): Node[] {
  const { reading, level } = outer;
  const blocks: Node[] = [];
  let inline: Node[] = [];

  function endLine(): void {
    const line = inline.length > 0 ? tidyLine(inline) : [];
    if (line.length > 0) blocks.push(schema.nodes[level ? 'heading' : 'paragraph'].create({ level }, line));
    inline = [];
  }

  function add(node: HtmlNode, context: Context): void {
    if (!isElement(node)) return void (node && inline.push(schema.text(node, context.marks)));
    const notice = DROPPED.get(node.tag);
    if (notice !== undefined) return void (notice && reading.notices.push((t) => t(notice)));
    const atom = atomOf(node, context);
    if (atom) return void inline.push(atom);

    const anchor = claimAnchor(node, reading);
    const marks = marksWithin(node, context);
    const within = marks === context.marks ? context : { ...context, marks };
    if (BLOCKS.has(node.tag)) {
      endLine();
      const read = BLOCKS.get(node.tag)?.(node, within) ?? blocksOf(node.children, within);
      for (const block of withAnchor(read, anchor)) blocks.push(block);
    } else {
      if (anchor) inline.push(schema.node('anchor', { anchor }));
      for (const child of node.tag === 'q' ? ['“', ...node.children, '”'] : node.children) add(child, within);
    }
  }

  for (const child of children) add(child, outer);
  endLine();
  return blocks;
}

/** What an element within a line stands for, where that is not its own text. */
function atomOf(element: HtmlElement, { reading, marks }: Context): Node | undefined {
  const { tag, attributes } = element;
  if (tag === 'br') return schema.nodes.hardBreak.create(null, null, marks);
  if (tag === 'img' && attributes.alt && hasClass(element, 'emoji', 'wp-smiley'))
    return schema.text(attributes.alt, marks);
  if (tag !== 'sup' || !hasClass(element, 'footnote')) return undefined;
  const href = childOf(element, 'a')?.attributes.href ?? '';
  const note = [href.slice(1), fragmentOf(href)].find((id) => id && href.startsWith('#') && reading.noteItems.has(id));
  return note ? schema.node('footnoteRef', { note }) : undefined;
}
