import { PgBoss, type QueueOptions } from 'pg-boss';
import type { Logger } from 'pino';
import { SECOND } from './clock.ts';
import type { Database } from './database/database.ts';
import type { Engine } from './database/engine.ts';
import type { Platform } from './platform.ts';

interface JobOptions extends QueueOptions {
  /** Also enqueued on this schedule (UTC), once across all nodes. */
  cron?: string;
  /** How many may run at once on a node. */
  concurrency?: number;
  /** At most one runs and one waits, across all nodes. For a job that takes no data and drains a table. */
  single?: true;
}

/** A named piece of background work. Any feature may enqueue it; one `worker` does it. */
export interface Job<Data extends object> {
  name: string;
  options: JobOptions;
  /** Never set: it carries the type. */
  data?: Data;
}

export interface Worker {
  job: Job<object>;
  run(platform: Platform, data: object): Promise<void>;
}

export interface Jobs {
  /** Joins the current transaction: the job exists only if that commits. */
  enqueue<Data extends object>(job: Job<Data>, data: Data, options?: { startAfter?: Date }): Promise<void>;
  start(platform: Platform, workers: Worker[]): Promise<void>;
  stop(): Promise<void>;
}

export function defineJob<Data extends object = object>(name: string, options: JobOptions = {}): Job<Data> {
  return { name, options: { retryLimit: 8, retryDelay: 5, retryBackoff: true, ...options } };
}

/** A job may run more than once, so `run` must check the database for what is still to do. */
export function worker<Data extends object>(
  job: Job<Data>,
  run: (platform: Platform, data: Data) => Promise<void>,
): Worker {
  return { job, run };
}

export function createJobs(engine: Engine, database: Database, log: Logger): Jobs {
  const boss = new PgBoss({
    backend: engine.kind === 'embedded' ? 'pglite' : 'postgres',
    db: { executeSql: database.query },
  });
  boss.on('error', (error) => log.error(error, 'The job queue failed'));
  const localWorkers = new Map<string, string>();

  return {
    async enqueue({ name }, data, options) {
      await boss.send(name, data, { ...options });
      const workerId = localWorkers.get(name);
      if (workerId) database.afterCommit(() => boss.notifyWorker(workerId));
    },

    async start(platform, workers) {
      await boss.start();
      for (const { name, options } of workers.map(({ job }) => job)) {
        const { cron, single, concurrency: _, ...queue } = options;
        await boss.createQueue(name, { ...queue, policy: single ? 'stately' : 'standard' });
        await boss.updateQueue(name, queue);
        if (cron && !platform.clock.isManual) await boss.schedule(name, cron, {});
      }
      for (const { job, run } of workers) {
        const options = { localConcurrency: job.options.concurrency ?? 1 };
        const workerId: string = await boss.work<object>(job.name, options, async ([claimed]) => {
          try {
            await run(platform, claimed?.data ?? {});
          } catch (error) {
            log.warn({ err: error, job: job.name }, 'A job failed');
            throw error;
          } finally {
            // Looks for the next one at once, not at the next poll.
            boss.notifyWorker(workerId);
          }
        });
        localWorkers.set(job.name, workerId);
      }
    },

    stop: () => boss.stop({ close: false, timeout: 20 * SECOND }),
  };
}
