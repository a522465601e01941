import { expect, test } from 'vitest';
import { upgradedFromFirstRelease } from '../../../../tests/support/first-release.ts';

test('the first release’s posts each get their account, and its location keeps the directions', async () => {
  const { rows } = await upgradedFromFirstRelease(`
    update companies set gbp_place = '{"destination": "1 Mill Lane"}';
    insert into items (id, company_id, type, slug, title, words, teaser_words, created_at, updated_at, status)
      select id, 'c', 'articles', id, id, '', '', now(), now(), 'stream' from unnest(array['a', 'b', 'c']) id;
    insert into connections (id, company_id, network, account_id, account_name, sealed_tokens, connected_at, checked_at)
      values ('g', 'c', 'gbp', 'mill', 'Mill', 'sealed', now(), now());
    insert into posts (id, company_id, network, item_id, status, account_id) values
      ('1', 'c', 'gbp', 'a', 'waiting', null), ('2', 'c', 'gbp', 'b', 'posted', 'mill'),
      ('3', 'c', 'gbp', 'c', 'posted', 'former'), ('4', 'c', 'twitter', 'a', 'failed', null)`);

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
