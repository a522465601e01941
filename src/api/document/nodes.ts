import { type Attrs, Fragment, type Node } from 'prosemirror-model';
import { isA, type NodeName } from './schema.ts';

export function withAttrs(node: Node, attrs: Attrs): Node {
  return node.type.create({ ...node.attrs, ...attrs }, node.content, node.marks);
}

/** Rebuilds a tree, children first. `change` may return several nodes, or none. */
export function mapNodes(parent: Node, change: (node: Node) => Node | readonly Node[]): Node {
  if (parent.isLeaf) return parent;
  return parent.copy(Fragment.from(parent.children.flatMap((child) => change(mapNodes(child, change)))));
}

export function findNodes(parent: Node, name: NodeName): Node[] {
  const found: Node[] = [];
  parent.descendants((node) => void (isA(node, name) && found.push(node)));
  return found;
}

/** The words of a body or of a part of one, a line per block. */
export function textIn(parent: Node): string {
  if (parent.isTextblock) return parent.textContent;
  const lines = parent.children.map((child) => textIn(child));
  return [...lines, parent.attrs.caption].filter(Boolean).join('\n');
}

/** Chinese and Japanese have no spaces, and about two characters to a word. Their punctuation is no word. */
const WORD = /[\u3040-\u9fff]{1,2}|[^\s\u3001-\u9fff\uff01-\uff0f\uff1a-\uff1f]+/g;

export function countWords(parent: Node): number {
  return textIn(parent).match(WORD)?.length ?? 0;
}
