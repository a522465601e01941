import { COMPANY_COLUMNS, type CompanyField, companyFields } from '../../../api/company-columns.ts';
import type { SheetColumn } from '../../../api/contract/company-import.ts';
import { firstCharacters } from '../../platform/text/words.ts';
import { type Row, tidy, UnreadableList } from '../spreadsheets/index.ts';

const SHOWN_LENGTH = 80;

const keyOf = (heading: string): string =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const OWN_HEADINGS = new Map(
  companyFields.flatMap((field) => [field, COMPANY_COLUMNS[field].label].map((name) => [keyOf(name), field] as const)),
);
const OTHER_HEADINGS = new Map(
  companyFields.flatMap((field) => COMPANY_COLUMNS[field].also.map((name) => [keyOf(name), field] as const)),
);

export function fieldHeadedBy(heading: string): CompanyField | undefined {
  if (heading.length > SHOWN_LENGTH) return undefined;
  return OWN_HEADINGS.get(keyOf(heading)) ?? OTHER_HEADINGS.get(keyOf(heading));
}

export const shortened = (cell?: string): string => firstCharacters(tidy(cell?.slice(0, 1000)), SHOWN_LENGTH);

function letterOf(index: number): string {
  return (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

/** How well a heading names its field. Of "Name" and "Company", the second is the company's. */
function rankOf(heading: string): number {
  if (OWN_HEADINGS.has(keyOf(heading))) return 0;
  return keyOf(heading) === 'name' ? 2 : 1;
}

/** One for each cell of `header`. A field goes to one column only: the chosen one, or else the best headed. */
export function matchColumns(header: Row, body: Row[], choices: string[] = []): SheetColumn[] {
  const chosen = new Map(choices.map((choice) => choice.split(':') as [string, CompanyField | '']));
  const columns = header.cells.map((heading, index): SheetColumn => {
    const example = shortened(body.find(({ cells }) => tidy(cells[index]))?.cells[index]);
    return {
      letter: letterOf(index),
      heading: shortened(heading),
      example,
      field: chosen.get(letterOf(index)) || null,
    };
  });
  for (const { field, letter } of columns) {
    const first = field && columns.find((column) => column.field === field);
    if (first && first.letter !== letter) {
      throw new UnreadableList(
        `Columns ${first.letter} and ${letter} cannot both be “${COMPANY_COLUMNS[field].label}”.`,
      );
    }
  }
  const open = columns.filter(({ letter }) => !chosen.has(letter));
  for (const column of open.sort((a, b) => rankOf(a.heading) - rankOf(b.heading))) {
    const field = fieldHeadedBy(column.heading);
    if (field && !columns.some((other) => other.field === field)) column.field = field;
  }
  return columns;
}
