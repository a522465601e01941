import type { Node } from 'prosemirror-model';
import { type HtmlElement, hasClass, isElement, parseHtml } from '../../html.ts';
import type { Translate } from '../../messages.ts';
import { footnoteNumbers } from '../footnotes.ts';
import { fragmentOf } from '../fragments.ts';
import { mapNodes, withAttrs } from '../nodes.ts';
import { isA, schema } from '../schema.ts';
import { isAnchorName } from './anchors.ts';
import type { Context, Reading } from './context.ts';
import { blocksOf } from './flow.ts';
import { orBlank } from './text-blocks.ts';

export interface ReadDocument {
  doc: Node;
  /** Sentences that tell the writer what could not be kept as it was. */
  noticesIn(t: Translate): string[];
}

const MAX_NOTICES = 20;
/** One long row above thousands of short ones would otherwise turn a small body into a huge one. */
const MAX_ADDED_CELLS = 20_000;

/**
 * Reads any HTML into the model, and so sanitises it: nothing is copied but text and checked attributes. Relative links
 * and images are resolved against `base`. Throws `NestedTooDeep`.
 */
export function readDocument(html: string | HtmlElement, { base }: { base?: string } = {}): ReadDocument {
  const root = typeof html === 'string' ? parseHtml(html) : html;
  const reading: Reading = {
    base,
    notices: [],
    linkedIds: new Set(),
    usedIds: new Set(),
    noteItems: new Map(),
    spareCells: MAX_ADDED_CELLS,
  };
  survey(root, reading);
  const context: Context = { reading, marks: [], depth: 0, blocksOf };
  const doc = schema.nodes.doc.create(null, orBlank(blocksOf(root.children, context)));
  return {
    doc: withFootnotes(doc, context),
    noticesIn: (t) => [...new Set(reading.notices.map((notice) => notice(t)))].slice(0, MAX_NOTICES),
  };
}

/** Finds what must be known before it is reached: the targets of links, and the footnotes. */
function survey(parent: HtmlElement, reading: Reading): void {
  const holdsNotes = parent.tag === 'ol' && hasClass(parent, 'footnotes');
  for (const element of parent.children.filter(isElement)) {
    const { href = '', id } = element.attributes;
    if (href.startsWith('#')) reading.linkedIds.add(href.slice(1)).add(fragmentOf(href) ?? '');
    if (holdsNotes && element.tag === 'li' && isAnchorName(id) && !reading.usedIds.has(id)) {
      reading.noteItems.set(id, element);
      reading.usedIds.add(id);
    }
    survey(element, reading);
  }
}

function withFootnotes(text: Node, context: Context): Node {
  const notes = [...context.reading.noteItems].map(([anchor, { children }]) =>
    schema.nodes.footnote.create({ anchor }, orBlank(blocksOf(children, context))),
  );
  if (notes.length === 0) return text;
  const withNotes = (): Node => text.copy(text.content.addToEnd(schema.nodes.footnotes.create(null, notes)));
  const numbers = footnoteNumbers(withNotes());
  const numberOf = (note: string): number => numbers.get(note) ?? 0;
  notes.sort((one, other) => numberOf(one.attrs.anchor) - numberOf(other.attrs.anchor));
  return mapNodes(withNotes(), (node) =>
    isA(node, 'footnoteRef') ? withAttrs(node, { number: numberOf(node.attrs.note) }) : node,
  );
}
