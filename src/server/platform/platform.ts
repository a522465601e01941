import type { Logger } from 'pino';
import { upgrade } from './backup/kept-backups.ts';
import type { Clock } from './clock.ts';
import { createDatabase, type Database } from './database/database.ts';
import { lacksEmbeddedDatabase } from './database/embedded/folder.ts';
import { type Engine, openEngine } from './database/engine.ts';
import { migrationLevel } from './database/migrate.ts';
import type { Actor } from './events/tables.ts';
import { type FileStore, openFileStore } from './files/file-store.ts';
import { refuseIfDataIsLost } from './install/earlier-install.ts';
import { requireOwnKey } from './install/require-key.ts';
import { createJobs, type Jobs } from './jobs/jobs.ts';
import { createMailer, type Mailer } from './mail/mailer.ts';
import { createLog } from './monitoring/log.ts';
import { createMetrics, type Metrics, NO_METRICS } from './monitoring/metrics.ts';
import { type Config, resolveConfig } from './settings/config.ts';
import type { Settings } from './settings/settings.ts';

/** The services that features use for all I/O. Commands take it as their first argument. */
export interface Platform extends Database, Pick<Engine, 'withCopy'> {
  /** Who is running the command, for the event log. */
  actor: Actor;
  config: Config;
  clock: Clock;
  log: Logger;
  files: FileStore;
  jobs: Jobs;
  mailer: Mailer;
  metrics: Metrics;
  close(): Promise<void>;
}

export async function openPlatform(settings: Settings, port: number, clock: Clock): Promise<Platform> {
  const log = createLog(settings.LOG_LEVEL, settings);
  // Opening the embedded database where there is none would make one.
  await refuseIfDataIsLost(settings, async () => lacksEmbeddedDatabase(settings));
  const engine = await openEngine(settings, log);
  try {
    const install = { ...createDatabase(engine.pool), settings, clock };
    await refuseIfDataIsLost(settings, async () => (await migrationLevel(install)) === 0);
    await requireOwnKey(install);
    await upgrade(install);
    const database = createDatabase(engine.pool, engine);
    const jobs = createJobs(engine, database, log);
    const config = await resolveConfig(install, port);
    return {
      ...database,
      withCopy: engine.withCopy,
      actor: { kind: 'system' },
      config,
      clock,
      log,
      files: openFileStore(settings),
      jobs,
      mailer: createMailer(config, clock),
      metrics: settings.METRICS_TOKEN ? createMetrics(engine.pool, jobs) : NO_METRICS,
      close: () => jobs.stop().finally(engine.close),
    };
  } catch (error) {
    await engine.close();
    throw error;
  }
}

/** A lazy singleton per running server. Not a module variable, since tests run several servers in one process. */
export function perPlatform<Value extends object>(make: (platform: Platform) => Value): (platform: Platform) => Value {
  // Keyed by the database handle, which a copy of the platform with another clock or actor still shares.
  const made = new WeakMap<Platform['db'], Value>();
  return (platform) => {
    let value = made.get(platform.db);
    if (!value) {
      value = make(platform);
      made.set(platform.db, value);
    }
    return value;
  };
}
