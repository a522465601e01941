import { expect, test } from 'vitest';
import { upgradedFromFirstRelease } from '../../../../tests/support/first-release.ts';

test('an unverified visitor of the first release keeps what they made, and gains nothing of the owner’s', async () => {
  const { rows } = await upgradedFromFirstRelease(`
    insert into contacts (id, company_id, email, name, password_hash, verified_at, consented_at, consent_text, source, created_at)
      values ('proved', 'c', 'a@example.com', 'Al', 'hash a', now(), now(), 'Yes', 'registration', now()),
        ('unproved', 'c', 'b@example.com', 'Bo', 'hash b', null, now(), 'Yes', 'registration', now()),
        ('imported', 'c', 'c@example.com', 'Cy', null, null, null, null, 'import', now());
    insert into visitor_sign_ins (id, contact_id, expires_at) select id, id, now() from contacts where id <> 'imported';
    insert into provider_accounts select 'c', 'facebook', id, id from contacts where id <> 'imported';
    insert into sign_ups (id, company_id, contact_id, status, told, created_at)
      select id, 'c', id, 'going', '{}', now() from contacts where id <> 'imported';
    insert into contact_activities (id, company_id, contact_id, kind, at)
      values ('1', 'c', 'proved', 'registered', now()), ('2', 'c', 'unproved', 'registered', now()),
        ('3', 'c', 'unproved', 'subscribed', now())`);

  expect(await rows('select contact_id, name, password_hash, consent_text from claims')).toEqual([
    ['unproved', 'Bo', 'hash b', 'Yes'],
  ]);
  // Their site shows no call to action until staff add one.
  expect(await rows('select company_id, entries from calls_to_action')).toEqual([['c', []]]);
  expect(await rows('select password_hash from contacts where password_hash is not null')).toEqual([['hash a']]);
  for (const table of ['visitor_sign_ins', 'provider_accounts', 'sign_ups']) {
    expect(await rows(`select contact_id from ${table} where claim_id is not null`)).toEqual([['unproved']]);
  }
  expect(await rows('select id from contact_activities where claim_id is not null')).toEqual([['2']]);
});
