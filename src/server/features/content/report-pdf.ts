import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { DateTime } from 'luxon';
import { notFound } from '../../http/errors.ts';
import type { StoredFile } from '../../platform/files/file-store.ts';
import { companyFolder, PUBLIC_IMAGE_PATH } from '../../platform/files/stored-image.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Company } from '../companies/tables.ts';
import type { ItemRow } from './tables.ts';

export interface ReportPdf extends StoredFile {
  filename: string;
}

/** A report's PDF: the uploaded one, or else its body set in the company's colours. */
export async function reportPdf(platform: Platform, company: Company, report: ItemRow): Promise<ReportPdf> {
  if (report.file) {
    const stored = await platform.files.get(report.file.path);
    if (!stored) throw notFound('The report’s file was');
    return { ...stored, filename: report.file.name };
  }

  // Loaded on first use, since the PDF library would slow every start.
  const { renderPdf } = await import('../../platform/pdf/render-pdf.ts');
  const date = report.startsAt ?? report.publishedOn ?? report.updatedAt;
  const bytes = await renderPdf({
    title: report.title,
    summary: report.description,
    author: company.name,
    date: DateTime.fromJSDate(date, { zone: company.timeZone }).setLocale('en').toFormat('DDD'),
    brandColors: company.profile.brand_colors ?? [],
    html: (report.image ? `<img src="/files/${report.image.folder}/card.jpg">` : '') + report.content,
    note: company.disclaimer,
    readImage: (address) => ownImage(platform, company, address),
  });
  return { filename: `${report.slug}.pdf`, size: bytes.length, stream: Readable.from(bytes) };
}

/** Only the company's stored images are read: making a PDF never calls out to an address in a body. */
async function ownImage({ files }: Platform, company: Company, address: string): Promise<Buffer | undefined> {
  const path = address.replace(/^\/files\//, '');
  const isOwn = PUBLIC_IMAGE_PATH.test(path) && path.startsWith(`${companyFolder(company.id)}/`);
  const file = isOwn ? await files.get(path) : undefined;
  return file && buffer(file.stream);
}
