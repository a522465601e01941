import { buffer } from 'node:stream/consumers';
import { eq } from 'drizzle-orm';
import type { DownloadFile } from '../../../http/downloads.ts';
import { notFound } from '../../../http/errors.ts';
import { companyFolder, PUBLIC_IMAGE_PATH } from '../../../platform/files/stored-image.ts';
import { inLanguage } from '../../../platform/languages/current.ts';
import { spellOut } from '../../../platform/languages/dates.ts';
import { keptPdf } from '../../../platform/pdf/kept-pdf.ts';
import { asPicture } from '../../../platform/pdf/pictures.ts';
import type { Picture } from '../../../platform/pdf/sheet.ts';
import type * as PdfWorker from '../../../platform/pdf/worker.ts';
import type { Platform } from '../../../platform/platform.ts';
import { inThread } from '../../../platform/threads.ts';
import { type Company, itemUrl, websiteOf } from '../../companies/index.ts';
import { withText } from '../bodies/with-text.ts';
import { type ItemRow, items } from '../tables.ts';
import { pdfFolder } from './file.ts';

const inPdfThread = inThread<typeof PdfWorker>('pdf', 'pdf-worker');

/** A report's PDF: the uploaded one, or else its body set in the company's colours. */
export async function reportPdf(
  platform: Platform,
  company: Company,
  report: ItemRow,
): Promise<Required<DownloadFile>> {
  if (report.file) {
    const stored = await platform.files.get(report.file.path);
    if (!stored) throw notFound('The report’s file was');
    return { ...stored, type: 'application/pdf', filename: report.file.name };
  }

  const date = report.startsAt ?? report.publishedOn ?? report.updatedAt;
  const source: PdfWorker.PdfSource = {
    title: report.title,
    summary: report.description,
    author: company.name,
    date: inLanguage(company.language, () => spellOut(date, company.timeZone, 'day')),
    brandColors: company.profile.brand_colors ?? [],
    html: (report.image ? `<img src="/files/${report.image.folder}/card.jpg">` : '') + report.content,
    site: websiteOf(company),
    url: itemUrl(platform, company, report.slug),
    note: company.disclaimer,
  };
  const kept = await keptPdf(platform, {
    folder: `${pdfFolder(company.id, report.id)}/kept`,
    source: { ...source, language: company.language },
    async set(signal) {
      const pictures = await ownPictures(platform, company, source.html);
      return inLanguage(company.language, () => inPdfThread('renderPdf', { ...source, pictures }, signal));
    },
    exists: async () => (await platform.db.$count(items, eq(items.id, report.id))) > 0,
  });
  return { ...kept, type: 'application/pdf', filename: `${report.slug}.pdf` };
}

/** Only the company's stored images are read: making a PDF never calls out to an address in a body. */
async function ownPictures({ files }: Platform, company: Company, html: string): Promise<Map<string, Picture>> {
  const pictures = new Map<string, Picture>();
  const addresses = new Set(await withText('imageSources', html));
  for (const path of [...addresses].flatMap((address) => /^\/files\/(.*)/.exec(address)?.[1] ?? [])) {
    const isOwn = PUBLIC_IMAGE_PATH.test(path) && path.startsWith(`${companyFolder(company.id)}/`);
    const file = isOwn && (await files.get(path));
    if (file) pictures.set(`/files/${path}`, await asPicture(await buffer(file.stream)));
  }
  return pictures;
}
