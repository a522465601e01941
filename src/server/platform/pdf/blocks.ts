import { findAll, type HtmlElement, type HtmlNode } from '../../../api/html.ts';
import { t } from '../languages/current.ts';
import { leftEdge, MARGIN, MUTED, makeRoom, RULE, type Sheet } from './sheet.ts';
import { writeTable } from './table.ts';
import { type TextStyle, writeParagraph } from './text.ts';
import { textBox } from './text-box.ts';

type Writer = (sheet: Sheet, element: HtmlElement, style: TextStyle) => void;

const STEP = 20;
/** Deeper nesting would leave no room for text. */
const MAX_INDENT = 8 * STEP;
const MARKER_WIDTH = 72;
const PICTURE_GAP = 6;
const POINTS_PER_PIXEL = 0.75;

const indented = (style: TextStyle): TextStyle => ({ ...style, indent: Math.min(style.indent + STEP, MAX_INDENT) });

const heading =
  (size: number): Writer =>
  (sheet, element, style) => {
    // With room for the first lines below it, so that no page ends on a heading.
    makeRoom(sheet.doc, size * 2 + 56);
    sheet.doc.y += size * 0.6;
    writeBlocks(sheet, element, { ...style, size, bold: true, color: sheet.colors.brand, gap: 4 });
  };

const list: Writer = (sheet, element, style) => {
  const { doc, colors } = sheet;
  const start = Number(element.attributes.start ?? 1);
  findAll(element, 'li').forEach((entry, index) => {
    makeRoom(doc, style.size * 1.6);
    const marker = element.tag === 'ol' ? `${start + index}.` : '•';
    // The direction mark puts a number's full stop on the side of its text.
    const box = textBox(
      sheet,
      (sheet.isRightToLeft ? '\u200f' : '') + marker,
      { ...style, color: colors.brand },
      MARKER_WIDTH,
    );
    const left = leftEdge(sheet, indented(style).indent - 6 - MARKER_WIDTH, MARKER_WIDTH);
    box.draw(left, doc.y, sheet.isRightToLeft ? 'left' : 'right');
    writeBlocks(sheet, entry, { ...indented(style), gap: 3 });
  });
  doc.y += style.gap - 3;
};

/** Draws a bar beside what `write` writes. */
function withBar(sheet: Sheet, style: TextStyle, write: () => void): void {
  const { doc, colors } = sheet;
  makeRoom(doc, style.size * 4);
  const { page, y } = doc;
  write();
  const top = doc.page === page ? y : MARGIN;
  doc.rect(leftEdge(sheet, style.indent + 2, 3), top, 3, Math.max(0, doc.y - top - style.gap - 2)).fill(colors.accent);
}

const quote: Writer = (sheet, element, style) =>
  withBar(sheet, style, () => writeBlocks(sheet, element, { ...indented(style), italic: true, color: MUTED }));

const callout: Writer = (sheet, element, style) => {
  sheet.doc.y += 4;
  withBar(sheet, style, () => writeBlocks(sheet, element, indented(style)));
  sheet.doc.y += 4;
};

const image: Writer = (sheet, { attributes: { src = '', alt } }, style) => {
  const { doc, pictures } = sheet;
  const picture = pictures.get(src);
  if (!picture) {
    const link = { tag: 'a', attributes: { href: src }, children: [alt ? t('Image: {alt}', { alt }) : t('Image')] };
    writeParagraph(sheet, [link], style);
    return;
  }
  const room = { width: doc.page.width - 2 * MARGIN - style.indent, height: doc.page.height * 0.6 };
  const scale = Math.min(POINTS_PER_PIXEL, room.width / picture.width, room.height / picture.height);
  const height = picture.height * scale;
  makeRoom(doc, height);
  const { y } = doc;
  doc.image(Buffer.from(picture.jpeg), leftEdge(sheet, style.indent, picture.width * scale), y, { height });
  doc.y = y + height + 14;
};

/** A gallery's row: pictures of one height side by side, and their captions below. */
const row: Writer = (sheet, element, style) => {
  const { doc } = sheet;
  const images = findAll(element, 'img');
  const pictures = images.flatMap(({ attributes }) => sheet.pictures.get(attributes.src ?? '') ?? []);
  if (pictures.length < images.length) return writeBlocks(sheet, element, style);
  const room = doc.page.width - 2 * MARGIN - style.indent - PICTURE_GAP * (pictures.length - 1);
  const shapes = pictures.reduce((sum, { width, height }) => sum + width / height, 0);
  const height = Math.min(room / shapes, doc.page.height * 0.4);
  makeRoom(doc, height);
  const { y } = doc;
  let indent = style.indent;
  for (const picture of pictures) {
    const width = (height * picture.width) / picture.height;
    doc.image(Buffer.from(picture.jpeg), leftEdge(sheet, indent, width), y, { height });
    indent += width + PICTURE_GAP;
  }
  doc.y = y + height + PICTURE_GAP;
  writeBlocks(sheet, { ...element, children: findAll(element, 'figcaption') }, style);
};

const rule: Writer = ({ doc }) => {
  makeRoom(doc, 24);
  doc.rect(MARGIN, doc.y + 4, doc.page.width - 2 * MARGIN, 0.5).fill(RULE);
  doc.y += 18;
};

const WRITERS: Record<string, Writer> = {
  h2: heading(16),
  h3: heading(13),
  h4: heading(11),
  p: writeBlocks,
  li: writeBlocks,
  div: writeBlocks,
  figure: writeBlocks,
  footer: (sheet, element, style) => writeBlocks(sheet, element, { ...style, size: 9 }),
  aside: callout,
  figcaption: (sheet, element, style) => writeBlocks(sheet, element, { ...style, size: 9, color: MUTED }),
  pre: (sheet, element, style) => writeBlocks(sheet, element, { ...indented(style), size: 9, keepsSpaces: true }),
  ul: list,
  ol: list,
  blockquote: quote,
  table(sheet, element, style) {
    writeTable(sheet, element, style);
    // A cell holds only text.
    for (const picture of findAll(element, 'img')) image(sheet, picture, style);
  },
  img: image,
  section: row,
  hr: rule,
};

/** Writes an element's children: each block by its own writer, and the text between blocks as paragraphs. */
export function writeBlocks(sheet: Sheet, { children }: HtmlElement, style: TextStyle): void {
  const inline: HtmlNode[] = [];
  for (const child of children) {
    const write =
      typeof child !== 'string' && (WRITERS[child.tag] ?? (findAll(child, 'img').length > 0 && writeBlocks));
    if (write) {
      writeParagraph(sheet, inline.splice(0), style);
      write(sheet, child, style);
    } else inline.push(child);
  }
  writeParagraph(sheet, inline, style);
}
