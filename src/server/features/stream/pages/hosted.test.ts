import { expect, test } from 'vitest';
import { clock } from '../../../../../tests/support/clock.ts';
import { pictureFile } from '../../../../../tests/support/inputs/pictures.ts';
import { newTenant } from '../../../../../tests/support/tenants/callers.ts';
import { HOUR } from '../../../platform/clock.ts';

async function get(address) {
  const response = await fetch(address);
  return { status: response.status, headers: response.headers, text: await response.text() };
}

const homeOf = ({ server, company }) => `${server.url}/s/${company.slug}`;
const jsonLd = (html) => JSON.parse(/<script type="application\/ld\+json">(.*?)<\/script>/s.exec(html)[1]);

test('an item’s page tells search engines and link previews about it, and its text stays text', async () => {
  const { addItem, admin, company_name } = await newTenant();
  const title = '</script><b>Café</b> & "más" 東京';
  const item = await addItem({ title, description: 'In short', content: 'The body', action: 'publish_to_stream' });
  const upload = { params: { company_name }, form: { image_file: await pictureFile() } };
  const { facebook_image } = await admin.call('POST settings/{company_name}/upload-facebook-image', upload);

  const { status, text } = await get(`${item.url}?utm_source=mail`);

  expect(status).toBe(200);
  expect(text).toContain(`<link rel="canonical" href="${item.url}"/>`);
  expect(text).toContain(`<meta property="og:image" content="${facebook_image.card_url}"/>`);
  expect(text).toContain('<meta name="twitter:card" content="summary_large_image"/>');
  expect(text).toContain('<p>The body</p>');
  expect(text).not.toContain('<b>');
  expect(jsonLd(text)).toMatchObject({ '@type': 'Article', headline: title, publisher: { name: company_name } });
});

test.each([
  [{ content: '<h2>Intro</h2><p>One <b>line</b>.</p><p>Two.</p>' }, 'One line. Two.'],
  [
    { content: '<p>https://x.example/a</p><pre>code</pre><ul><li>Rye</li></ul><table><tr><td>1</td></tr></table>' },
    'Rye',
  ],
  [{ content: 'Rye bread '.repeat(99) }, expect.stringMatching(/^(Rye bread ){14,15}Rye( bread)?…$/)],
  [
    {
      type: 'specialty_guides',
      content: '',
      pages: [
        { title: 'One', content: 'First.' },
        { title: 'Two', content: 'Next.' },
      ],
    },
    'First.',
  ],
  [{ content: 'Text.', description: 'Its own' }, ''],
  [{ content: 'Text.', gated: true }, ''],
])('the first words of item %# come from its running text', async (fields, first_words) => {
  const { addItem } = await newTenant();
  expect(await addItem({ description: '', gated: false, ...fields })).toMatchObject({ first_words });
});

test('the first words stand in for a description, follow an edit, and are gone once the item is gated', async () => {
  const tenant = await newTenant();
  const item = await tenant.addItem({ description: '', content: 'Loaves cost 3.', action: 'publish_to_stream' });
  const edit = (body) =>
    tenant.admin.call('PATCH articles/{article_id}/edit', { params: { article_id: item.id }, body });
  const home = homeOf(tenant);
  const shown = () => Promise.all([home, `${home}/feed.xml`, item.url].map(async (url) => (await get(url)).text));

  await edit({ content: 'The code is BREAD50.' });
  const [list, feed, page] = await shown();
  expect(list).toMatch(/class="summary"[^>]*>The code is BREAD50\.</);
  expect(feed).toMatch(/<description>(<!\[CDATA\[)?The code is BREAD50\./);
  expect(page).toContain('<meta name="description" content="The code is BREAD50."/>');
  expect(page).toContain('<meta property="og:description" content="The code is BREAD50."/>');
  expect(page).not.toContain('class="standfirst"');
  expect(jsonLd(page).description).toBe('The code is BREAD50.');
  expect(list + feed + page).not.toContain('Loaves');

  await edit({ gated: true });
  expect((await shown()).join()).not.toContain('BREAD50');
});

test('an event is rendered in its own time zone', async () => {
  const { addItem } = await newTenant();
  const fields = { date_and_time: '2099-01-15T01:00:00Z', time_zone: 'America/Los_Angeles', venue: 'The pier' };
  const { url } = await addItem({ ...fields, type: 'events', action: 'publish_to_stream' });

  const { text } = await get(url);

  expect(text).toMatch(/January 14, 2099 at 5:00\sPM PST/);
  expect(jsonLd(text)).toMatchObject({ '@type': 'Event', location: { name: 'The pier' } });
});

test('a guide without an introduction opens on its first page with text', async () => {
  const tenant = await newTenant();
  const { addItem } = tenant;
  const pages = [{ title: 'Part one' }, { title: 'Flour', content: 'Buy rye.' }, { title: 'Water', content: 'Warm.' }];
  const guide = { type: 'specialty_guides', pages, action: 'publish_to_stream' };
  const [bare, introduced] = [await addItem({ ...guide, content: '' }), await addItem({ ...guide, content: 'Hello.' })];

  const { text } = await get(bare.url);

  expect(text).toMatch(/>Flour<\/h2><div class="text"><div class="prose"[^>]*><p>Buy rye\.<\/p>/);
  expect(text).toMatch(/aria-current="page"[^>]*>Flour</);
  expect(text).toMatch(/<small>Next<\/small>[^/]*Water</);
  expect(text).not.toContain('>Introduction<');
  expect((await get(introduced.url)).text).toMatch(/class="prose"[^>]*><p>Hello\.<\/p>.*>Introduction</s);
  expect((await get(`${homeOf(tenant)}/feed.xml`)).text.match(/<p>Buy rye/g)).toHaveLength(1);
  const sitemap = (await get(`${homeOf(tenant)}/sitemap.xml`)).text;
  expect([bare, introduced].map(({ url }) => sitemap.includes(`${url}?section=flour<`))).toEqual([false, true]);
});

test('a long guide’s page carries its own text alone, and lists the sub-pages beside it', async () => {
  const { addItem } = await newTenant();
  const pageCalled = (title) => ({ title, content: `Text of ${title}. ${'word '.repeat(112)}` });
  const guideOf = (subPages) =>
    addItem({
      type: 'specialty_guides',
      content: 'Hello.',
      action: 'publish_to_stream',
      pages: ['A', 'B'].map((part) => ({
        ...pageCalled(part),
        sub_pages: Array.from({ length: subPages }, (_, index) => pageCalled(`${part}${index + 1}`)),
      })),
    });
  const [short, long] = [await guideOf(19), await guideOf(20)];
  const listed = (html) =>
    Array.from(/<nav class="contents".*?<\/nav>/s.exec(html)[0].matchAll(/>(\w+)<\/a>/g), ([, title]) => title);

  const [start, part, page] = await Promise.all(
    ['', '?section=b', '?section=b1'].map((query) => get(long.url + query)),
  );

  expect(listed((await get(short.url)).text)).toHaveLength(41);
  expect(listed(start.text)).toEqual(['Introduction', 'A', 'B']);
  expect(start.text).toContain('21 min read');
  expect(listed(page.text)).toEqual(['Introduction', 'A', 'B', ...Array.from({ length: 20 }, (_, at) => `B${at + 1}`)]);
  expect(listed(part.text)).toEqual(listed(page.text));
  expect(part.text).toMatch(/<small>Previous<\/small>[^/]*A20</);
  expect([...new Set(page.text.match(/Text of \w+/g))]).toEqual(['Text of B1']);
});

test('a text without spaces takes time to read too', async () => {
  const { addItem } = await newTenant();
  const { url } = await addItem({ content: '毎朝パンを焼きます。'.repeat(230), action: 'publish_to_stream' });

  expect((await get(url)).text).toContain('5 min read');
});

test('addresses that lead nowhere get a page that says so', async () => {
  const tenant = await newTenant();
  const home = homeOf(tenant);
  for (const address of [`${home}/gone`, `${home}?page=9`, `${home}x`, `${home}%00`, `${home}x/feed.xml`]) {
    const { status, headers } = await get(address);
    expect([address, status, headers.get('content-type')]).toEqual([address, 404, 'text/html; charset=utf-8']);
  }
});

test('the feed and the sitemap hold what is published', async () => {
  const tenant = await newTenant();
  const publish = (fields) => tenant.addItem({ action: 'publish_to_stream', ...fields });
  const article = await publish({ title: 'A ]]> b ]]> c', description: '1 < 2\u0008', content: 'The body' });
  const guide = await publish({ type: 'specialty_guides', pages: [{ title: 'First steps' }] });

  const feed = (await get(`${homeOf(tenant)}/feed.xml`)).text;
  const sitemap = (await get(`${homeOf(tenant)}/sitemap.xml`)).text;

  expect(feed).toContain(`<link>${article.url}</link>`);
  expect(feed).toContain('<![CDATA[1 &lt; 2]]>');
  expect(feed).toContain('<p>The body</p>');
  expect(feed.split(']]>').length).toBe(feed.split('<![CDATA[').length);
  expect(Array.from(sitemap.matchAll(/<loc>(.*?)</g), ([, address]) => address)).toEqual([
    homeOf(tenant),
    guide.url,
    `${guide.url}?section=first-steps`,
    article.url,
  ]);
});

test('a preview link opens its one draft, uncached and unindexed, for an hour', async () => {
  const tenant = await newTenant();
  const { admin, company_name, addItem } = tenant;
  const draft = await addItem({ title: 'Mine', content: 'Unfinished', gated: true });
  const other = await addItem({ title: 'Other' });
  const { url } = await admin.call('POST previews/', { body: { company_name, item_id: draft.id } });
  const { search } = new URL(url);

  const { text, headers } = await get(url);

  expect(text).toMatch(/This is not published\. Visitors must register.*<p>Unfinished<\/p>/s);
  expect([headers.get('cache-control'), headers.get('x-robots-tag')]).toEqual(['no-store', 'noindex']);
  for (const address of [draft.url, other.url + search, `${homeOf(tenant)}/${other.id}${search}`]) {
    expect((await get(address)).status).toBe(404);
  }
  expect((await get(`${homeOf(await newTenant())}/${draft.id}${search}`)).status).toBe(410);
  clock.advance(HOUR);
  expect(await get(url)).toMatchObject({ status: 410, text: expect.stringContaining('This preview has expired') });
});

test('a client previews what is queued, but nothing in the pool or of another company', async () => {
  const { client, company_name, addItem, move } = await newTenant();
  const ask = ({ id }) => client.send('POST previews/', { body: { company_name, item_id: id } });
  const queued = await addItem({ action: 'queue' });
  const foreign = await (await newTenant()).addItem({ action: 'queue' });

  const { url } = (await ask(queued)).body;
  expect((await get(url)).status).toBe(200);
  await move(queued, 'pool');

  expect([(await get(url)).status, (await ask(queued)).status, (await ask(foreign)).status]).toEqual([404, 404, 404]);
});

test('the loader knows its server, and the types and chunks are served beside it', async () => {
  const { server, anonymous, company_name } = await newTenant();
  const { html } = await anonymous.call('GET stream_plugin/first-paint', { params: { company_name } });

  expect((await get(`${server.url}/plugin/stream.js`)).text).toContain(server.url);
  expect((await get(`${server.url}/plugin/stream.d.ts`)).text).toContain('ContentStreamAttributes');
  expect((await get(/ script="(.*?)"/.exec(html)[1])).headers.get('cache-control')).toContain('immutable');
});
