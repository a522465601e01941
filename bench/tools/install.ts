import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { newId, newSecret } from '../../src/server/platform/ids.ts';

export type Engine = 'embedded' | 'postgres';
export type Install = Record<string, string>;

/** A PostgreSQL server on which the benchmark may make and drop databases of its own. */
const { BENCH_DATABASE_URL } = process.env;

export const ENGINES: Engine[] = BENCH_DATABASE_URL ? ['embedded', 'postgres'] : ['embedded'];
export const OWNER = { email: 'admin@example.com', password: 'for the benchmark' };

/** Gives `work` the settings of an empty install, which is removed afterwards. */
export async function withInstall(engine: Engine, work: (install: Install) => Promise<void>): Promise<void> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'tributary-bench-'));
  const install = { DATA_DIR, PORT: '0', SAMPLE_DATA: 'false', ADMIN_PASSWORD: OWNER.password };
  try {
    if (engine === 'embedded') return await work(install);
    const name = `tributary_bench_${newId()}`;
    await administer(`create database ${name}`);
    const DATABASE_URL = new URL(`/${name}`, BENCH_DATABASE_URL).href;
    await work({ ...install, DATABASE_URL, SECRET_KEY: newSecret() }).finally(() =>
      administer(`drop database ${name} with (force)`),
    );
  } finally {
    rmSync(DATA_DIR, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function administer(statement: string): Promise<void> {
  const client = new pg.Client(BENCH_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
