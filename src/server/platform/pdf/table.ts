import { findAll, type HtmlElement, plainText } from './html-tree.ts';
import { fontFile, MARGIN, makeRoom, RULE, type Sheet, TEXT } from './sheet.ts';
import { type TextStyle, writeParagraph } from './text.ts';

const PADDING = 6;
const SIZE = 9;
const MAX_COLUMNS = 10;

export function writeTable(sheet: Sheet, table: HtmlElement, style: TextStyle): void {
  const { doc, colors } = sheet;
  const rows = findAll(table, 'tr')
    .map((row) => findAll(row, 'th', 'td'))
    .filter((cells) => cells.length > 0);
  const span = (value = '1', most = MAX_COLUMNS): number =>
    Math.min(Math.max(Number.parseInt(value, 10) || 1, 1), most);
  const columns = Math.max(
    0,
    ...rows.map((cells) => cells.reduce((sum, cell) => sum + span(cell.attributes.colspan), 0)),
  );
  const maxWidth = doc.page.width - 2 * MARGIN - style.indent;
  for (const caption of findAll(table, 'caption')) writeParagraph(sheet, [caption], { ...style, bold: true });
  if (columns === 0) return;

  // pdfkit cuts off a cell that is taller than a page, so a table that cannot fit is written as paragraphs.
  doc.font(fontFile({ bold: true })).fontSize(SIZE);
  const isTooTall = (cell: HtmlElement): boolean =>
    doc.heightOfString(plainText(cell), { width: maxWidth / columns - 2 * PADDING }) > doc.page.height - 3 * MARGIN;
  if (columns > MAX_COLUMNS || rows.flat().some(isTooTall)) {
    for (const cells of rows) writeParagraph(sheet, [cells.map((cell) => plainText(cell).trim()).join(' | ')], style);
    return;
  }

  makeRoom(doc, 60);
  doc.font(fontFile()).table({
    position: { x: MARGIN + style.indent, y: doc.y },
    maxWidth,
    columnStyles: Array.from({ length: columns }, () => maxWidth / columns),
    defaultStyle: { border: 0.5, borderColor: RULE, padding: PADDING },
    data: rows.map((cells, row) =>
      cells.map((cell) => ({
        text: plainText(cell).trim(),
        colSpan: span(cell.attributes.colspan),
        rowSpan: span(cell.attributes.rowspan, rows.length - row),
        font: { src: fontFile({ bold: cell.tag === 'th' }), size: SIZE },
        ...(cell.tag === 'th' ? { textColor: colors.brand, backgroundColor: colors.tint } : { textColor: TEXT }),
      })),
    ),
  });
  doc.y += 16;
}
