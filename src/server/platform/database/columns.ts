import { type Column, type GetColumnData, inArray, type SQL } from 'drizzle-orm';
import { customType, text, timestamp } from 'drizzle-orm/pg-core';
import { newId } from '../ids.ts';

// Return types are inferred: Drizzle reads a table's row type from them.
export const idColumn = () => text().primaryKey().$defaultFn(newId);

/** Has no default: times come from the injected clock, never from the database's. */
export const instant = () => timestamp({ withTimezone: true, precision: 3 });

export const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });

/** For a column with a few fixed values. They are written out: a reused plan would rebuild a list of parameters for each row. */
export function isOneOf<Fixed extends Column>(column: Fixed, values: GetColumnData<Fixed, 'raw'>[]): SQL {
  return inArray(column, values).inlineParams();
}
