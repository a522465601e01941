import { domainToASCII } from 'node:url';
import { expect, test } from 'vitest';
import { upgradedFromFirstRelease } from '../../../../tests/support/first-release.ts';

const DOMAINS = ['bücher.example', 'mail.straße-müller.example', 'пример.рф', '例え.テスト', 'ü.example'];
/** Not Punycode, though they look like it. */
const ODD = ['al@xn--9.example', 'al@xn--99999999999.example', 'al@xn--a-.example'];

test('addresses, drafts, receipts and mailed images of the first release carry over', async () => {
  const stored = [...DOMAINS.map((domain) => `al@${domainToASCII(domain)}`), ...ODD];
  const { rows } = await upgradedFromFirstRelease(`
    insert into users (id, partner_id, role, name, email, created_at)
      values ('u', 'p', 'admin', '', 'al@xn--bcher-kva.example', now());
    update companies set images = '{"company": {"folder": "companies/c/images/company/b", "width": 90}}';
    insert into newsletters (id, company_id, subject, mail, created_at)
      values ('n', 'c', 'News', '{"html": "<img src=\\"https://a.example/files/companies/c/images/i/a/card.jpg\\">"}', now());
    insert into contacts (id, company_id, email, source, created_at)
      values ${stored.map((email, id) => `('${id}', 'c', '${email}', 'staff', now())`).join()};
    insert into newsletter_receipts (newsletter_id, contact_id, state, attempts, problem, at)
      values ('n', '0', 'failed', 1, '554 <${stored[0]}>: No', now())`);
  const column = async (query) => (await rows(query)).flat();

  expect(await column('select email from contacts order by id')).toEqual([
    ...DOMAINS.map((domain) => `al@${domain}`),
    ...ODD,
  ]);
  expect(await column('select email from users')).toEqual(['al@bücher.example']);
  expect(await column('select version, subject from newsletter_versions')).toEqual([1, 'News']);
  expect(await column('select problem from newsletter_receipts')).toEqual(['554 <recipient>: No']);
  expect(await column('select path from mailed_images order by 1')).toEqual([
    'companies/c/images/company/b/90.webp',
    'companies/c/images/i/a/card.jpg',
  ]);
});
