import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { writeBlocks } from './blocks.ts';
import { findAll, type HtmlElement, parseHtml } from './html-tree.ts';
import { colorsOf, fontFile, MARGIN, MUTED, type Picture, type Sheet } from './sheet.ts';
import { BODY, writeParagraph } from './text.ts';

const LOGO = { width: 76, height: 56 };

export interface Masthead {
  title: string;
  author: string;
  date: string;
  brandColors: readonly string[];
  /** Any image format. */
  logo?: Buffer;
}

export interface PdfSource extends Masthead {
  summary: string;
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
  return renderPages(source, (blank) => {
    const sheet = { ...blank, pictures };
    writeParagraph(sheet, [source.summary], { ...BODY, size: 13, color: MUTED, gap: 16 });
    writeBlocks(sheet, body, BODY);
    sheet.doc.y += 12;
    writeParagraph(sheet, [source.note], { ...BODY, size: 8.5, color: MUTED });
  });
}

/** Branded pages, with whatever `write` puts between the masthead and the footers. */
export async function renderPages(source: Masthead, write: (sheet: Sheet) => void): Promise<Buffer> {
  const logo = source.logo && (await sharp(source.logo).resize(320, 160, { fit: 'inside' }).png().toBuffer());
  // Slow to load, and most processes never need it.
  const { default: PDFDocument } = await import('pdfkit');
  const doc = new PDFDocument({
    size: 'LETTER',
    margin: MARGIN,
    font: fontFile(),
    bufferPages: true,
    displayTitle: true,
    info: { Title: source.title, Author: source.author, Creator: 'Tributary' },
  });
  const sheet = { doc, colors: colorsOf(source.brandColors), pictures: new Map() };

  writeMasthead(sheet, { ...source, logo });
  write(sheet);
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

function writeMasthead({ doc, colors }: Sheet, { title, author, date, logo }: Masthead): void {
  const options = { width: doc.page.width - 2 * MARGIN - (logo ? LOGO.width + 16 : 0) };
  const byline = `${author}  ·  ${date}`;
  const titleTop = MARGIN + doc.fontSize(10.5).heightOfString(byline, options) + 12;
  doc.font(fontFile({ bold: true })).fontSize(26);
  const bottom = titleTop + doc.heightOfString(title, options) + 36;

  doc.rect(0, 0, doc.page.width, bottom).fill(colors.brand);
  doc.rect(0, bottom, doc.page.width, 5).fill(colors.accent);
  doc.fillColor('white').text(title, MARGIN, titleTop, options);
  doc.font(fontFile()).fontSize(10.5).text(byline, MARGIN, MARGIN, options);
  if (logo) {
    const left = doc.page.width - MARGIN - LOGO.width;
    doc.roundedRect(left, MARGIN, LOGO.width, LOGO.height, 6).fill('white');
    doc.image(logo, left + 6, MARGIN + 6, {
      fit: [LOGO.width - 12, LOGO.height - 12],
      align: 'center',
      valign: 'center',
    });
  }
  doc.y = bottom + 34;
}

function writeFooters({ doc }: Sheet, { author }: Masthead): void {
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
