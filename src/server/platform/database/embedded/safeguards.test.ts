import fs from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { protocol } from '@electric-sql/pglite';
import { sql } from 'drizzle-orm';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../../../../tests/support/run/scratch.ts';
import { newInstall } from '../../../../../tests/support/server.ts';
import { createLog } from '../../monitoring/log.ts';
import { createDatabase } from '../database.ts';
import { openPglite } from './durable-pglite.ts';
import { openEmbedded } from './engine.ts';
import { exchange } from './exchange.ts';
import { keepLogShort, runUpkeep } from './upkeep.ts';

const { DATA_DIR } = await newInstall();
const { pool, pipeline, close } = await openEmbedded({ DATA_DIR }, createLog('error'));
afterAll(close);

const ask = async (query) => Object.values((await pool.query(query)).rows[0])[0];

function liveBytes() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed;
}

test('a first start that was killed is begun again, and then every commit is flushed and no reply is kept', async () => {
  const folder = join(scratchFolder(), 'database');
  fs.mkdirSync(`${folder}.partial`);
  fs.writeFileSync(`${folder}.partial/PG_VERSION`, 'half written');
  const database = await openPglite({ folder });
  onTestFinished(() => database.close());
  expect(fs.existsSync(`${folder}.partial`)).toBe(false);

  await database.exec('create table notes (id int)');
  const fsync = vi.spyOn(fs, 'fsyncSync');
  onTestFinished(() => fsync.mockRestore());
  for (let id = 0; id < 20; id++) await database.query('insert into notes values ($1)', [id]);
  expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(20);

  const before = liveBytes();
  for (let round = 0; round < 60; round++) {
    const reply = await exchange(database, protocol.serialize.query(`select repeat('x', 1000000)`));
    expect(reply.length).toBeGreaterThan(1_000_000);
  }
  expect(liveBytes() - before).toBeLessThan(30_000_000);
});

test('a folder that is in use does not open a second time', async () => {
  await expect(openEmbedded({ DATA_DIR }, createLog('error'))).rejects.toThrow('is in use by another Tributary');
});

test('the event loop keeps turning during a long query', async () => {
  let turns = 0;
  const timer = setInterval(() => turns++, 1);
  await pool.query('select count(*) from generate_series(1, 1000000)');
  clearInterval(timer);
  expect(turns).toBeGreaterThan(1);
});

test('there is no handle that could wait for the only connection from inside a transaction', async () => {
  const { query, transaction } = createDatabase(pool);
  const transactionId = async () => (await query('select txid_current() as id')).rows[0].id;
  const [outer, inner] = await transaction(async () => [await transactionId(), await transaction(transactionId)]);
  expect(inner).toBe(outer);
});

test('a new connection can prepare what the last one had prepared', async () => {
  const { prepared } = createDatabase(pool);
  for (let connection = 0; connection < 2; connection++) {
    expect((await prepared.execute(sql`select ${connection}::int as number`)).rows).toEqual([{ number: connection }]);
    (await pool.connect()).release(true);
  }
});

test('selects sent together each get their own answer, or their own error', async () => {
  const { prepared } = createDatabase(pool, { pipeline });
  const share = async (by) => (await prepared.execute(sql`select 12 / ${by}::int as share`)).rows[0].share;
  const answers = await Promise.allSettled([1, 2, 0, 3, 4].map(share));
  expect(answers.map(({ value, reason }) => value ?? reason.cause.code)).toEqual([12, 6, '22012', 4, 3]);
  expect(pool.idleCount).toBe(1);
});

test('a transaction gets its turn among selects that never let up, and they see nothing of it', async () => {
  await pool.query('create table secrets (id int)');
  const { prepared, query, transaction } = createDatabase(pool, { pipeline });
  const seen = new Set();
  let isOver = false;
  const readers = Array.from({ length: 4 }, async () => {
    while (!isOver) seen.add((await prepared.execute(sql`select count(*)::int as count from secrets`)).rows[0].count);
  });
  await vi.waitUntil(() => seen.size > 0);
  const undone = transaction(async () => {
    await query('insert into secrets values (1)');
    await query('select 1 / 0');
  });
  await expect(undone).rejects.toThrow('division by zero');
  isOver = true;
  await Promise.all(readers);
  expect([...seen]).toEqual([0]);
});

test('a long log is checkpointed without waiting for the rest of the upkeep, and a short one is left', async () => {
  const checkpoint = () => ask('select checkpoint_lsn from pg_control_checkpoint()');
  await pool.query('checkpoint');
  const before = await checkpoint();
  await keepLogShort(pool);
  expect(await checkpoint()).toBe(before);

  await pool.query(`create table bulk as select repeat('x', 1000) from generate_series(1, 20000)`);
  await keepLogShort(pool);
  expect(await checkpoint()).not.toBe(before);
});

test('upkeep stops a much updated table from growing, and checkpoints the log', async () => {
  await pool.query(`create table churn as select id, repeat('x', 200) as text from generate_series(1, 2000) id`);
  const size = async () => Number(await ask(`select pg_relation_size('churn')`));
  const checkpoint = () => ask('select checkpoint_lsn from pg_control_checkpoint()');
  const [sizeBefore, checkpointBefore] = [await size(), await checkpoint()];

  for (let round = 0; round < 10; round++) {
    await pool.query('update churn set id = id + 1');
    await runUpkeep(pool);
  }
  expect(await size()).toBeLessThan(3 * sizeBefore);
  expect(await checkpoint()).not.toBe(checkpointBefore);
  expect(await ask(`select vacuum_count::int from pg_stat_user_tables where relname = 'churn'`)).toBe(10);
});
