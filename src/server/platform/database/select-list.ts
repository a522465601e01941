import { type Column, getTableName, type InferModelFromColumns, type SQL, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';

export interface SelectList<Columns extends Record<string, Column>> {
  /** What follows `select`. */
  sql: SQL;
  read(row: Record<string, unknown>): InferModelFromColumns<Columns>;
}

/**
 * A wide select list, written out once. Drizzle's builder does that again for each query, which for thirty columns
 * takes as long as the database does. Only for the few queries that most requests wait for.
 */
export function selectListOf<Columns extends Record<string, Column>>(columns: Columns): SelectList<Columns> {
  const fields = Object.entries(columns);
  const named = fields.map(
    ([field, { table, name }]) => `"${getTableName(table)}"."${toSnakeCase(name)}" as "${field}"`,
  );
  return {
    sql: sql.raw(named.join(', ')),
    read(row) {
      const values: Record<string, unknown> = {};
      for (const [field, column] of fields)
        values[field] = row[field] === null ? null : column.mapFromDriverValue(row[field]);
      return values as InferModelFromColumns<Columns>;
    },
  };
}
