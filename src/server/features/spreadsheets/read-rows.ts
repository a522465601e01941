import Papa from 'papaparse';
import type { Encoding } from '../../../api/encodings.ts';
import { msg } from '../../../api/messages.ts';
import { t } from '../../platform/languages/current.ts';
import { unpackWorkbook } from './unpack.ts';
import { UnreadableList } from './unreadable.ts';

export interface Row {
  /** As a spreadsheet or an editor numbers it. */
  number: number;
  cells: string[];
}

/** What a file is read for. It settles the separator of a text, and the sheet of a workbook. */
export interface Sought {
  /** The refusal of a workbook in which several sheets hold it. It takes their `names`. */
  inSeveralSheets: string;
  isIn(cell: string): boolean;
  /** Matches a cell that has taken in the rows below it. */
  swallowed: RegExp;
  /** Reads a text that is no table, if this is one. */
  readPlain?(text: string): Row[] | undefined;
}

export interface Sheet {
  rows: Row[];
  /** Absent for a workbook, and for text that is plainly Unicode. */
  encoding?: Encoding;
}

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 100_000;

const OTHER_FORMATS: [RegExp, string][] = [
  [/^\xd0\xcf.\xe0/, msg('This is an old Excel file (.xls), or one with a password. Save it as .xlsx or CSV.')],
  [/^(\xef\xbb\xbf)?BEGIN:VCARD/i, msg('This is a vCard file. Export the contacts as CSV instead.')],
  [
    /^(%PDF|\x89PNG|\xff\xd8\xff|\{\\rtf)/,
    msg('This is a document or a picture, not a list. Use a CSV or .xlsx file.'),
  ],
];

/** The cells of a CSV, text or xlsx file, judged by its content. */
export async function readRows(bytes: Buffer, sought: Sought, chosen?: Encoding): Promise<Sheet> {
  const start = bytes.toString('latin1', 0, 16);
  const refusal = OTHER_FORMATS.find(([signature]) => signature.test(start));
  if (refusal) throw new UnreadableList(refusal[1]);
  if (/^PK[^ -~]{2}/.test(start)) return { rows: await sheetRows(bytes, sought) };
  // The decoder and the workbook reader are large, and only a worker needs them.
  const { decode } = await import('./decode.ts');
  const { text, encoding } = decode(bytes, chosen);
  const lines = text.replace(/\r\n?/g, '\n');
  return { rows: sought.readPlain?.(lines) ?? separatedRows(lines, sought), encoding };
}

const numbered = (table: string[][]): Row[] => table.map((cells, index) => ({ number: index + 1, cells }));
const countRows = (table: string[][], { isIn }: Sought): number => table.filter((cells) => cells.some(isIn)).length;

/** Picks the separator that isolates the most of what is sought. Title rows would mislead a count of separators. */
function separatedRows(text: string, sought: Sought): Row[] {
  const parse = (input: string, delimiter: string) => Papa.parse<string[]>(input, { delimiter, newline: '\n' });
  const trials = SEPARATORS.map((separator) => {
    const { data } = parse(text.slice(0, SAMPLE_LENGTH), separator);
    return { separator, found: countRows(data, sought), cells: data.flat().length };
  });
  const [best] = trials.sort((a, b) => b.found - a.found || b.cells - a.cells);
  const { data, errors } = parse(text, best?.separator ?? ',');

  // A stray quotation mark swallows the rows after it, which would silently drop them.
  const swallowing = errors.find(
    ({ type, row = 0 }) => type === 'Quotes' && data[row]?.some((cell) => sought.swallowed.test(cell)),
  );
  if (swallowing) {
    throw new UnreadableList(
      t('A quotation mark in row {row} is never closed. Remove it, or close it.', { row: (swallowing.row ?? 0) + 1 }),
    );
  }
  return numbered(data);
}

const textOf = (cell: unknown): string => (cell instanceof Date ? (cell.toJSON() ?? '') : String(cell ?? ''));

async function sheetRows(bytes: Buffer, sought: Sought): Promise<Row[]> {
  const { default: readWorkbook } = await import('read-excel-file/node');
  const sheets = await unpackWorkbook(bytes)
    .then((parts) => readWorkbook(parts))
    .catch((error: unknown) => {
      if (error instanceof UnreadableList) throw error;
      throw new UnreadableList(
        msg(
          'This is a zip archive or a damaged workbook. Unpack it and choose the list inside, or save it as .xlsx or CSV.',
        ),
      );
    });
  const all = sheets.map(({ sheet, data }) => ({ sheet, table: data.map((cells) => cells.map(textOf)) }));
  const tables = all.filter(({ table }) => countRows(table, sought) > 0);
  if (tables.length > 1) {
    const names = tables.map(({ sheet }) => `“${sheet}”`).join(', ');
    throw new UnreadableList(t(sought.inSeveralSheets, { names }), 'ambiguous_sheets');
  }
  return numbered((tables[0] ?? all.find(({ table }) => table.length > 0))?.table ?? []);
}
