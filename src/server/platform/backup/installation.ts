import { ne } from 'drizzle-orm';
import type { Clock } from '../clock.ts';
import type { Database } from '../database/database.ts';
import type { Platform } from '../platform.ts';
import { fingerprintOf } from '../secret-key.ts';
import type { Settings } from '../settings.ts';
import { installation } from './tables.ts';

/** What a backup needs of a platform. Unlike a whole one, it can be had without migrating or making a key. */
export interface Install extends Database {
  settings: Settings;
  clock: Clock;
}

export function installOf(platform: Platform): Install {
  return { ...platform, settings: platform.config.settings };
}

/** Names its columns, since the database may be older than the program. Undefined before the first start. */
export async function readInstallation({
  db,
}: Database): Promise<{ keyFingerprint: string; keyChangedAt: Date | null; backedUpAt: Date | null } | undefined> {
  const { keyFingerprint, keyChangedAt, backedUpAt } = installation;
  const [row] = await db.select({ keyFingerprint, keyChangedAt, backedUpAt }).from(installation);
  return row;
}

/** Records the key that the data is used with from now on. True if it had another before. */
export async function adoptSecretKey({ db, clock }: Install, key: string): Promise<boolean> {
  const keyFingerprint = fingerprintOf(key);
  await db.insert(installation).values({ keyFingerprint }).onConflictDoNothing();
  const { rowCount } = await db
    .update(installation)
    .set({ keyFingerprint, keyChangedAt: clock.now() })
    .where(ne(installation.keyFingerprint, keyFingerprint));
  return rowCount === 1;
}

export async function noteBackup({ db }: Database, backedUpAt: Date): Promise<void> {
  await db.update(installation).set({ backedUpAt, backupProblem: null, backupFailedAt: null });
}
