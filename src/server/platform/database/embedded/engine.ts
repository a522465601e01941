import { join } from 'node:path';
import pg from 'pg';
import type { Logger } from 'pino';
import { MINUTE, SECOND } from '../../clock.ts';
import { StartupError } from '../../startup-error.ts';
import type { Engine } from '../engine.ts';
import { lockFolder } from './folder-lock.ts';
import { startThread, type Thread } from './thread.ts';
import { runUpkeep } from './upkeep.ts';
import { EmbeddedSocket } from './wire.ts';

const UPKEEP_EVERY = MINUTE;
const REOPEN_AFTER = 2 * SECOND;

/** PGlite in `dataDir`, behind a pool of one connection that makes callers take turns. */
export async function openEmbedded(dataDir: string, log: Logger): Promise<Engine> {
  const unlock = lockFolder(dataDir);
  const folder = join(dataDir, 'database');
  let thread = startThread(folder);
  await thread.opened.catch((error: Error) => {
    unlock();
    throw new StartupError(`The database in ${folder} cannot be opened (${error.message}).`);
  });

  // PostgreSQL gives up when it cannot write its log. A new thread recovers from that log, once there is room.
  let reopensAt = Infinity;
  async function watch(): Promise<void> {
    reopensAt = Infinity;
    await thread.ended;
    reopensAt = performance.now() + REOPEN_AFTER;
  }
  function currentThread(): Thread {
    if (performance.now() < reopensAt) return thread;
    thread = startThread(folder);
    thread.opened.then(
      () => log.warn('The embedded database is open again'),
      (error: unknown) => log.debug(error, 'The embedded database cannot be opened yet'),
    );
    void watch();
    return thread;
  }
  void watch();

  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    // A connection stays with its thread, so that no transaction can carry on in the next.
    stream: () => new EmbeddedSocket(currentThread().exchange),
  });
  const upkeep = setInterval(() => {
    runUpkeep(pool).catch((error: unknown) => log.error(error, 'Database upkeep failed'));
  }, UPKEEP_EVERY);

  return {
    kind: 'embedded',
    pool,
    async close() {
      clearInterval(upkeep);
      await pool.end();
      await thread.close();
      unlock();
    },
  };
}
