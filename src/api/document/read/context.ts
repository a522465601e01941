import type { Mark, Node } from 'prosemirror-model';
import type { HtmlElement, HtmlNode } from '../../html.ts';
import type { Translate } from '../../messages.ts';

/** What reading one body gathers. */
export interface Reading {
  /** The address that relative links and images are resolved against. */
  base?: string;
  /** Sentences that tell the writer what could not be kept as it was. */
  notices: ((t: Translate) => string)[];
  /** The ids that a link in the body leads to. */
  linkedIds: Set<string>;
  usedIds: Set<string>;
  /** The list items that are footnotes, by id. */
  noteItems: Map<string, HtmlElement>;
  /** How many more empty cells may be added to square tables off. */
  spareCells: number;
}

/** What an element inherits from those around it. */
export interface Context {
  reading: Reading;
  marks: readonly Mark[];
  /** Set within a heading, whose loose text is no paragraph. */
  level?: number;
  /** How many lists, quotes, tables and the like lie around it. */
  depth: number;
  /** Reads any HTML as blocks. It is handed down so that the readers need not import their caller. */
  blocksOf(children: HtmlNode[], context: Context): Node[];
}

/** Returns blocks, or nothing if the element is not what it reads after all. */
export type BlockReader = (element: HtmlElement, context: Context) => Node[] | undefined;
