import pg from 'pg';
import type { Database } from '../database/database.ts';

export const quoted = pg.escapeIdentifier;

export interface Table {
  name: string;
  /** Without the generated ones, which the database fills itself. */
  columns: string[];
}

/** Tables that belong to an extension, as some hosts install, are not ours. */
const OUR_TABLES = `
  select oid, relname from pg_class c
  where relnamespace = 'public'::regnamespace and relkind in ('r', 'p') and not relispartition
    and not exists (select from pg_depend where objid = c.oid and deptype = 'e')`;

/** Asks the database, so that a new table is backed up without anyone remembering to add it. */
export async function listTables({ query }: Database): Promise<Table[]> {
  const { rows } = await query(`
    select relname::text as name, array_agg(attname::text order by attnum) as columns
    from (${OUR_TABLES}) t join pg_attribute on attrelid = t.oid
    where attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`);
  return rows;
}

/** Rows can then arrive in any order. Putting the keys back checks every one. Call it inside a transaction. */
export async function withoutForeignKeys({ query }: Database, work: () => Promise<void>): Promise<void> {
  const { rows: keys } = await query(`
    select format('alter table %I drop constraint %I', relname, conname) as remove,
      format('alter table %I add constraint %I %s', relname, conname, pg_get_constraintdef(k.oid)) as restore
    from (${OUR_TABLES}) t join pg_constraint k on conrelid = t.oid where contype = 'f'`);
  await query(keys.map(({ remove }) => remove).join(';'));
  await work();
  await query(keys.map(({ restore }) => restore).join(';'));
}

/** Moves the counter of every self-numbering column past the rows that were loaded. */
export async function advanceSequences({ query }: Database): Promise<void> {
  const { rows } = await query(`
    select format('select setval(%L, max(%I)) from %I', counter, attname, relname) as statement
    from (${OUR_TABLES}) t join pg_attribute on attrelid = t.oid and attnum > 0 and not attisdropped,
      pg_get_serial_sequence(t.oid::regclass::text, attname) counter
    where counter is not null`);
  for (const { statement } of rows) await query(statement);
}
