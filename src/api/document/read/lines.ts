import type { Node } from 'prosemirror-model';
import { isA, schema } from '../schema.ts';

/** All but a single space, which is by far the most common and needs no replacing. */
const SPACES = /[ \t\r\n\f]{2,}|[\t\r\n\f]/g;

export function oneLine(text: string): string {
  return text.replace(SPACES, ' ').trim();
}

/** Inline content as a browser shows it: single spaces, none around a break, and nothing blank at either end. */
export function tidyLine(nodes: Node[]): Node[] {
  const isShown = (node: Node): boolean => isA(node, 'footnoteRef') || /\S/.test(node.text ?? '');
  const [first, last] = [nodes.findIndex(isShown), nodes.findLastIndex(isShown)];
  const line: Node[] = [];
  /** A space is written only once something follows it on its line. */
  let space: Node | undefined;
  let needsNoSpace = true;

  for (const [index, node] of nodes.entries()) {
    if (isA(node, 'anchor')) {
      line.push(...(space ? [space] : []), node);
      if (space) [space, needsNoSpace] = [undefined, true];
    } else if (index < first || index > last) continue;
    else if (isA(node, 'hardBreak')) {
      line.push(node);
      [space, needsNoSpace] = [undefined, true];
    } else {
      let text = node.text?.replace(SPACES, ' ');
      if (index === first) text = text?.trimStart();
      if (index === last) text = text?.trimEnd();
      if (text?.startsWith(' ') && !needsNoSpace) space ??= schema.text(' ', node.marks);
      const words = text?.replace(/^ | $/g, '');
      if (words === '') continue;
      line.push(...(space ? [space] : []), words ? schema.text(words, node.marks) : node);
      [space, needsNoSpace] = [text?.endsWith(' ') ? schema.text(' ', node.marks) : undefined, false];
    }
  }
  return line;
}

/** Joins paragraphs and headings into one line with breaks, as a caption needs. `rest` is what no line can hold. */
export function asLine(blocks: Node[]): { line: Node[]; rest: Node[] } {
  const isText = (block: Node): boolean => isA(block, 'paragraph', 'heading');
  const parts = blocks
    .filter(isText)
    .flatMap(({ attrs: { anchor }, children }) => [
      schema.node('hardBreak'),
      ...(anchor ? [schema.node('anchor', { anchor })] : []),
      ...children,
    ]);
  return { line: tidyLine(parts), rest: blocks.filter((block) => !isText(block)) };
}

/** A table's or gallery's caption is plain text. One that holds more, such as a link, follows as a paragraph. */
export function asPlainCaption(blocks: Node[]): { caption: string; rest: Node[] } {
  const { line, rest } = asLine(blocks);
  const isPlain = line.every((node) => node.isText && node.marks.length === 0);
  return isPlain ? { caption: line.map(({ text }) => text).join(''), rest } : { caption: '', rest: blocks };
}
