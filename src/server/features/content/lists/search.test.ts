import { expect, test } from 'vitest';
import { eventsHandled } from '../../../../../tests/support/events.ts';
import { newTenant } from '../../../../../tests/support/tenants/callers.ts';
import { indexItems, languageFollower } from './indexing.ts';

async function streamOf(items, company = {}) {
  const tenant = await newTenant(company);
  const { anonymous, company_name, addItem } = tenant;
  for (const item of items) await addItem({ action: 'publish_to_stream', ...item });
  let asked = 0;
  async function found(search) {
    // Another page size each time, so that no reply comes from the cache.
    const params = { company_name, search, page_size: 10 + asked++ };
    return (await anonymous.call('GET stream_plugin/streamed-articles', { params })).items.map(({ title }) => title);
  }
  return { ...tenant, found };
}

test('finds other forms of a word, whatever its hyphens and brackets', async () => {
  const { found } = await streamOf([
    { title: 'One implant', content: 'Send an e-mail before your check-up. Don’t wait.' },
    { title: 'Your 401(k)', content: 'Cities use email. A category of its own.' },
  ]);
  for (const search of ['implants', 'IMPL', 'checkup', 'check-ups', 'check up', 'dont', 'waiting']) {
    expect([search, await found(search)]).toEqual([search, ['One implant']]);
  }
  for (const search of ['401k', '401(k)', 'city'])
    expect([search, await found(search)]).toEqual([search, ['Your 401(k)']]);
  for (const search of ['email', 'e-mail']) expect(await found(search)).toHaveLength(2);
  for (const search of ['cats', '()', "' | !"]) expect([search, await found(search)]).toEqual([search, []]);
});

test.each([
  ['es', 'Una canción sobre el pan', ['canciones', 'cancion', 'panes']],
  ['fr', 'L’implant et les chevaux', ['implants', 'cheval']],
  ['de', 'Das Haus an der Straße', ['Häuser', 'haeuser', 'Strassen']],
  ['pt', 'Uma promoção de bolo', ['promoções', 'bolos']],
])('in %s, “%s” is found by other forms', async (language, title, searches) => {
  const { found } = await streamOf([{ title }], { language });
  for (const search of searches) expect([search, await found(search)]).toEqual([search, [title]]);
});

test('the best match comes first, and a gated body has no say in that', async () => {
  const often = 'Crowns, crowns and more crowns.';
  const { found } = await streamOf([
    { title: 'A crown' },
    { title: 'Gated', description: 'On crowns', content: often, gated: true, published_on: '2020-01-01T00:00:00Z' },
    { title: 'Described', description: 'On crowns' },
    { title: 'Often', content: often },
    { title: 'In passing', content: 'Also crowns.' },
  ]);
  expect(await found('crown')).toEqual(['A crown', 'Described', 'Gated', 'Often', 'In passing']);
});

test('a change of language indexes the company’s items anew', async () => {
  const { found, admin, company_name, platform } = await streamOf([{ title: 'Los panes' }]);
  await admin.call('PATCH settings/', { body: { company_name, language: 'Español' } });
  await eventsHandled(platform, languageFollower);
  await indexItems(platform);
  const { rows } = await platform.query(`select key_words::text from items where title = 'Los panes'`);
  expect(rows).toEqual([{ key_words: "'los':1A 'pan':1A" }]);
  expect(await found('pan')).toEqual(['Los panes']);
});
