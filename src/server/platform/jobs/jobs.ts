import { PgBoss, type QueueOptions } from 'pg-boss';
import type { Logger } from 'pino';
import { DAY, HOUR, SECOND } from '../clock.ts';
import type { Database } from '../database/database.ts';
import type { Engine } from '../database/engine.ts';
import { DATABASE_UNAVAILABLE } from '../database/outage.ts';
import { inEnglish } from '../languages/current.ts';
import type { Platform } from '../platform.ts';
import { steadyClock } from './clock-change.ts';
import { jobDepths, type QueueDepth } from './depths.ts';
import { schedulerSilence, startScheduler } from './scheduler.ts';
import { wake, wakeWhenDue } from './waker.ts';

const EVERY_MINUTE = '* * * * *';
/** A running job sends heartbeats. One that has been silent for this long counts as failed, and frees its queue. */
const DEAD_AFTER_SECONDS = 20;
const LOOK_FOR_DEAD_SECONDS = 10;
/** Heartbeats detect dead jobs, so this limit can be long enough for a big backup or newsletter. */
const LONGEST_RUN = 7 * DAY;
const DRAIN_FOR = 25 * SECOND;
const REPORT_OUTAGE_EVERY = 30 * SECOND;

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
  /** Makes it a subscriber: it gets a job for each event that it wants. */
  subscription?: { wants(event: string, data: object): boolean; delay?: number };
  run(platform: Platform, data: object): Promise<void>;
}

type AttemptObserver = (queue: string, outcome: 'completed' | 'failed') => void;

export interface Jobs {
  /** Joins the current transaction: the job exists only if that commits. */
  enqueue<Data extends object>(
    job: Job<Data>,
    data: Data,
    /** Of the jobs that are due, those with a higher `priority` run first. It is 0 unless given. */
    options?: { startAfter?: Date; delay?: number; priority?: number },
  ): Promise<void>;
  /** Declares every queue, so that any node can enqueue. A web node then leaves the work to others. */
  start(platform: Platform, workers: Worker[]): Promise<void>;
  /** The workers passed to `start`. */
  workers(): Worker[];
  /** Aborted at shutdown. A job that works through a list should stop after the current item. */
  stopping: AbortSignal;
  /** Takes no more jobs, and gives those under way some time to finish. */
  stop(): Promise<void>;
  depths(): Promise<QueueDepth[]>;
  /** For how long no node has enqueued a scheduled job. */
  schedulerSilence(): Promise<number>;
  onAttempt(observer: AttemptObserver): void;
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
  const stopping = new AbortController();
  const observers: AttemptObserver[] = [];
  const report = queueErrorReporter(log);
  let started: PgBoss | undefined;
  let declared: Worker[] = [];

  async function work(boss: PgBoss, platform: Platform, { job, run }: Worker): Promise<void> {
    const options = {
      localConcurrency: job.options.concurrency ?? 1,
      heartbeatRefreshSeconds: DEAD_AFTER_SECONDS / 4,
      // Only a last resort: workers are woken when there is work.
      pollingIntervalSeconds: 60,
    };
    await boss.work<object>(job.name, options, async ([claimed]) => {
      try {
        await inEnglish(() => run(platform, claimed?.data ?? {}));
        for (const observe of observers) observe(job.name, 'completed');
      } catch (error) {
        for (const observe of observers) observe(job.name, 'failed');
        log.warn({ err: error, job: job.name }, 'A job failed');
        throw error;
      } finally {
        // Looks for the next one at once, not at the next poll.
        wake(boss, job.name);
      }
    });
  }

  const enqueue: Jobs['enqueue'] = async ({ name }, data, { startAfter, delay, priority = 0 } = {}) => {
    const boss = started;
    if (!boss) throw new Error(`The job ${name} was enqueued before the queue was started.`);
    const options = { startAfter: startAfter ?? (delay && Math.ceil(delay / SECOND)), priority };
    const send = (): Promise<string | null> => boss.send(name, data, options);
    const isAdded = (await send()) !== null;
    database.afterCommit(() => {
      if (isAdded) wake(boss, name);
      // A `single` job was already waiting, but may have run before this commit, so enqueue it again.
      else send().then(() => wake(boss, name), report);
    });
  };

  /** Starts the schedules, and takes up at once whatever the last stop left behind. */
  async function startSchedules(boss: PgBoss, jobs: Job<object>[]): Promise<void> {
    const scheduled = jobs.flatMap((job) =>
      job.options.cron ? { name: job.name, cron: job.options.cron, enqueue: () => enqueue(job, {}) } : [],
    );
    await startScheduler(database, scheduled, stopping.signal, report);
    await boss.supervise(undefined, { reindex: false });
    for (const job of scheduled) if (job.cron === EVERY_MINUTE) await job.enqueue();
  }

  return {
    enqueue,

    async start(platform, workers) {
      const doesWork = platform.config.settings.NODE_ROLE !== 'web';
      const boss = new PgBoss({
        backend: engine.kind === 'embedded' ? 'pglite' : 'postgres',
        db: { executeSql: database.query },
        clock: steadyClock,
        schedule: false,
        supervise: doesWork,
        superviseIntervalSeconds: LOOK_FOR_DEAD_SECONDS,
        monitorIntervalSeconds: LOOK_FOR_DEAD_SECONDS,
        // No job here depends on another.
        flowIntervalSeconds: HOUR / SECOND,
        maintenanceIntervalSeconds: HOUR / SECOND,
      });
      declared = workers;
      started = boss.on('error', report);
      await boss.start();
      const jobs = workers.map(({ job }) => job);
      for (const job of jobs) await declareQueue(boss, job);
      if (!doesWork) return;
      if (!platform.clock.isManual) await startSchedules(boss, jobs);
      for (const each of workers) await work(boss, platform, each);
      void wakeWhenDue(boss, database, stopping.signal, report);
    },

    workers: () => declared,
    stopping: stopping.signal,
    async stop() {
      stopping.abort();
      // If the database is down, running jobs are later detected as dead.
      await started?.stop({ close: false, timeout: DRAIN_FOR }).catch(report);
    },

    // A queue that an earlier version declared may hold jobs that nobody will take.
    depths: async () =>
      (await jobDepths(database)).filter(({ queue }) => declared.some(({ job }) => job.name === queue)),
    schedulerSilence: () => schedulerSilence(database),
    onAttempt: (observer) => void observers.push(observer),
  };
}

async function declareQueue(boss: PgBoss, { name, options }: Job<object>): Promise<void> {
  const { cron, single, concurrency: _, ...own } = options;
  // The check for dead jobs also scans finished ones, so frequent jobs are deleted sooner.
  const deleteAfterSeconds = (cron === EVERY_MINUTE ? HOUR : DAY) / SECOND;
  const queue = {
    heartbeatSeconds: DEAD_AFTER_SECONDS,
    expireInSeconds: LONGEST_RUN / SECOND,
    deleteAfterSeconds,
    ...own,
  };
  await boss.createQueue(name, { ...queue, policy: single ? 'stately' : 'standard' });
  await boss.updateQueue(name, queue);
}

/** During an outage every poll fails, so the error is logged only now and then. */
function queueErrorReporter(log: Logger): (error: Error & { code?: string }) => void {
  let quietUntil = 0;
  return (error) => {
    if (error.code !== DATABASE_UNAVAILABLE) return log.error({ err: error }, 'The job queue failed');
    if (performance.now() < quietUntil) return;
    quietUntil = performance.now() + REPORT_OUTAGE_EVERY;
    log.error(`Jobs are waiting: ${error.message}`);
  };
}
