import { isUtf8 } from 'node:buffer';
import { detect } from 'chardet';
import { UnreadableList } from './unreadable.ts';

const SAMPLE_BYTES = 1_000_000;

export function decode(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  try {
    // Unless it streams, Node reads windows-1252 as Latin-1, which has no ’, Š or €.
    return new TextDecoder(encoding).decode(bytes, { stream: true });
  } catch {
    throw new UnreadableList(`This file’s encoding (${encoding}) cannot be read. Save it as CSV UTF-8.`);
  }
}

function encodingOf(bytes: Buffer): string {
  const sample = bytes.toString('latin1', 0, SAMPLE_BYTES);
  if (/^(\xff\xfe|([^\0]\0){4})/.test(sample)) return 'utf-16le';
  if (/^(\xfe\xff|(\0[^\0]){4})/.test(sample)) return 'utf-16be';
  if (isUtf8(bytes)) return 'utf-8';
  // Excel's "CSV (Macintosh)".
  if (sample.includes('\r') && !sample.includes('\n')) return 'macintosh';
  // Addresses make any list look English, so names in another script are judged without them.
  const foreign = sample.match(/[\x80-\xff]{4}[^,;\t|"\r\n]*/g)?.join(' ') ?? '';
  const isOtherScript = foreign.length > sample.replace(/[^\x80-\xff]/g, '').length / 2;
  return detect(Buffer.from(isOtherScript ? ` ${foreign} ` : sample, 'latin1')) ?? 'windows-1252';
}
