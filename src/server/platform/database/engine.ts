import pg from 'pg';
import type { Logger } from 'pino';
import { SECOND } from '../clock.ts';
import { errorCode, StartupError } from '../install/startup-error.ts';
import type { Settings } from '../settings/settings.ts';
import type { Database, Queryable } from './database.ts';
import { openEmbedded } from './embedded/engine.ts';

export interface Engine {
  kind: 'embedded' | 'postgres';
  pool: pg.Pool;
  /** How long a query may take. The embedded engine cannot go missing, or be interrupted. */
  timeout?: number;
  /** A quicker way than the pool for selects that stand alone. */
  pipeline?: Queryable;
  /** Runs `work` on a temporary copy of the embedded database, so that long work does not block its only connection. */
  withCopy?<Result>(work: (copy: Database) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

const SESSION_SETTINGS = [
  // As in the embedded engine. Other zones write old dates with offsets such as +00:09:21, which `Date` cannot read.
  `time zone 'UTC'`,
  // Keepalives release the locks of a node that lost power after half a minute, not the default two hours.
  'tcp_keepalives_idle = 15',
  'tcp_keepalives_interval = 5',
  'tcp_keepalives_count = 3',
  `tcp_user_timeout = '30s'`,
]
  .map((setting) => `set ${setting};`)
  .join(' ');

const SERVER_FACTS = `select current_setting('server_version_num')::int as version, current_setting('server_encoding') as encoding`;

export async function openEngine(settings: Settings, log: Logger): Promise<Engine> {
  if (settings.DATABASE_URL) return openPostgres(settings, log);
  const engine = await openEmbedded(settings, log);
  outliveDroppedConnections(engine.pool, log);
  return engine;
}

/** A dropped connection also fails the query that is using it; without listeners it would end the process. */
function outliveDroppedConnections(pool: pg.Pool, log: Logger): void {
  pool.on('connect', (client) => client.on('error', () => {}));
  pool.on('error', (error) => log.warn(`An idle database connection was lost (${error.message})`));
}

async function withClient<Result>(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<Result>): Promise<Result> {
  const client = await pool.connect();
  return work(client).finally(() => client.release());
}

/**
 * Locks, settings and prepared statements belong to a session. A pooler in transaction mode shows itself by giving
 * two open connections the same session, or one connection several.
 */
async function haveOwnSessions(one: pg.PoolClient, other: pg.PoolClient): Promise<boolean> {
  const sessions: number[] = [];
  for (const client of [one, one, other, other]) {
    sessions.push((await client.query('select pg_backend_pid() as session')).rows[0].session);
  }
  return sessions[0] === sessions[1] && sessions[2] === sessions[3] && sessions[0] !== sessions[2];
}

async function openPostgres(settings: Settings, log: Logger): Promise<Engine> {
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
  outliveDroppedConnections(pool, log);
  try {
    const { version, encoding } = await withClient(pool, async (client) => {
      if (!(await withClient(pool, (other) => haveOwnSessions(client, other)))) {
        throw new Error('it is behind a pooler in transaction mode: connect directly, or in session mode');
      }
      return (await client.query(SERVER_FACTS)).rows[0];
    });
    if (version < 150_000) throw new Error('PostgreSQL 15 or newer is needed');
    if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and UTF8 is needed`);
  } catch (error) {
    await pool.end();
    const reason = (error instanceof Error && error.message) || errorCode(error);
    throw new StartupError(`The database at DATABASE_URL cannot be used (${reason}).`);
  }
  return { kind: 'postgres', pool, timeout, close: () => pool.end() };
}
