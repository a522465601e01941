import { expect, test } from 'vitest';
import { upgradedFromFirstRelease } from '../../../../tests/support/first-release.ts';

test('the first release’s requests for changes become threads, open while they hold their item', async () => {
  const { rows } = await upgradedFromFirstRelease(`
    insert into users (id, partner_id, role, name, email, created_at) values ('u', 'p', 'client', 'Casey', 'c@example.com', now());
    insert into memberships (user_id, company_id) values ('u', 'c');
    insert into items (id, company_id, type, slug, title, words, teaser_words, created_at, updated_at, status, version, verdict, verdict_version)
      values ('i', 'c', 'articles', 'hours', 'Hours', '', '', now(), now(), 'queue', 3, 'changes_requested', 3);
    insert into decisions (id, item_id, version, kind, decided_by, note, created_at) values
      ('new', 'i', 3, 'changes_requested', 'Casey', 'At eight', '2026-01-03'),
      ('yes', 'i', 2, 'approved', 'Casey', '', '2026-01-02'),
      ('old', 'i', 1, 'changes_requested', 'Someone who left', 'At nine', '2026-01-01')`);

  const query = `select author_id, author_name, text, resolved_at is null from comments
    join comment_threads on comment_threads.id = thread_id where for_client and is_change_request order by position`;
  expect(await rows(query)).toEqual([
    [null, 'Someone who left', 'At nine', false],
    ['u', 'Casey', 'At eight', true],
  ]);
});
