import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import sharp from 'sharp';
import { writeBlocks } from './blocks.ts';
import { findAll, type HtmlElement, parseHtml } from './html-tree.ts';
import { colorsOf, fontFile, MARGIN, MUTED, type Picture, type Sheet } from './sheet.ts';
import { BODY, writeParagraph } from './text.ts';

export interface PdfSource {
  title: string;
  summary: string;
  author: string;
  date: string;
  brandColors: readonly string[];
  /** Sanitised HTML. */
  html: string;
  /** Small print at the end. */
  note: string;
  /** An image that this cannot supply is written as a link. */
  readImage(address: string): Promise<Buffer | undefined>;
}

export async function renderPdf(source: PdfSource): Promise<Buffer> {
  const body = parseHtml(source.html);
  const pictures = await readPictures(body, source);
  const doc = new PDFDocument({
    size: 'LETTER',
    margin: MARGIN,
    font: fontFile(),
    bufferPages: true,
    displayTitle: true,
    info: { Title: source.title, Author: source.author, Creator: 'Tributary' },
  });
  const sheet = { doc, colors: colorsOf(source.brandColors), pictures };

  writeMasthead(sheet, source);
  writeParagraph(sheet, [source.summary], { ...BODY, size: 13, color: MUTED, gap: 16 });
  writeBlocks(sheet, body, BODY);
  doc.y += 12;
  writeParagraph(sheet, [source.note], { ...BODY, size: 8.5, color: MUTED });
  writeFooters(sheet, source);
  doc.end();
  return buffer(doc);
}

/** PDF has no WebP, so each image becomes a JPEG. */
async function readPictures(body: HtmlElement, { readImage }: PdfSource): Promise<Map<string, Picture>> {
  const pictures = new Map<string, Picture>();
  for (const address of new Set(findAll(body, 'img').map(({ attributes }) => attributes.src ?? ''))) {
    const bytes = await readImage(address);
    if (!bytes) continue;
    const { data, info } = await sharp(bytes)
      .flatten({ background: 'white' })
      .jpeg({ quality: 85 })
      .toBuffer({ resolveWithObject: true });
    pictures.set(address, { jpeg: data, width: info.width, height: info.height });
  }
  return pictures;
}

function writeMasthead({ doc, colors }: Sheet, { title, author, date }: PdfSource): void {
  const options = { width: doc.page.width - 2 * MARGIN };
  const byline = `${author}  ·  ${date}`;
  const titleTop = MARGIN + doc.fontSize(10.5).heightOfString(byline, options) + 12;
  doc.font(fontFile({ bold: true })).fontSize(26);
  const bottom = titleTop + doc.heightOfString(title, options) + 36;

  doc.rect(0, 0, doc.page.width, bottom).fill(colors.brand);
  doc.rect(0, bottom, doc.page.width, 5).fill(colors.accent);
  doc.fillColor('white').text(title, MARGIN, titleTop, options);
  doc.font(fontFile()).fontSize(10.5).text(byline, MARGIN, MARGIN, options);
  doc.y = bottom + 34;
}

function writeFooters({ doc }: Sheet, { author }: PdfSource): void {
  const { count } = doc.bufferedPageRange();
  for (let index = 0; index < count; index += 1) {
    doc.switchToPage(index);
    const top = doc.page.height - MARGIN + 22;
    // With a height, text below the margin does not start a new page.
    const line = { width: doc.page.width - 2 * MARGIN, height: 12, ellipsis: true };
    doc.font(fontFile()).fontSize(8).fillColor(MUTED);
    doc.text(author, MARGIN, top, { ...line, width: line.width - 60 });
    doc.text(`${index + 1} / ${count}`, MARGIN, top, { ...line, align: 'right' });
  }
}
