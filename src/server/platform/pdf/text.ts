import type { HtmlNode } from './html-tree.ts';
import { fontFile, MARGIN, makeRoom, type Sheet, TEXT } from './sheet.ts';

export interface TextStyle {
  /** Distance from the left margin. */
  indent: number;
  size: number;
  color: string;
  /** Space below a paragraph. */
  gap: number;
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  strike?: boolean;
  keepsSpaces?: boolean;
  link?: string;
}

interface Run extends TextStyle {
  text: string;
}

export const BODY: TextStyle = { indent: 0, size: 10.5, color: TEXT, gap: 9 };

const MARKS: Record<string, Partial<TextStyle>> = {
  strong: { bold: true },
  em: { italic: true },
  u: { underline: true },
  s: { strike: true },
};

/** Writes text and inline elements as one paragraph. */
export function writeParagraph({ doc, colors }: Sheet, nodes: HtmlNode[], style: TextStyle): void {
  const lines = linesOf(nodes.flatMap((node) => runsOf(node, style)));
  const left = MARGIN + style.indent;
  for (const runs of lines) {
    makeRoom(doc, style.size * 1.6);
    doc.x = left;
    runs.forEach(({ text, link, ...run }, index) => {
      doc.font(fontFile(run)).fontSize(run.size);
      doc.fillColor(link ? colors.brand : run.color).text(text, {
        width: doc.page.width - MARGIN - left,
        lineGap: 3.5,
        continued: index < runs.length - 1,
        // A continued run inherits whatever it does not set itself.
        link: link ?? null,
        underline: Boolean(link || run.underline),
        strike: Boolean(run.strike),
      });
    });
  }
  if (lines.length > 0) doc.y += style.gap;
}

function runsOf(node: HtmlNode, style: TextStyle): Run[] {
  if (typeof node === 'string')
    return [{ ...style, text: style.keepsSpaces ? node : node.replace(/[ \t\r\n]+/g, ' ') }];
  if (node.tag === 'br') return [{ ...style, text: '\n' }];
  const { href = '' } = node.attributes;
  const link = URL.canParse(href) ? new URL(href).href : style.link;
  return node.children.flatMap((child) => runsOf(child, { ...style, ...MARKS[node.tag], link }));
}

/** pdfkit loses its place at a line break inside continued text, so each line is written by itself. */
function linesOf(runs: Run[]): Run[][] {
  const lines: Run[][] = [[]];
  for (const run of runs) {
    run.text.split('\n').forEach((part, index) => {
      if (index > 0) lines.push([]);
      const line = lines.at(-1) ?? [];
      const last = line.at(-1);
      // A line may break between any two runs, so punctuation joins the word before it.
      const closing = (last && !last.link && /^[.,;:!?)”’]+ ?/.exec(part)?.[0]) || '';
      if (last) last.text += closing;
      const text = last || run.keepsSpaces ? part.slice(closing.length) : part.trimStart();
      if (text) line.push({ ...run, text });
    });
  }
  return lines.filter((line) => line.length > 0);
}
