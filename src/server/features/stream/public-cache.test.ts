import { expect, onTestFinished, test, vi } from 'vitest';
import { clock } from '../../../../tests/support/clock.ts';
import { newTenant } from '../../../../tests/support/tenants/callers.ts';
import { anonymousToken } from '../audience/sign-in/company-tokens.ts';

const LIST = 'GET stream_plugin/streamed-articles';

test('a reply is revalidated by its ETag, and outdated at once by a change', async () => {
  const { anonymous, company_name, addItem } = await newTenant();
  const list = (headers) => anonymous.send(LIST, { params: { company_name }, headers });
  const { headers } = await list();
  const held = { 'if-none-match': headers.get('etag') };

  expect(headers.get('access-control-allow-origin')).toBe('*');
  expect((await list(held)).status).toBe(304);
  await addItem({ action: 'publish_to_stream' });
  expect(await list(held)).toMatchObject({ status: 200, body: { total_count: 1 } });
});

test.each([
  ['gzip, deflate, br', 'br'],
  ['br;q=0, gzip;q=0.5', 'gzip'],
  ['identity', null],
])('accept-encoding “%s” gets %s', async (accepted, encoding) => {
  const { anonymous, company_name } = await newTenant();
  const { body, headers } = await anonymous.send(LIST, {
    params: { company_name },
    headers: { 'accept-encoding': accepted },
  });
  expect([headers.get('content-encoding'), body]).toEqual([encoding, { items: [], total_count: 0 }]);
});

test('one miss serves a crowd', async () => {
  const { anonymous, company_name, platform } = await newTenant();
  const selects = vi.spyOn(platform.prepared, 'execute');
  onTestFinished(() => selects.mockRestore());

  await Promise.all(Array.from({ length: 40 }, () => anonymous.call(LIST, { params: { company_name } })));

  // Workers of the shared server ask the database too, but never for a page of items.
  const statements = selects.mock.calls.map(([statement]) => platform.db.dialect.sqlToQuery(statement).sql);
  expect(statements.filter((text) => text.includes('page.total'))).toHaveLength(1);
});

test('a kept reply has the headers of the first, and gives way to an edit, an archive, a setting and a deletion', async () => {
  const { server, admin, company, company_name, addItem, move } = await newTenant();
  const item = await addItem({ title: 'First title', action: 'publish_to_stream' });
  async function visit() {
    const [first, again] = [
      await fetch(`${server.url}/s/${company.slug}`),
      await fetch(`${server.url}/s/${company.slug}`),
    ];
    const lasting = ({ headers }) => [...headers].filter(([name]) => !['date', 'x-request-id'].includes(name));
    expect([again.status, lasting(again), await again.clone().text()]).toEqual([
      first.status,
      lasting(first),
      await first.text(),
    ]);
    return again.text();
  }

  expect(await visit()).toContain('First title');
  await admin.call('PATCH articles/{article_id}/edit', {
    params: { article_id: item.id },
    body: { title: 'Second title' },
  });
  expect(await visit()).toContain('Second title');
  await move(item, 'archive');
  expect(await visit()).not.toContain('Second title');
  await admin.call('PATCH settings/', {
    body: { company_name, hero_settings: { enabled: true, headline: 'A new line' } },
  });
  expect(await visit()).toContain('A new line');
  await admin.call('DELETE settings/{company_name}', { params: { company_name } });
  expect(await visit()).toContain('This page is not here');
});

test('a kept reply carries the id of its own request', async () => {
  const { server, company } = await newTenant();
  const idOf = async (headers = {}) =>
    (await fetch(`${server.url}/s/${company.slug}`, { headers })).headers.get('x-request-id');

  expect(await idOf({ 'x-request-id': 'first' })).toBe('first');
  expect(await idOf({ 'x-request-id': 'second' })).toBe('second');
  expect(await idOf()).toMatch(/^[\w-]{8,}$/);
  expect(await idOf()).not.toBe(await idOf());
});

test('what changes with time alone is kept for a minute at most', async () => {
  const { anonymous, company_name, addItem } = await newTenant();
  const [date_and_time, ends_at] = [0, 30_000].map((ahead) => new Date(clock.now().getTime() + ahead).toISOString());
  await addItem({ type: 'events', date_and_time, ends_at, action: 'publish_to_stream' });
  const hasEnded = async () => (await anonymous.call(LIST, { params: { company_name } })).items[0].has_ended;

  expect(await hasEnded()).toBe(false);
  clock.advance(60_000);
  expect(await hasEnded()).toBe(true);
});

test('a reply in demand is made anew before it runs out, and its reader does not wait for that', async () => {
  const { server, platform, company, addItem } = await newTenant();
  const item = await addItem({ title: 'Before', action: 'publish_to_stream' });
  const visit = () => fetch(`${server.url}/s/${company.slug}`);
  const text = async () => (await visit()).text();
  const namesOf = ({ headers }) => [...headers.keys()];
  const first = await visit();
  // Behind the cache's back, so that only a page made anew can show it.
  await platform.query(`update items set title = 'Unannounced' where id = $1`, [item.id]);

  clock.advance(45_000);

  expect(await text()).not.toContain('Unannounced');
  await expect.poll(text, { timeout: 10_000 }).toContain('Unannounced');
  expect(namesOf(await visit())).toEqual(namesOf(first));
});

test('a company that a token named is never served to whoever asks the same address', async () => {
  const tenants = [await newTenant(), await newTenant()];
  const { server, platform } = tenants[0];
  const ask = (token) =>
    fetch(`${server.url}/api/v1/stream_plugin/company`, { headers: token && { authorization: `Bearer ${token}` } });

  for (const { company } of tenants) {
    const reply = await ask(await anonymousToken.sign(platform, { company: company.slug }));
    expect((await reply.json()).company_name).toBe(company.name);
  }
  expect((await ask(undefined)).status).toBe(422);
});

test('a page is kept whatever its campaign tags and through a draft’s saves, and a redirect passes on its own tags', async () => {
  const { server, platform, admin, company, addItem } = await newTenant();
  const [live, draft] = [await addItem({ slug: 'old', action: 'publish_to_stream' }), await addItem()];
  const edit = ({ id }, body) => admin.call('PATCH articles/{article_id}/edit', { params: { article_id: id }, body });
  const visit = (path) => fetch(`${server.url}/s/${company.slug}/${path}`, { redirect: 'manual' });
  await edit(live, { slug: 'rye', title: 'Rye' });
  const page = await (await visit('rye?fbclid=first')).text();
  expect(page).not.toContain('fbclid');

  // Behind the cache's back, so that only a page made anew can show it.
  await platform.query(`update items set title = 'Unannounced' where id = $1`, [live.id]);
  await edit(draft, { title: 'A draft' });
  for (const query of ['', '?fbclid=second', '?utm_source=x&gclid=1']) {
    expect(await (await visit(`rye${query}`)).text()).toBe(page);
  }
  for (const query of ['', '?utm_source=one', '?utm_source=two', '']) {
    expect((await visit(`old${query}`)).headers.get('location')).toBe(`${server.url}/s/${company.slug}/rye${query}`);
  }
  await edit(live, { title: 'Spelt' });
  expect(await (await visit('rye?fbclid=third')).text()).toContain('Spelt');
});
