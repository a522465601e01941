import { csvStream } from '../../../http/downloads.ts';
import type { Entry } from './zip.ts';

type Cell = string | number | boolean | Date | null;

export const ROWS_AT_ONCE = 1000;

/** A CSV file. `columns` gives each heading its field, and no other field of a row is written. */
export function sheet<Field extends string>(
  path: string,
  batches: AsyncIterable<Record<NoInfer<Field>, Cell>[]>,
  columns: Record<string, Field>,
): Entry {
  const fields = Object.values(columns);
  async function* cells(): AsyncGenerator<string[][]> {
    for await (const rows of batches) yield rows.map((row) => fields.map((field) => textOf(row[field])));
  }
  return { path, content: csvStream(Object.keys(columns), cells()) };
}

function textOf(cell: Cell): string {
  if (typeof cell === 'boolean') return cell ? 'Yes' : 'No';
  return cell instanceof Date ? cell.toISOString() : String(cell ?? '');
}
