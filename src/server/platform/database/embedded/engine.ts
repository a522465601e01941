import { rm } from 'node:fs/promises';
import pLimit from 'p-limit';
import pg from 'pg';
import type { Logger } from 'pino';
import { MINUTE, SECOND } from '../../clock.ts';
import { howToRestore } from '../../install/how-to-restore.ts';
import { StartupError } from '../../install/startup-error.ts';
import type { Settings } from '../../settings/settings.ts';
import { createDatabase, type Database } from '../database.ts';
import type { Engine } from '../engine.ts';
import { copyDatabase } from './copy.ts';
import { embeddedFolder } from './folder.ts';
import { lockFolder } from './folder-lock.ts';
import { pipelineOf } from './pipeline.ts';
import { startThread, type Thread } from './thread.ts';
import { keepLogShort, runUpkeep } from './upkeep.ts';
import { EmbeddedSocket } from './wire.ts';

const UPKEEP_EVERY = MINUTE;
const CHECK_LOG_EVERY = 2 * SECOND;
const REOPEN_AFTER = 2 * SECOND;

/** A pool of one connection, which makes callers take turns. */
function poolOf(thread: () => Thread): pg.Pool {
  return new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    pipeline: true,
    // A connection is bound to one thread, so that no transaction can continue after the database is reopened.
    stream: () => new EmbeddedSocket(thread().exchange),
  });
}

async function readCopy<Result>(folder: string, work: (copy: Database) => Promise<Result>): Promise<Result> {
  const thread = startThread({ folder, isCopy: true });
  await thread.opened;
  const pool = poolOf(() => thread);
  // Ignore these events: the affected query reports the error.
  pool.on('connect', (client) => client.on('error', () => {})).on('error', () => {});
  return work(createDatabase(pool)).finally(() => pool.end().then(thread.close));
}

/** PGlite in the data folder. */
export async function openEmbedded(settings: Settings, log: Logger): Promise<Engine> {
  const unlock = lockFolder(settings.DATA_DIR);
  const folder = embeddedFolder(settings.DATA_DIR);
  const copy = `${folder}.copy`;
  const removeCopy = (): Promise<void> => rm(copy, { recursive: true, force: true });
  await removeCopy();
  let thread = startThread({ folder });
  await thread.opened.catch(async ({ message }: Error) => {
    unlock();
    const isDamaged = !/^E[A-Z]+:/.test(message);
    const wayOut = isDamaged ? ` ${await howToRestore(settings)}` : '';
    throw new StartupError(`The database in ${folder} cannot be opened (${message}).${wayOut}`);
  });

  // PostgreSQL aborts when it cannot write its log. A new thread recovers from that log once there is disk space.
  let reopensAt = Infinity;
  async function watch(): Promise<void> {
    reopensAt = Infinity;
    await thread.ended;
    reopensAt = performance.now() + REOPEN_AFTER;
  }
  function currentThread(): Thread {
    if (performance.now() < reopensAt) return thread;
    thread = startThread({ folder });
    thread.opened.then(
      () => log.warn('The embedded database is open again'),
      (error: unknown) => log.debug(error, 'The embedded database cannot be opened yet'),
    );
    void watch();
    return thread;
  }
  void watch();

  const pool = poolOf(currentThread);
  // Upkeep makes checkpoints, which must not happen while the database is being copied.
  const [inTurn, oneCopy] = [pLimit(1), pLimit(1)];
  const repeat = (work: (pool: pg.Pool) => Promise<void>, every: number): NodeJS.Timeout =>
    setInterval(() => {
      if (inTurn.pendingCount > 0) return;
      inTurn(work, pool).catch((error: unknown) => log.error(error, 'Database upkeep failed'));
    }, every);
  const upkeep = [repeat(runUpkeep, UPKEEP_EVERY), repeat(keepLogShort, CHECK_LOG_EVERY)];

  return {
    kind: 'embedded',
    pool,
    pipeline: pipelineOf(pool),
    withCopy: (work) =>
      oneCopy(() =>
        inTurn(copyDatabase, pool, folder, copy)
          .then(() => readCopy(copy, work))
          .finally(removeCopy),
      ),
    async close() {
      for (const timer of upkeep) clearInterval(timer);
      // Wait for any copy in use. The next process to get the lock removes what is left of it.
      await oneCopy(() => {});
      await pool.end();
      await thread.close();
      unlock();
    },
  };
}
