import pg from 'pg';
import type { Logger } from 'pino';
import { SECOND } from '../clock.ts';
import type { Settings } from '../settings.ts';
import { errorCode, StartupError } from '../startup-error.ts';
import { openEmbedded } from './embedded/engine.ts';

export interface Engine {
  kind: 'embedded' | 'postgres';
  pool: pg.Pool;
  close(): Promise<void>;
}

export function openEngine({ DATABASE_URL, DATA_DIR }: Settings, log: Logger): Promise<Engine> {
  return DATABASE_URL ? openPostgres(DATABASE_URL, log) : openEmbedded(DATA_DIR, log);
}

async function openPostgres(connectionString: string, log: Logger): Promise<Engine> {
  const pool = new pg.Pool({
    connectionString,
    max: 10,
    connectionTimeoutMillis: 10 * SECOND,
    // As in the embedded engine. Other zones write old dates with offsets such as +00:09:21, which `Date` cannot read.
    onConnect: (client) => client.query(`set time zone 'UTC'`),
  });
  // A dropped connection also fails the query that is using it; without listeners it would end the process.
  pool.on('connect', (client) => client.on('error', () => {}));
  pool.on('error', (error) => log.warn(error, 'An idle database connection was lost'));
  try {
    const { rows } = await pool.query<{ server_version_num: string }>('show server_version_num');
    if (Number(rows[0]?.server_version_num) < 150_000) throw new Error('PostgreSQL 15 or newer is needed');
  } catch (error) {
    await pool.end();
    const reason = (error instanceof Error && error.message) || errorCode(error);
    throw new StartupError(`The database at DATABASE_URL cannot be used (${reason}).`);
  }
  return { kind: 'postgres', pool, close: () => pool.end() };
}
