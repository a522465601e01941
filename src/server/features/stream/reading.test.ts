import { expect, test } from 'vitest';
import { clock } from '../../../../tests/support/clock.ts';
import { pictureFile } from '../../../../tests/support/inputs/pictures.ts';
import { newTenant } from '../../../../tests/support/tenants/callers.ts';
import { DAY } from '../../platform/clock.ts';

async function newStream(details) {
  const tenant = await newTenant(details);
  const { company_name, anonymous, addItem } = tenant;
  const send = (path, params) => anonymous.send(`GET stream_plugin/${path}`, { params: { company_name, ...params } });
  const read = async (path, params) => (await send(path, params)).body;
  const titles = async (params) => (await read('streamed-articles', params)).items.map(({ title }) => title);
  const publish = (fields) => addItem({ action: 'publish_to_stream', ...fields });
  return { ...tenant, send, read, titles, publish };
}

test('the list is newest first, and narrows by type, topic, date and words', async () => {
  const { publish, titles, read } = await newStream({ timeZone: 'America/Los_Angeles' });
  clock.set('2027-03-01T02:00:00Z');
  await publish({ title: 'Rye', services: ['Bread'], content: 'Caraway is optional.' });
  clock.set('2027-03-20T12:00:00Z');
  await publish({ title: 'Tasting', type: 'events', services: ['Bread', 'Cakes'] });
  await publish({ title: 'Icing', services: ['Cakes'] });

  expect(await titles()).toEqual(['Icing', 'Tasting', 'Rye']);
  expect(await titles({ content_type: 'articles' })).toEqual(['Icing', 'Rye']);
  expect(await titles({ topic: 'bread' })).toEqual(['Tasting', 'Rye']);
  expect(await titles({ date_range: 'last_7_days', topic: 'Bread' })).toEqual(['Tasting']);
  expect(await titles({ date_range: '2027-02-28' })).toEqual(['Rye']);
  expect(await titles({ search: 'CARAW' })).toEqual(['Rye']);
  expect(await titles({ search: 'cakes', content_type: 'events' })).toEqual(['Tasting']);
  expect(await titles({ search: 'cakes', topic: 'bread', date_range: 'last_7_days' })).toEqual(['Tasting']);
  expect(await read('streamed-articles', { search: 'cakes', page: 9 })).toEqual({ items: [], total_count: 2 });
  expect(await read('streamed-articles', { page: 2, page_size: 2 })).toMatchObject({
    items: [{ title: 'Rye' }],
    total_count: 3,
  });
});

test('events come soonest first and the past last, as time goes by', async () => {
  const { publish, titles, read } = await newStream();
  clock.set('2027-03-10T12:00:00Z');
  const event = (title, date_and_time, ends_at) => publish({ type: 'events', title, date_and_time, ends_at });
  await event('Running', '2027-03-10T11:00:00Z', '2027-03-10T13:00:00Z');
  await event('February', '2027-02-01T10:00:00Z');
  await event('Undated');
  await event('April', '2027-04-01T10:00:00Z');
  await event('January', '2027-01-01T10:00:00Z');
  await event('May', '2027-05-01T10:00:00Z');

  expect(await titles({ content_type: 'events' })).toEqual([
    'Running',
    'April',
    'May',
    'Undated',
    'February',
    'January',
  ]);
  clock.advance(DAY);
  expect(await titles({ content_type: 'events' })).toEqual([
    'April',
    'May',
    'Undated',
    'Running',
    'February',
    'January',
  ]);
  const { has_ended, related } = await read('event-preview', { title: 'running' });
  expect([has_ended, related.map(({ title }) => title)]).toEqual([true, ['May', 'April', 'Undated']]);
});

test.each([
  ['events', 'event'],
  ['webinars', 'webinar'],
  ['reports', 'report'],
  ['specialty_guides', 'guide'],
])('%s have a teaser by title and a body by id, each for its own type and company', async (type, noun) => {
  const { publish, send, read } = await newStream();
  const item = await publish({ type, title: 'Q&A: 100% rye?', content: 'The body', gated: false });
  const article = await publish({ title: 'An article' });
  const content = `{${noun}_id}/${noun}-content`;
  const id = (value) => ({ [`${noun}_id`]: value });

  for (const title of [item.title, item.slug]) {
    const teaser = await read(`${noun}-preview`, { title });
    expect(teaser).toMatchObject(id(item.id));
    expect(teaser).not.toHaveProperty('content');
  }
  expect(await read(content, id(item.id))).toMatchObject({ content: '<p>The body</p>' });
  expect((await send(`${noun}-preview`, { title: article.slug })).status).toBe(404);
  expect((await send(content, id(article.id))).status).toBe(404);
  expect((await (await newStream()).send(content, id(item.id))).status).toBe(404);
});

test('a title means a slug before the earliest article of that name, and related items share a topic', async () => {
  const { publish, read } = await newStream();
  const first = await publish({ title: 'Rye', services: ['Bread'] });
  await publish({ title: 'Spelt', services: ['Bread'] });
  const second = await publish({ title: 'Rye' });
  await publish({ title: 'rye-2' });

  const found = await read('article-content', { title: 'Rye', industry_category: 'Anything' });
  expect([found.id, found.related[0].title]).toEqual([first.id, 'Spelt']);
  expect((await read('article-content', { title: 'rye-2' })).id).toBe(second.id);
});

test('guide pages of one title get addresses of their own', async () => {
  const { publish, read } = await newStream();
  const pages = [{ title: 'Tips', content: 'One', sub_pages: [{ title: 'Tips', content: 'Two' }] }, { title: '?' }];
  const { id } = await publish({ type: 'specialty_guides', pages });

  expect((await read('{guide_id}/guide-content', { guide_id: id })).pages).toMatchObject([
    { slug: 'tips', content: '<p>One</p>', sub_pages: [{ slug: 'tips-2', content: '<p>Two</p>' }] },
    { slug: 'page' },
  ]);
});

test('the company’s own details and filters follow its settings', async () => {
  const profile = { industry_category: 'Bakery', client_address: '3 Mill Lane', client_email: 'private@example.com' };
  const { publish, read, admin, company_name } = await newStream({ profile });
  await publish({ title: 'Rye', services: ['Rye', 'Bread'] });
  expect((await read('company')).hero).toBeNull();

  const settings = {
    disclaimer: 'Not advice.',
    hero_settings: { headline: 'Fresh <daily>' },
    content_visibility: { webinars: false, reports: false, specialty_guides: false },
    social_cards: { instagram: '@mill' },
    products_services: [{ name: 'Loaves' }],
  };
  await admin.call('PATCH settings/', { body: { company_name, ...settings } });
  const upload = { params: { company_name }, form: { image_file: await pictureFile() } };
  await admin.call('POST settings/{company_name}/upload-company-image', upload);

  const company = await read('company');
  expect(company).toMatchObject({
    hero: { headline: 'Fresh <daily>' },
    logo: { width: 800 },
    social_cards: [{ label: 'Instagram', url: 'https://www.instagram.com/mill' }],
    products_services: [{ name: 'Loaves' }],
    directions_url: expect.stringContaining('3+Mill+Lane'),
  });
  expect(JSON.stringify(company)).not.toContain(profile.client_email);
  expect((await read('first-paint')).html).toMatch(/Fresh &lt;daily&gt;.*Get directions.*Loaves.*Instagram/s);
  expect((await read('article-preview', { title: 'rye' })).disclaimer).toBe('Not advice.');
  expect(await read('industry_category')).toEqual({ industry_category: 'Bakery' });
  expect((await read('services')).items).toEqual(['Bread', 'Rye']);
  expect((await read('content-types')).items).toEqual([
    { type: 'articles', label: 'Articles', count: 1 },
    { type: 'events', label: 'Events', count: 0 },
    { type: 'offers', label: 'Offers', count: 0 },
  ]);
});

test('mistyped attributes and addresses are passed over, the attributes with a warning', async () => {
  const { publish, read } = await newStream();
  await publish({ title: 'Rye' });

  const { html, warnings } = await read('first-paint', {
    place: 'page=-4&type=recipes&date=2027-13&search=%00&topic=%20',
    content_type: 'Articles',
    page_size: 'ten',
    links_to: 'javascript:alert(1)',
  });

  expect(html).toContain('>Rye</a>');
  expect(warnings).toEqual([
    'page_size="ten" is ignored. Use a number from 1 to 100.',
    expect.stringMatching(/^links_to=.* is ignored/),
  ]);
});
