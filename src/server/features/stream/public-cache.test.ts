import { expect, onTestFinished, test, vi } from 'vitest';
import { newTenant } from '../../../../tests/support/callers.ts';
import { inRounds } from './rounds.ts';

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
  const counts = vi.spyOn(platform.db, '$count');
  onTestFinished(() => counts.mockRestore());

  await Promise.all(Array.from({ length: 40 }, () => anonymous.call(LIST, { params: { company_name } })));

  // Two if the minute turns meanwhile.
  expect([1, 2]).toContain(counts.mock.calls.length);
});

test('a shared look-up never answers from before the question, and outlives a failure', async () => {
  const running = [];
  const lookUp = inRounds(() => new Promise((resolve, reject) => running.push({ resolve, reject })));

  const [first, ...later] = [lookUp('key'), lookUp('key'), lookUp('key')];
  running[0].reject(new Error('Lost'));
  await expect(first).rejects.toThrow('Lost');
  await expect.poll(() => running.length).toBe(2);
  running[1].resolve('new');

  expect(await Promise.all(later)).toEqual(['new', 'new']);
  lookUp('key');
  expect(running).toHaveLength(3);
});
