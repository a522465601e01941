import { msg, type Translate } from './messages.ts';

/** The encodings that a user can choose for an imported file, with the languages that use each. */
const ENCODINGS = {
  'windows-1252': msg('Western European'),
  'windows-1250': msg('Central European'),
  'windows-1257': msg('Baltic'),
  'windows-1254': msg('Turkish'),
  'windows-1253': msg('Greek'),
  'windows-1251': msg('Cyrillic'),
  'windows-1255': msg('Hebrew'),
  'windows-1256': msg('Arabic'),
  'windows-1258': msg('Vietnamese'),
  cp874: msg('Thai'),
  cp932: msg('Japanese'),
  'euc-jp': msg('Japanese, Unix'),
  cp949: msg('Korean'),
  gb18030: msg('Simplified Chinese'),
  big5: msg('Traditional Chinese'),
  macintosh: msg('Western European, Mac'),
  cp850: msg('Western European, MS-DOS'),
  'iso-8859-2': msg('Central European, Unix'),
  'koi8-r': msg('Cyrillic, Unix'),
  'utf-8': msg('Unicode'),
} as const;

export type Encoding = keyof typeof ENCODINGS;

export const encodings = Object.keys(ENCODINGS) as Encoding[];

export function encodingOptions(t: Translate): { value: Encoding; label: string }[] {
  return encodings.map((value) => ({ value, label: `${t(ENCODINGS[value])} (${value})` }));
}
