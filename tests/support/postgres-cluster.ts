import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { postgresProgram } from './programs.ts';
import { freePort } from './scratch.ts';

/** Runs a throwaway PostgreSQL for the `postgres` project, unless TEST_DATABASE_URL names a server. */
export default async function setup(project) {
  if (process.env.TEST_DATABASE_URL) return project.provide('postgresUrl', process.env.TEST_DATABASE_URL);

  const folder = mkdtempSync(join(tmpdir(), 'tributary-postgres-'));
  // PostgreSQL refuses to run as root.
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const account = process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
  if (account) chownSync(folder, account.uid, account.gid);
  const run = (name, ...args) =>
    execFileSync(postgresProgram(name), ['-D', folder, ...args], { ...account, cwd: folder });

  const port = await freePort();
  run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  run('pg_ctl', 'start', '--log=log', '-o', `-p ${port} -h 127.0.0.1 -k '' -F`);
  project.provide('postgresUrl', `postgres://postgres@127.0.0.1:${port}/postgres`);
  process.once('exit', () => {
    run('pg_ctl', 'stop', '--mode=immediate');
    rmSync(folder, { recursive: true });
  });
}
