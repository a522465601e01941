import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, inject, onTestFinished, test } from 'vitest';
import { backUpNow, download } from '../../../../tests/support/backups.ts';
import { newTenant, ownerOf } from '../../../../tests/support/callers.ts';
import { clock } from '../../../../tests/support/clock.ts';
import { pictureFile } from '../../../../tests/support/pictures.ts';
import { scratchFolder } from '../../../../tests/support/scratch.ts';
import { defaultServer } from '../../../../tests/support/server.ts';
import { createBackup } from '../../platform/backup/create.ts';
import { installOf } from '../../platform/backup/installation.ts';
import { backupFolder, backupName, keptBackups, upgrade } from '../../platform/backup/kept-backups.ts';
import { openArchive } from '../../platform/backup/read-archive.ts';
import { DAY } from '../../platform/clock.ts';
import { hasTable, shippedMigrations } from '../../platform/database/migrate.ts';
import { fileRemover } from '../../platform/files/remove-files.ts';
import { backUpIfDue } from './backups.ts';

const server = await defaultServer();
const { platform } = server;
const owner = await ownerOf(server);
const folder = backupFolder(platform.config.settings);

/** A file in the place of the folder makes every backup fail. */
function obstruct(): () => void {
  const clear = () => rmSync(folder, { recursive: true, force: true });
  clear();
  writeFileSync(folder, '');
  onTestFinished(clear);
  return clear;
}

if (inject('postgresUrl')) {
  test('with PostgreSQL, backups are left to the command', async () => {
    await backUpIfDue(platform);
    expect(await owner.call('GET system/backups')).toMatchObject({ is_automatic: false, items: [] });
    expect((await owner.send('POST system/backups')).status).toBe(409);
  });
} else {
  test('one backup is made a day, a failure reaches the owner, and only the newest of each kind stay', async () => {
    clock.set('2031-05-20T03:47:00Z');
    const clear = obstruct();
    await backUpIfDue(platform);
    expect((await owner.call('GET system/backups')).failure.reason).toContain(folder);
    expect((await owner.call('GET notifications/')).items[0].text).toContain('The daily backup failed');

    clear();
    mkdirSync(folder);
    const daysAgo = (days, kind) => backupName(new Date(clock.now().getTime() - days * DAY), kind);
    const old = [1, 2, 3, 4, 5, 6, 7].map((days) => daysAgo(days, 'daily'));
    const others = [daysAgo(30, 'manual'), 'my own copy.zip'];
    for (const name of [...old, ...others, `${old[0]}.killed.partial`]) writeFileSync(join(folder, name), '');
    await backUpIfDue(platform);
    const { items, failure } = await owner.call('GET system/backups');
    expect(failure).toBeNull();
    expect(readdirSync(folder).sort()).toEqual([items[0].id, ...old.slice(0, 6), ...others].sort());

    clock.set('2031-05-21T02:47:00Z');
    await backUpIfDue(platform);
    const [manual, daily] = (await backUpNow(owner)).items;
    expect([manual.kind, daily]).toEqual(['manual', items[0]]);
    expect((await download(owner, manual)).length).toBe(manual.size);
    const params = { backup_id: '../secret-key' };
    expect((await owner.send('GET system/backups/{backup_id}/download', { params })).status).toBe(404);
  });

  test('a migration waits for a backup, and does not run without one', async () => {
    const later = { sql: ['create table later ()'], hash: 'later', folderMillis: 9e12 };
    const attempt = () => upgrade(installOf(platform), [...shippedMigrations(), later]);
    const clear = obstruct();
    await expect(attempt()).rejects.toThrow('The data was not upgraded');
    expect(await hasTable(platform, 'later')).toBe(false);

    clear();
    await attempt();
    await platform.query(`drop table later; delete from drizzle.__drizzle_migrations where hash = 'later'`);
    const [{ kind, path }] = await keptBackups(platform.config.settings);
    const archive = await openArchive(path);
    archive.close();
    expect([kind, archive.manifest.migrations]).toEqual(['upgrade', shippedMigrations().length]);
  });
}

test('an image whose company is deleted during a backup is still in it, and is removed afterwards', async () => {
  const { admin, company, company_name, addItem } = await newTenant({ server });
  const input = { params: { article_id: (await addItem()).id }, form: { image_file: await pictureFile() } };
  const { image } = await admin.call('PATCH articles/{article_id}/upload-image', input);
  const entry = new URL(image.url).pathname.slice(1);
  const remove = () => fileRemover.run(platform, { paths: [`companies/${company.id}`] });

  const install = installOf(platform);
  async function transaction(work) {
    const snapshot = await install.transaction(work);
    await admin.call('DELETE settings/{company_name}', { params: { company_name } });
    await remove();
    return snapshot;
  }
  const path = join(scratchFolder(), 'backup.zip');
  const client = inject('postgresUrl') && new pg.Client(platform.config.settings.DATABASE_URL);
  await client?.connect();
  await createBackup({ ...install, transaction }, client ?? install, path).finally(() => client?.end());
  const archive = await openArchive(path);
  archive.close();
  expect(archive.names).toContain(entry);

  await remove();
  expect(await platform.files.get(entry.replace('files/', ''))).toBeUndefined();
});
