import { type Row, tidy } from '../../spreadsheets/index.ts';

/** The words of our own export in one language, each with its English. */
export interface ExportWords {
  headings: Map<string, string>;
  statuses: Map<string, string>;
}

/** Puts a translated export's headings and statuses back into English, so that none of its opt-outs is missed. */
export function asEnglishExport(rows: Row[], exports: ExportWords[]): Row[] {
  const [header, ...body] = rows;
  if (!header) return rows;
  for (const { headings, statuses } of exports) {
    const english = header.cells.map((cell) => headings.get(tidy(cell)) ?? cell);
    const at = english.indexOf('Status');
    const statusIn = ({ cells }: Row): string | undefined => statuses.get(tidy(cells[at]).toLowerCase());
    if (!body.some(statusIn)) continue;
    const putBack = (row: Row): Row => ({
      ...row,
      cells: row.cells.map((cell, index) => (index === at && statusIn(row)) || cell),
    });
    return [{ ...header, cells: english }, ...body.map(putBack)];
  }
  return rows;
}
