import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';

/** Enough for a request to make all of its queries, in milliseconds. */
const PAUSE = 20;

/** Autovacuum's own rule of thumb: 50 rows and a tenth of the table. */
const CHANGED_TABLES = `
  select relid::regclass::text as name from pg_stat_all_tables
  where schemaname <> 'pg_toast' and greatest(n_dead_tup, n_mod_since_analyze) > 50 + n_live_tup / 10`;

/** PGlite runs no background processes: without this, tables and the write-ahead log grow for ever. */
export async function runUpkeep(pool: pg.Pool): Promise<void> {
  if (pool.ending) return;
  await pool.query('select pg_stat_force_next_flush()');
  if (pool.ending) return;
  const { rows } = await pool.query<{ name: string }>(CHANGED_TABLES);
  // One table at a time, so that requests get the connection in between.
  for (const statement of [...rows.map(({ name }) => `vacuum (analyze) ${name}`), 'checkpoint']) {
    if (pool.ending) return;
    await pool.query(statement);
    await sleep(PAUSE);
  }
}

const LOG_IS_LONG = `select pg_current_wal_lsn() - redo_lsn > pg_size_bytes('16 MB') as "isLong" from pg_control_checkpoint()`;

/** A checkpoint holds up every request while it flushes, which after a minute of importing would take a second. */
export async function keepLogShort(pool: pg.Pool): Promise<void> {
  if (pool.ending) return;
  const { rows } = await pool.query<{ isLong: boolean }>(LOG_IS_LONG);
  if (rows[0]?.isLong && !pool.ending) await pool.query('checkpoint');
}
