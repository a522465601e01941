import { z } from 'zod';
import { COMPANY_COLUMNS } from '../../../api/company-columns.ts';
import type { CompanyImport, SheetChoices, SheetColumn } from '../../../api/contract/company-import.ts';
import { timeZone } from '../../../api/contract/fields.ts';
import { newCompanyName, profile } from '../../../api/contract/onboarding.ts';
import { currency } from '../../../api/contract/settings.ts';
import { MAX_COMPANY_COLUMNS, MAX_IMPORTED_COMPANIES } from '../../http/limits.ts';
import { findLanguage } from '../../platform/languages/catalogues.ts';
import { type Row, readRows, type Sought, tidy, UnreadableList } from '../spreadsheets/index.ts';
import { fieldHeadedBy, matchColumns, shortened } from './columns.ts';

/** How far down the headings are looked for. */
const TITLE_ROWS = 20;
const ZONES = new Map([...Intl.supportedValuesOf('timeZone'), 'UTC'].map((zone) => [zone.toLowerCase(), zone]));

/** Abbreviations are refused, though some are valid: EST has no summer time, and BST is in Bangladesh. */
const zoneOfPlace = z
  .string()
  .overwrite((typed) => typed.replaceAll(' ', '_'))
  .overwrite((name) => ZONES.get(name.toLowerCase()) ?? name)
  .refine((name) => name === 'UTC' || name.includes('/'), 'Enter a time zone such as America/New_York.')
  .pipe(timeZone);

const answers = profile.extend({
  company_name: newCompanyName,
  time_zone: zoneOfPlace.optional(),
  language: z.string().refine(findLanguage, 'Enter a language that Settings offers, such as Spanish or es.').optional(),
  currency: currency.optional(),
});

export interface ReadRow {
  row: number;
  name: string;
  /** Absent if the row has problems. */
  answers?: z.output<typeof answers>;
  problems: string[];
}

export interface ReadCompanies extends Pick<CompanyImport, 'encoding' | 'columns'> {
  rows: ReadRow[];
}

const HEADINGS: Sought = {
  inSeveralSheets: 'Several sheets hold companies: {names}. Save the one you want as a file of its own.',
  isIn: (cell) => fieldHeadedBy(cell) === 'company_name',
  swallowed: /\n./,
};

/** Without the empty cells that a spreadsheet leaves at the end of a row. */
const trimmed = ({ number, cells }: Row): Row => ({
  number,
  cells: cells.slice(0, cells.findLastIndex((cell) => tidy(cell)) + 1),
});

/** The row with the most known headings. Where none is known, the first that is as wide as the rest. */
function headerOf(rows: Row[]): Row | undefined {
  const top = rows.slice(0, TITLE_ROWS);
  const known = top.map(({ cells }) => new Set(cells.flatMap((cell) => fieldHeadedBy(cell) ?? [])).size);
  if (known.some(Boolean)) return top[known.indexOf(Math.max(...known))];
  return top.find(({ cells }) => cells.length > 1) ?? top[0];
}

export async function readCompanies(bytes: Buffer, choices: SheetChoices = {}): Promise<ReadCompanies> {
  const sheet = await readRows(bytes, HEADINGS, choices.encoding);
  const filled = sheet.rows.map(trimmed).filter(({ cells }) => cells.length > 0);
  const header = headerOf(filled);
  const isHeading = ({ cells }: Row): boolean => cells.join() === header?.cells.join();
  const body = filled.filter((row) => header && row.number > header.number && !isHeading(row));
  if (!header || body.length === 0) {
    throw new UnreadableList('This file has no companies. It needs a row of headings, and a row for each company.');
  }
  if (body.length > MAX_IMPORTED_COMPANIES) {
    throw new UnreadableList(`This file has more than ${MAX_IMPORTED_COMPANIES} companies. Split it.`, 'too_big');
  }
  if (header.cells.length > MAX_COMPANY_COLUMNS) {
    throw new UnreadableList(`This file has more than ${MAX_COMPANY_COLUMNS} columns. Remove some.`, 'too_big');
  }
  const columns = matchColumns(header, body, choices.column);
  const hasNames = columns.some(({ field }) => field === 'company_name');
  return { encoding: sheet.encoding ?? null, columns, rows: hasNames ? body.map((row) => readRow(row, columns)) : [] };
}

function readRow({ number: row, cells }: Row, columns: SheetColumn[]): ReadRow {
  const typed = Object.fromEntries(
    columns.flatMap(({ field }, index) => {
      // Line breaks separate the entries of a list, and the paragraphs of a text.
      const value = (cells[index] ?? '').split('\n').map(tidy).join('\n').trim();
      return field && value ? [[field, value]] : [];
    }),
  );
  const name = newCompanyName.safeParse(typed.company_name).data ?? shortened(typed.company_name);
  const refused = (...problems: string[]): ReadRow => ({ row, name, problems });
  if (cells.length > columns.length) {
    return refused('The row has more cells than there are headings. Look for a stray separator or a missing heading.');
  }
  // A rule such as ----- names nobody.
  if (!/[\p{L}\p{N}]/u.test(name)) return refused('The row has no company name.');
  if (/^(grand |sub)?totals?:?$/i.test(name)) return refused('This looks like a row of totals.');

  const { data, error } = answers.safeParse(typed);
  if (data) return { row, name, answers: data, problems: [] };
  const problems = columns.flatMap(({ field }) => {
    const issue = error.issues.find(({ path }) => path[0] === field);
    if (!field || !issue) return [];
    const advice = issue.code === 'too_big' ? 'This is too long.' : issue.message;
    return `${COMPANY_COLUMNS[field].label} “${shortened(typed[field])}”: ${advice}`;
  });
  return refused(...problems);
}
