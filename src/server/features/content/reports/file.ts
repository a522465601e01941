import { invalidField } from '../../../http/errors.ts';
import type { Upload } from '../../../http/uploads.ts';
import { companyFolder } from '../../../platform/files/stored-image.ts';
import { newId } from '../../../platform/ids.ts';
import type { Platform } from '../../../platform/platform.ts';
import { firstCharacters } from '../../../platform/text/words.ts';
import type { ItemHead, StoredPdf } from '../tables.ts';

/** Readers accept a little noise before a PDF's header, and padding or a signature after its end marker. */
const HEADER_WITHIN = 1024;
const END_WITHIN = 64 * 1024;
const MAX_NAME_LENGTH = 120;

/** Outside the image folders, so the public file route never serves it. */
export function pdfFolder(companyId: string, itemId: string): string {
  return `${companyFolder(companyId)}/reports/${itemId}`;
}

/** Stores an upload if its content is a whole PDF, whatever its name. */
export async function storePdf(
  { files }: Platform,
  report: Pick<ItemHead, 'id' | 'companyId'> & { slug?: string },
  { filename, bytes }: Upload,
  { id = newId(), field = 'file' }: { id?: string; field?: string } = {},
): Promise<StoredPdf> {
  const problem = whyNotPdf(bytes);
  if (problem) throw invalidField(field, problem);
  const path = `${pdfFolder(report.companyId, report.id)}/${id}.pdf`;
  await files.put(path, bytes);
  const stem = filename.replace(/\.pdf$/i, '').replace(/[\p{C}/\\]/gu, '');
  return {
    path,
    name: `${firstCharacters(stem.trim(), MAX_NAME_LENGTH) || (report.slug ?? 'report')}.pdf`,
    size: bytes.length,
  };
}

function whyNotPdf(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, HEADER_WITHIN);
  if (bytes.length === 0) return 'This file is empty.';
  if (['PK\x03\x04', '\xd0\xcf\x11\xe0'].some((signature) => start.startsWith(signature))) {
    return 'This is an Office document or a zip file, not a PDF. Save it as a PDF and upload that.';
  }
  if (!/%PDF-\d/.test(start)) return 'This file is not a PDF. Export or print it as a PDF and upload that.';
  if (!bytes.subarray(-END_WITHIN).includes('%%EOF')) return 'This PDF is cut short. Save or download it again.';
  return undefined;
}
