import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { t } from '../languages/current.ts';
import { chooserFor, GAP_MARK, interFor, missingFrom } from './fonts.ts';
import { isMostlyRightToLeft } from './lines.ts';
import { colorsOf, leftEdge, MARGIN, MUTED, type Sheet } from './sheet.ts';
import { BODY, writeParagraph } from './text.ts';
import { textBox } from './text-box.ts';

const LOGO = { narrowest: 76, widest: 150, height: 56, padding: 6 };
/** Beside a wider tile the title is set smaller, so that a short one keeps to one line. */
const WIDE_TILE = 100;
const LONG_TITLE = 100;
const LETTER_REGIONS = /^(US|CA|MX)$/;

export interface Masthead {
  title: string;
  author: string;
  date: string;
  brandColors: readonly string[];
  /** A PNG. */
  logo?: Uint8Array;
}

export interface Contents {
  /** All that people wrote in it, which decides on fonts and direction. */
  text: string;
  /** For pages whose own wording is English, whatever that text is. */
  isLeftToRight?: boolean;
  write(sheet: Sheet): void;
}

/** Branded pages, with the contents between the masthead and the footers. It takes seconds: call it in a worker. */
export function renderPages(masthead: Masthead, { text, isLeftToRight, write }: Contents): Promise<Buffer> {
  const doc = new PDFDocument({
    size: LETTER_REGIONS.test(new Intl.Locale(t.language).maximize().region ?? '') ? 'LETTER' : 'A4',
    lang: t.language,
    margin: MARGIN,
    font: interFor().file,
    bufferPages: true,
    displayTitle: true,
    info: { Title: masthead.title, Author: masthead.author, Creator: masthead.author },
  });
  const everything = [masthead.title, masthead.author, text].join('\n');
  const sheet: Sheet = {
    doc,
    colors: colorsOf(masthead.brandColors),
    pictures: new Map(),
    faceFor: chooserFor(everything + masthead.date),
    isRightToLeft: !isLeftToRight && isMostlyRightToLeft(everything),
  };

  writeMasthead(sheet, masthead);
  write(sheet);
  if (missingFrom(everything).length > 0) {
    const note = t('{mark} stands for text that this PDF has no font for.', { mark: GAP_MARK });
    writeParagraph(sheet, [note], { ...BODY, size: 8.5, color: MUTED });
  }
  writeFooters(sheet, masthead);
  doc.end();
  return buffer(doc);
}

/** The tile grows with a wide logo, whose lettering would otherwise be too small to read. */
function tileWidthFor(png: Buffer): number {
  // A PNG's header holds its width and then its height.
  const ratio = png.readUInt32BE(16) / png.readUInt32BE(20);
  const wanted = (LOGO.height - 2 * LOGO.padding) * ratio + 2 * LOGO.padding;
  return Math.min(Math.max(wanted, LOGO.narrowest), LOGO.widest);
}

function writeMasthead(sheet: Sheet, { title, author, date, logo }: Masthead): void {
  const { doc, colors } = sheet;
  const png = logo && Buffer.from(logo);
  const tileWidth = png ? tileWidthFor(png) : 0;
  const width = doc.page.width - 2 * MARGIN - (png ? tileWidth + 16 : 0);
  // The isolates keep a name that runs from right to left from reordering the date.
  const byline = textBox(sheet, `\u2068${author}\u2069  ·  ${date}`, { size: 10.5, color: 'white' }, width);
  const largest = tileWidth > WIDE_TILE ? 22 : 26;
  const heading = textBox(
    sheet,
    title,
    { size: title.length > LONG_TITLE ? 18 : largest, color: 'white', bold: true },
    width,
  );
  const titleTop = MARGIN + byline.height + 12;
  const bottom = titleTop + heading.height + 36;

  doc.rect(0, 0, doc.page.width, bottom).fill(colors.brand);
  doc.rect(0, bottom, doc.page.width, 5).fill(colors.accent);
  const side = sheet.isRightToLeft ? 'right' : 'left';
  byline.draw(leftEdge(sheet, 0, width), MARGIN, side);
  heading.draw(leftEdge(sheet, 0, width), titleTop, side);
  if (png) {
    const left = leftEdge(sheet, width + 16, tileWidth);
    doc.roundedRect(left, MARGIN, tileWidth, LOGO.height, 6).fill('white');
    doc.image(png, left + LOGO.padding, MARGIN + LOGO.padding, {
      fit: [tileWidth - 2 * LOGO.padding, LOGO.height - 2 * LOGO.padding],
      align: 'center',
      valign: 'center',
    });
  }
  doc.y = bottom + 34;
}

function writeFooters(sheet: Sheet, { author }: Masthead): void {
  const { doc } = sheet;
  const { count } = doc.bufferedPageRange();
  const [look, width] = [{ size: 8, color: MUTED }, doc.page.width - 2 * MARGIN];
  const name = textBox(sheet, author, look, width - 60);
  for (let index = 0; index < count; index += 1) {
    doc.switchToPage(index);
    const top = doc.page.height - MARGIN + 22;
    name.draw(MARGIN, top, 'left');
    textBox(sheet, `${index + 1} / ${count}`, look, width).draw(MARGIN, top, 'right');
  }
}
