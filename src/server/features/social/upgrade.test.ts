import { PGlite } from '@electric-sql/pglite';
import { expect, onTestFinished, test } from 'vitest';
import { shippedMigrations } from '../../platform/database/migrate.ts';

test('the first release’s posts each get their account, and its location keeps the directions', async () => {
  const db = new PGlite();
  onTestFinished(() => db.close());
  const [released, ...later] = shippedMigrations();
  for (const statement of released.sql) await db.exec(statement);
  await db.exec(`
    insert into partners (id, name, created_at) values ('p', 'Agency', now());
    insert into companies (id, partner_id, name, slug, embed_key, gbp_place, created_at, updated_at)
      values ('c', 'p', 'Shop', 'shop', 'k', '{"destination": "1 Mill Lane"}', now(), now());
    insert into items (id, company_id, type, slug, title, words, teaser_words, created_at, updated_at, status)
      select id, 'c', 'articles', id, id, '', '', now(), now(), 'stream' from unnest(array['a', 'b', 'c']) id;
    insert into connections (id, company_id, network, account_id, account_name, sealed_tokens, connected_at, checked_at)
      values ('g', 'c', 'gbp', 'mill', 'Mill', 'sealed', now(), now());
    insert into posts (id, company_id, network, item_id, status, account_id) values
      ('1', 'c', 'gbp', 'a', 'waiting', null), ('2', 'c', 'gbp', 'b', 'posted', 'mill'),
      ('3', 'c', 'gbp', 'c', 'posted', 'former'), ('4', 'c', 'twitter', 'a', 'failed', null)`);

  for (const { sql } of later) for (const statement of sql) await db.exec(statement);

  const rows = async (query: string) => (await db.query(query, [], { rowMode: 'array' })).rows;
  expect(await rows('select status, account_id, account_name from posts order by id')).toEqual([
    ['waiting', 'mill', 'Mill'],
    ['posted', 'mill', 'Mill'],
    ['posted', 'former', null],
    ['failed', null, null],
  ]);
  expect(await rows('select sealed_tokens, place from connections')).toEqual([
    ['sealed', { destination: '1 Mill Lane' }],
  ]);
});
