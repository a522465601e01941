import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { beforeAll, expect, test } from 'vitest';
import { withInstall } from '../../src/server/cli/open-install.ts';
import { listTables } from '../../src/server/platform/backup/catalog.ts';
import { createBackup } from '../../src/server/platform/backup/create.ts';
import { openArchive } from '../../src/server/platform/backup/read-archive.ts';
import { planRestore, restoreBackup } from '../../src/server/platform/backup/restore.ts';
import { writeArchive } from '../../src/server/platform/backup/write-archive.ts';
import { shippedMigrations } from '../../src/server/platform/database/migrate.ts';
import { queueMail } from '../../src/server/platform/mail/queue-mail.ts';
import { readSettings } from '../../src/server/platform/settings/settings.ts';
import { startServer } from '../../src/server/server.ts';
import { clock } from '../support/clock.ts';
import { pictureFile } from '../support/inputs/pictures.ts';
import { refusal, tributary } from '../support/processes/backups.ts';
import { scratchFolder } from '../support/run/scratch.ts';
import { newInstall } from '../support/server.ts';
import { tenantWithReaders } from '../support/tenants/newsletters.ts';

const file = join(scratchFolder(), 'backup.zip');
const open = (settings, work) => withInstall(readSettings(settings), '', work);
const rowsOf = (settings, select) => open(settings, async ({ query }) => (await query(select)).rows);
let original: Record<string, string>;

/** A stopped install with a mail, a post, a newsletter and a webhook still to send, and more rows than one batch holds. */
beforeAll(async () => {
  original = await newInstall();
  const server = await startServer(readSettings(original), clock);
  const { platform } = server;
  const tenant = await tenantWithReaders(2, { server: { ...server, url: platform.config.publicUrl } });
  const { admin, article, company, addItem } = tenant;
  const input = { params: { article_id: article.id }, form: { image_file: await pictureFile() } };
  await admin.call('PATCH articles/{article_id}/upload-image', input);
  await addItem({ title: 'Queued', action: 'queue' });
  await tenant.send(await tenant.draft(), { send_at: new Date(Date.now() + 3_600_000).toISOString() });
  await platform.jobs.stop();
  await queueMail(platform, { to: 'waiting@example.com', subject: 'Waiting', text: '', html: '' });
  await platform.query(
    `insert into posts (id, company_id, network, item_id, status, due_at) values ('p', $1, 'gbp', $2, 'waiting', now())`,
    [company.id, article.id],
  );
  await platform.query(
    `insert into composed_posts (id, company_id, text, texts, pictures, accounts, status, scheduled_at, created_at, updated_at)
    values ('c', $1, 'Closed on Monday', '{}', '[]', '[]', 'scheduled', now() + interval '9 days', now(), now())`,
    [company.id],
  );
  await platform.query(
    `with hook as (
      insert into webhooks (id, partner_id, url, events, sealed_secrets, created_by, created_at)
      values ('w', $1, $2, '{lead.created}', '', 'Alex', now()) returning id)
    insert into webhook_deliveries (id, webhook_id, event, body, status, due_at, created_at)
    select 'd', id, 'lead.created', '{}', 'waiting', now(), now() from hook`,
    [company.partnerId, platform.config.publicUrl],
  );
  await platform.query(
    `insert into retired_slugs select $1, n || repeat(E'é"\\\\\\n\u2028', 60) from generate_series(1, 3000) n`,
    [company.id],
  );
  await platform.query(`insert into generation_usage values ($1, '2020-01', 1, 9007199254740993, 0)`, [company.id]);
  await platform.query(
    `insert into text_sketches values ($1, $2, 1, repeat('10', 256)::bit(512)) on conflict do nothing`,
    [article.id, company.id],
  );
  await server.close();
  expect(await tributary(['backup', file], original)).toMatchObject({ code: 0 });
});

/** A copy of the backup with one entry changed, and checksums that agree. */
async function changed(entry: string, change: (text: string) => string): Promise<string> {
  const [path, archive] = [join(scratchFolder(), 'changed.zip'), await openArchive(file)];
  await writeArchive(path, async (add) => {
    for (const name of archive.names) {
      const bytes = await buffer(await archive.read(name));
      if (name !== 'SHA256SUMS') await add(name, [name === entry ? change(bytes.toString()) : bytes]);
    }
  });
  archive.close();
  return path;
}

const withManifest = (fields) => changed('manifest.json', (text) => JSON.stringify({ ...JSON.parse(text), ...fields }));

function saved(bytes: Buffer | string): string {
  const path = join(scratchFolder(), 'other.zip');
  writeFileSync(path, bytes);
  return path;
}

/** Every row and every constraint, in the database's own words. */
function contentsOf(settings) {
  return open(settings, async (install) => {
    const { rows: constraints } = await install.query(`
      select conname, pg_get_constraintdef(oid) from pg_constraint
      where connamespace = 'public'::regnamespace order by 1, 2`);
    const contents = { constraints };
    for (const { name } of await listTables(install)) {
      if (name === 'restored_jobs') continue;
      // A restore counts as a start on the files.
      const row = name === 'installation' ? `to_jsonb(t) #- '{file_mark,starts}'` : 't::text';
      contents[name] = (await install.query(`select ${row} as t from ${name} t order by 1`)).rows;
    }
    return contents;
  });
}

test('every row and constraint comes back exactly, into an empty target only', async () => {
  const target = await newInstall();
  expect(await tributary(['restore', file], target)).toMatchObject({ code: 0 });
  expect(await contentsOf(target)).toEqual(await contentsOf(original));
  expect(await rowsOf(target, 'select name from restored_jobs')).toContainEqual({ name: 'mail.send' });
  expect(await tributary(['restore', file], target)).toEqual(refusal('is not empty'));

  const used = await newInstall();
  mkdirSync(join(used.DATA_DIR, 'files'));
  writeFileSync(join(used.DATA_DIR, 'files/stranger.pdf'), '');
  expect(await tributary(['restore', file], used)).toEqual(refusal('holds files that are not in this backup'));
});

test('a damaged, foreign or newer file is refused before anything is touched', async () => {
  const target = { DATA_DIR: join(scratchFolder(), 'data'), SECRET_KEY: original.SECRET_KEY };
  const bytes = readFileSync(file);
  const flipped = Buffer.from(bytes);
  flipped[bytes.indexOf('WEBPVP8') + 40] ^= 1;
  for (const [path, sentence] of [
    [saved(flipped), /is damaged \(files\/\S+webp does not match its checksum\)/],
    [saved(bytes.subarray(0, -100)), 'is cut short'],
    [saved('Some text'), 'is not a Tributary backup'],
    [await withManifest({ product: 'other' }), 'is not a Tributary backup'],
    [await withManifest({ format: 2, version: '9.0.0' }), /a newer Tributary \(9.0.0\)/],
    [await withManifest({ migrations: shippedMigrations().length + 1 }), 'a newer Tributary'],
    [`${file}.missing`, 'does not exist'],
  ]) {
    expect(await tributary(['restore', path], target)).toEqual(refusal(sentence));
  }
  expect(await tributary(['restore', file], { DATA_DIR: target.DATA_DIR })).toEqual(refusal('set SECRET_KEY to'));
  expect(existsSync(target.DATA_DIR)).toBe(false);
});

test('a restore that fails at its last rows leaves nothing, and can be tried again under a new key', async () => {
  const target = { ...(await newInstall()), SECRET_KEY: 'another key, which is also long enough' };
  const orphans = await changed('tables/users.ndjson', (text) =>
    text.replaceAll('"partner_id": "', '"partner_id": "x'),
  );
  expect(await tributary(['restore', orphans, '--accept-new-key'], target)).toEqual(refusal('foreign key'));
  expect(await open(target, listTables)).toEqual([]);
  const left = readdirSync(target.DATA_DIR, { recursive: true, withFileTypes: true });
  expect(left.filter((entry) => entry.isFile())).toEqual([]);

  expect(await tributary(['restore', file, '--accept-new-key'], target)).toMatchObject({ code: 0 });
  expect((await tributary(['doctor'], target)).stdout).toMatch(/ok +Secret key .*was changed/);
});

test('a later version loads the rows first and migrates them after', async () => {
  const target = await newInstall();
  const later = { sql: ['alter table partners rename column name to title'], hash: 'later', folderMillis: 9e12 };
  const archive = await openArchive(file);
  const plan = await planRestore(readSettings(target), archive, { migrations: [...shippedMigrations(), later] });
  await open(target, (install) => restoreBackup(install, plan));
  archive.close();
  expect(await rowsOf(target, 'select title from partners')).toContainEqual({ title: 'Example Agency' });
  expect(await tributary(['backup', scratchFolder()], target)).toEqual(refusal('last used by a newer Tributary'));
});

test('--hold-sending leaves nothing that would go out by itself', async () => {
  const target = await newInstall();
  expect(await tributary(['restore', file, '--hold-sending'], target)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('also any that were revoked or deleted since'),
  });
  const states = `
    select (select state from outgoing_mail) as mail, (select status from posts where due_at is null) as post,
      (select status from newsletters) as newsletter, (select streaming -> 'paused' from companies) as paused,
      (select status from webhook_deliveries where due_at is null) as delivery,
      (select held_for from composed_posts) as held`;
  expect(await rowsOf(original, states)).toEqual([
    { mail: 'waiting', post: null, newsletter: 'scheduled', paused: null, delivery: null, held: null },
  ]);
  expect(await rowsOf(target, states)).toEqual([
    { mail: 'unknown', post: 'failed', newsletter: 'draft', paused: true, delivery: 'failed', held: 'restore' },
  ]);
});

test('a backup that is pointed at the wrong place for uploads is refused', async () => {
  const [folder, DATA_DIR] = [scratchFolder(), scratchFolder()];
  expect(await tributary(['backup', folder], { ...original, DATA_DIR })).toEqual(refusal(`${DATA_DIR} holds none`));
  expect(readdirSync(folder)).toEqual([]);
});

test('a backup from a stale copy of the uploads says what it lacks, and does not count', async () => {
  const [folder, DATA_DIR] = [scratchFolder(), scratchFolder()];
  mkdirSync(join(DATA_DIR, 'files'));
  writeFileSync(join(DATA_DIR, 'files', 'old.pdf'), 'From before the move');
  const lastBackup = () => rowsOf(original, 'select backed_up_at from installation');
  const before = await lastBackup();
  expect(await tributary(['backup', folder], { ...original, DATA_DIR })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/lacks \d+ uploads? that .* does not hold, such as companies\//),
  });
  expect(readdirSync(folder)).toHaveLength(1);
  expect(await lastBackup()).toEqual(before);
});

test('what is written while a backup runs is wholly outside it', async () => {
  const path = join(scratchFolder(), 'during.zip');
  await open(original, async (install, { pool }) => {
    async function query(text, values) {
      // Between the tables, once `companies` has been read and before `partners` is.
      if (/^declare.*"items"/.test(text))
        await pool.query(`insert into partners values ('late', 'Late', false, now())`);
      return install.query(text, values);
    }
    const session = await pool.connect();
    const { manifest } = await createBackup({ ...install, query }, session, path).finally(() => session.release());
    const { rowCount } = await pool.query(`delete from partners where id = 'late'`);
    const { rowCount: before } = await pool.query('select from partners');
    expect([rowCount, manifest.tables.find(({ name }) => name === 'partners').rows]).toEqual([1, before]);
  });
});
