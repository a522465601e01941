import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { sharedServer } from '../../../../tests/support/server.ts';
import { newId } from '../ids.ts';

const { query, prepared, transaction, afterCommit } = (await sharedServer()).platform;

const addPartner = (id) => query(`insert into partners (id, name, created_at) values ($1, 'Agency', now())`, [id]);
const exists = async (id) => (await query('select from partners where id = $1', [id])).rowCount === 1;

test('a failure takes back the work of nested transactions, and their effects never run', async () => {
  const id = newId();
  let effects = 0;
  const work = transaction(async () => {
    await transaction(() => addPartner(id));
    afterCommit(() => effects++);
    throw new Error('Stop');
  });
  await expect(work).rejects.toThrow('Stop');
  expect([await exists(id), effects]).toEqual([false, 0]);
});

test('a transaction whose code ignored a failed statement does not report success', async () => {
  const id = newId();
  const work = transaction(async () => {
    await addPartner(id);
    await addPartner(id).catch(() => {});
  });
  await expect(work).rejects.toThrow('rolled back');
  expect(await exists(id)).toBe(false);
});

test('the session keeps UTC, whatever the zone of the database server', async () => {
  const { rows } = await query(`select setting, source from pg_settings where name = 'TimeZone'`);
  expect(rows).toEqual([{ setting: 'UTC', source: expect.stringMatching(/session|command line/) }]);
});

test('transactions that run at once keep apart', async () => {
  const ids = Array.from({ length: 12 }, newId);
  const addEvenOnes = (id, index) =>
    transaction(async () => {
      await addPartner(id);
      if (index % 2) throw new Error('Odd');
    });
  await Promise.allSettled(ids.map(addEvenOnes));
  expect(await Promise.all(ids.map(exists))).toEqual(ids.map((_id, index) => index % 2 === 0));
});

test('a prepared statement is planned once, and belongs to the transaction that it runs in', async () => {
  const id = newId();
  const statement = sql`select (select count(*)::int from pg_prepared_statements where statement like '%as seen%') as kept,
    exists (select from partners where id = ${id}) as seen`;
  await transaction(async () => {
    await addPartner(id);
    await prepared.execute(statement);
    expect((await prepared.execute(statement)).rows).toEqual([{ kept: 1, seen: true }]);
  });
});
