import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';
import { MAX_UNPACKED_MB, MAX_WORKBOOK_PARTS, MEGABYTE } from '../../../http/limits.ts';
import { UnreadableList } from './unreadable.ts';

/**
 * A workbook's XML, uncompressed. A few megabytes can unpack to gigabytes, outside the heap that the thread's limit
 * guards. Sizes are checked against what really comes out, and the spreadsheet reader gets only what was counted.
 */
export async function unpackWorkbook(bytes: Buffer): Promise<Readable> {
  const packed = await fromBufferPromise(bytes);
  const tooMuch = new UnreadableList('This workbook holds too much to read. Save the list as CSV.', 'too_big');
  if (packed.entryCount > MAX_WORKBOOK_PARTS) throw tooMuch;

  const unpacked = new ZipFile();
  let size = 0;
  for await (const entry of packed.eachEntry()) {
    if (!/\.(xml|rels)$/i.test(entry.fileName)) continue;
    size += entry.uncompressedSize;
    if (size > MAX_UNPACKED_MB * MEGABYTE) throw tooMuch;
    unpacked.addBuffer(await buffer(await packed.openReadStreamPromise(entry)), entry.fileName, { compress: false });
  }
  unpacked.end();
  return unpacked.outputStream as Readable;
}
