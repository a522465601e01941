import { expect, test } from 'vitest';
import { newTenant } from '../../../../tests/support/tenants/callers.ts';

const edit = ({ admin }, { id }, body) =>
  admin.call('PATCH articles/{article_id}/edit', { params: { article_id: id }, body });

test('a client compares with the version that they read, and never with a draft', async () => {
  const tenant = await newTenant();
  const { client, addItem, move } = tenant;
  const item = await addItem({ content: '<p>A rough draft.</p>' });
  const { version } = await edit(tenant, item, { content: '<p>We open at <a href="https://a.example/">nine</a>.</p>' });
  await move(item, 'queue');
  const params = { item_id: item.id };
  const read = (version) => client.send('POST items/{item_id}/read', { params, body: { version } });
  const changes = async () => (await client.call('GET items/{item_id}/changes', { params })).changes;
  const marked = async () => (await client.call('GET items/changed', { params: { item_ids: [item.id] } })).item_ids;

  expect((await read(item.version)).status).toBe(409);
  await read(version);
  expect([await changes(), await marked()]).toEqual([null, []]);

  await edit(tenant, item, { content: '<p>Never read.</p>' });
  const last = await edit(tenant, item, { content: '<p>We open at <a href="https://b.example/">eight</a>.</p>' });
  const parts = [
    { label: 'Text', before: 'We open at nine.', after: 'We open at eight.' },
    { label: 'Links', before: 'https://a.example/', after: 'https://b.example/' },
  ];
  expect([await changes(), await marked()]).toMatchObject([{ is_new: true, parts }, [item.id]]);
  await read(last.version);
  expect([await changes(), await marked()]).toMatchObject([{ is_new: false, parts }, []]);
});

test('words that stand outside the page count as changed words too', async () => {
  const tenant = await newTenant();
  const item = await tenant.addItem({ action: 'queue' });
  const params = { item_id: item.id };
  await tenant.client.call('POST items/{item_id}/read', { params, body: { version: item.version } });

  await edit(tenant, item, { image_description: 'A loaf', search_title: 'Bread', search_description: 'The best' });

  expect((await tenant.client.call('GET items/{item_id}/changes', { params })).changes.parts).toEqual([
    { label: 'Description of the cover picture', before: '', after: 'A loaf' },
    { label: 'Title for search engines', before: '', after: 'Bread' },
    { label: 'Description for search engines', before: '', after: 'The best' },
  ]);
});

test('approving several does not set aside a request for changes that came after the ticks', async () => {
  const { client, addItem } = await newTenant();
  const { id, version } = await addItem({ action: 'queue' });
  const params = { item_id: id };
  await client.call('POST items/{item_id}/request-changes', { params, body: { version, note: 'The price is wrong.' } });

  expect(await client.call('POST items/approve', { body: { items: [{ id, version }] } })).toEqual({
    approved: [],
    refused: [{ id, reason: 'changes_requested' }],
  });
  expect((await client.call('POST items/{item_id}/approve', { params, body: { version } })).approval).toBe('approved');
});

test('approving several leaves out what has changed, has left the queue or is another company’s', async () => {
  const tenant = await newTenant();
  const queued = (owner) => owner.addItem({ action: 'queue' });
  const items = [await queued(tenant), await queued(tenant), await queued(tenant), await queued(await newTenant())];
  const [same, edited, withdrawn, foreign] = items;
  await edit(tenant, edited, { title: 'Another title' });
  await tenant.move(withdrawn, 'pool');

  const body = { items: items.map(({ id, version }) => ({ id, version })) };
  expect(await tenant.client.call('POST items/approve', { body })).toEqual({
    approved: [same.id],
    refused: [
      { id: edited.id, reason: 'changed' },
      { id: withdrawn.id, reason: 'not_queued' },
      { id: foreign.id, reason: 'not_queued' },
    ],
  });
  const { items: left } = await tenant.client.call('GET articles/client/queued-articles');
  expect(left.map(({ approval }) => approval)).toEqual(['approved', 'not_needed']);
});
