import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import pg from 'pg';
import type { Logger } from 'pino';
import { MINUTE } from '../../clock.ts';
import { installPath } from '../../install-path.ts';
import { StartupError } from '../../startup-error.ts';
import type { Engine } from '../engine.ts';
import { lockFolder } from './folder-lock.ts';
import { runUpkeep } from './upkeep.ts';
import { EmbeddedSocket, type Exchange } from './wire.ts';

const UPKEEP_EVERY = MINUTE;

/** PGlite in `dataDir`, behind a pool of one connection that makes callers take turns. */
export async function openEmbedded(dataDir: string, log: Logger): Promise<Engine> {
  const unlock = lockFolder(dataDir);
  const folder = join(dataDir, 'database');
  const thread = new Worker(installPath('dist/server/pglite-worker.js'), { workerData: folder, execArgv: [] });
  try {
    await once(thread, 'message');
  } catch (error) {
    unlock();
    const reason = error instanceof Error ? error.message : 'its files are damaged';
    throw new StartupError(`The database in ${folder} cannot be opened (${reason}).`);
  }

  // From here on an error in the thread has no listener, and so ends the process: a restart recovers from the log.
  const waiting: ((reply: Uint8Array) => void)[] = [];
  thread.on('message', (reply: Uint8Array) => waiting.shift()?.(reply));
  const exchange: Exchange = (request) =>
    new Promise((resolve) => {
      waiting.push(resolve);
      thread.postMessage(request);
    });

  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    stream: () => new EmbeddedSocket(exchange),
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
      thread.postMessage(null);
      await once(thread, 'exit');
      unlock();
    },
  };
}
