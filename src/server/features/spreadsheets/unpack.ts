import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';
import { msg } from '../../../api/messages.ts';
import { MAX_SHEET_CELLS, MAX_UNPACKED_MB, MAX_WORKBOOK_PARTS, MEGABYTE } from '../../http/limits.ts';
import { UnreadableList } from './unreadable.ts';

const FILLED_CELL = / r="([A-Z]+)(\d+)"[^</>]{0,100}>/g;

/**
 * A workbook's XML, uncompressed. A few megabytes can unpack to gigabytes, outside the heap that the thread's limit
 * guards. Sizes are checked against what really comes out, and the spreadsheet reader gets only what was counted.
 */
export async function unpackWorkbook(bytes: Buffer): Promise<Readable> {
  const packed = await fromBufferPromise(bytes);
  const tooMuch = new UnreadableList(msg('This workbook holds too much to read. Save the list as CSV.'), 'too_big');
  if (packed.entryCount > MAX_WORKBOOK_PARTS) throw tooMuch;

  const unpacked = new ZipFile();
  let size = 0;
  for await (const entry of packed.eachEntry()) {
    if (!/\.(xml|rels)$/i.test(entry.fileName)) continue;
    size += entry.uncompressedSize;
    if (size > MAX_UNPACKED_MB * MEGABYTE) throw tooMuch;
    const xml = await buffer(await packed.openReadStreamPromise(entry));
    if (cellsSpanned(xml) > MAX_SHEET_CELLS) throw tooMuch;
    unpacked.addBuffer(xml, entry.fileName, { compress: false });
  }
  unpacked.end();
  return unpacked.outputStream as Readable;
}

/** The reader fills in every gap, so one value in a far corner costs as much as a full sheet. */
function cellsSpanned(xml: Buffer): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row] of xml.toString('latin1').matchAll(FILLED_CELL)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}
