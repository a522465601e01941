import { type Column, type GetColumnData, type SQL, sql } from 'drizzle-orm';
import { customType, text, timestamp } from 'drizzle-orm/pg-core';
import pg from 'pg';
import { newId } from '../ids.ts';

// Return types are inferred: Drizzle reads a table's row type from them.
export const idColumn = () => text().primaryKey().$defaultFn(newId);

/** Has no default: times come from the injected clock, never from the database's. */
export const instant = () => timestamp({ withTimezone: true, precision: 3 });

export const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });

/** For a column with a few fixed values. They are written out: a reused plan would rebuild a list of parameters for each row. */
export function isOneOf<Fixed extends Column>(column: Fixed, values: GetColumnData<Fixed, 'raw'>[]): SQL {
  // As one piece, since drizzle takes long over each.
  const list = values.map((value) => pg.escapeLiteral(String(value))).join(', ');
  return list ? sql`${column} in (${sql.raw(list)})` : sql`false`;
}
