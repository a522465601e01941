import pg from 'pg';
import type { Logger } from 'pino';
import { SECOND } from '../clock.ts';
import type { Settings } from '../settings.ts';
import { errorCode, StartupError } from '../startup-error.ts';
import { openEmbedded } from './embedded/engine.ts';

export interface Engine {
  kind: 'embedded' | 'postgres';
  pool: pg.Pool;
  /** How long a query may take. The embedded engine cannot go missing, or be interrupted. */
  timeout?: number;
  close(): Promise<void>;
}

const SESSION_SETTINGS = [
  // As in the embedded engine. Other zones write old dates with offsets such as +00:09:21, which `Date` cannot read.
  `time zone 'UTC'`,
  // A node that loses power says no goodbye. Its locks go after half a minute, not the system's two hours.
  'tcp_keepalives_idle = 15',
  'tcp_keepalives_interval = 5',
  'tcp_keepalives_count = 3',
  `tcp_user_timeout = '30s'`,
]
  .map((setting) => `set ${setting};`)
  .join(' ');

const SERVER_FACTS = `select current_setting('server_version_num')::int as version, current_setting('server_encoding') as encoding`;

export async function openEngine(settings: Settings, log: Logger): Promise<Engine> {
  const engine = await (settings.DATABASE_URL ? openPostgres(settings) : openEmbedded(settings.DATA_DIR, log));
  // A dropped connection also fails the query that is using it; without listeners it would end the process.
  engine.pool.on('connect', (client) => client.on('error', () => {}));
  engine.pool.on('error', (error) => log.warn(`An idle database connection was lost (${error.message})`));
  return engine;
}

async function openPostgres(settings: Settings): Promise<Engine> {
  const timeout = settings.DATABASE_TIMEOUT_SECONDS * SECOND;
  const setUp = { text: SESSION_SETTINGS, query_timeout: timeout };
  const pool = new pg.Pool({
    connectionString: settings.DATABASE_URL,
    max: settings.DATABASE_POOL_SIZE,
    connectionTimeoutMillis: timeout,
    keepAlive: true,
    keepAliveInitialDelayMillis: 15 * SECOND,
    onConnect: (client) => client.query(setUp),
  });
  try {
    const client = await pool.connect();
    // Not kept, since the listeners that a connection needs come later.
    const { rows } = await client.query(SERVER_FACTS).finally(() => client.release(true));
    const [{ version, encoding }] = rows;
    if (version < 150_000) throw new Error('PostgreSQL 15 or newer is needed');
    if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and UTF8 is needed`);
  } catch (error) {
    await pool.end();
    const reason = (error instanceof Error && error.message) || errorCode(error);
    throw new StartupError(`The database at DATABASE_URL cannot be used (${reason}).`);
  }
  return { kind: 'postgres', pool, timeout, close: () => pool.end() };
}
