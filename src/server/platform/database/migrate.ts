import { readMigrationFiles } from 'drizzle-orm/migrator';
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate as applyMigrations } from 'drizzle-orm/node-postgres/migrator';
import type pg from 'pg';
import { installPath } from '../install-path.ts';
import { StartupError } from '../startup-error.ts';

const migrationsFolder = installPath('migrations');

/** Applies what is missing, in one transaction. Nodes that start together take turns. */
export async function migrate(pool: pg.Pool): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(`select pg_advisory_lock(hashtext('tributary.migrate'))`);
    await applyMigrations(drizzle(client), { migrationsFolder });
    const { rowCount } = await client.query('select from drizzle.__drizzle_migrations');
    if ((rowCount ?? 0) > readMigrationFiles({ migrationsFolder }).length) {
      throw new StartupError('The database was last used by a newer Tributary: upgrade this one.');
    }
  } finally {
    await client.query('select pg_advisory_unlock_all()').finally(() => client.release());
  }
}
