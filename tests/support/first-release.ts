import { PGlite } from '@electric-sql/pglite';
import { onTestFinished } from 'vitest';
import { shippedMigrations } from '../../src/server/platform/database/migrate.ts';

/** Upgrades a database of the first release that holds the company `c` of the agency `p`, and whatever `fill` adds. */
export async function upgradedFromFirstRelease(fill: string) {
  const db = new PGlite();
  onTestFinished(() => db.close());
  const [released, ...later] = shippedMigrations();
  for (const statement of released.sql) await db.exec(statement);
  await db.exec(`
    insert into partners (id, name, created_at) values ('p', 'Agency', now());
    insert into companies (id, partner_id, name, slug, embed_key, created_at, updated_at)
      values ('c', 'p', 'Shop', 'shop', 'k', now(), now());
    ${fill}`);
  for (const statement of later.flatMap(({ sql }) => sql)) await db.exec(statement);
  return { rows: async (query: string) => (await db.query(query, [], { rowMode: 'array' })).rows };
}
