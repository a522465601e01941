import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Install } from '../platform/backup/installation.ts';
import { systemClock } from '../platform/clock.ts';
import { createDatabase } from '../platform/database/database.ts';
import { FolderInUse } from '../platform/database/embedded/folder-lock.ts';
import { type Engine, openEngine } from '../platform/database/engine.ts';
import { createLog } from '../platform/log.ts';
import type { Settings } from '../platform/settings.ts';
import { StartupError } from '../platform/startup-error.ts';

/** Opening the embedded database where there is none would make one. */
export function lacksEmbeddedDatabase({ DATABASE_URL, DATA_DIR }: Settings): boolean {
  return !DATABASE_URL && !existsSync(join(DATA_DIR, 'database'));
}

export function requireData(settings: Settings): void {
  if (lacksEmbeddedDatabase(settings)) {
    throw new StartupError(`There is no data in ${settings.DATA_DIR}: set DATA_DIR or DATABASE_URL as for the server.`);
  }
}

/** Opens the database as it is, without migrating. `instead` says what to do when a server has the embedded one. */
export async function withInstall<Result>(
  settings: Settings,
  instead: string,
  work: (install: Install, engine: Engine) => Promise<Result>,
): Promise<Result> {
  const engine = await openEngine(settings, createLog(settings.LOG_LEVEL)).catch((error: unknown) => {
    if (!(error instanceof FolderInUse)) throw error;
    throw new FolderInUse(`The data folder ${settings.DATA_DIR} is in use by a running Tributary: ${instead}.`);
  });
  try {
    return await work({ ...createDatabase(engine.pool), settings, clock: systemClock }, engine);
  } finally {
    await engine.close();
  }
}
