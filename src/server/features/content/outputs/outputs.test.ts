import sharp from 'sharp';
import { extractText, getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { everyBlock, VIDEO } from '../../../../../tests/support/inputs/bodies.ts';
import { pictureFile } from '../../../../../tests/support/inputs/pictures.ts';
import { nextMail } from '../../../../../tests/support/services/mail.ts';
import { tenantWithReaders } from '../../../../../tests/support/tenants/newsletters.ts';
import { schema } from '../../../../api/document/schema.ts';
import { imageSources } from '../../../../api/html.ts';
import { readStored } from '../bodies/clean.ts';

const SITE = 'https://lawns.example';
const WORDS = [
  'The lawn in May',
  'Three weeks apart',
  'How we sow',
  'Never sow in a frost.',
  'By month',
  '$1,250.00',
  'Ask for a quote',
  'Write to us',
  'How often?',
  'Every evening.',
  'litres: 10',
  'Counted by',
];

async function published(type = 'articles') {
  const tenant = await tenantWithReaders(1, { profile: { client_address: '1 Quay Street', client_website_url: SITE } });
  const { admin, company_name } = tenant;
  const { url } = await admin.call('POST items/images', {
    params: { company_name },
    form: { image_file: await pictureFile() },
  });
  const item = await tenant.addItem({ type, gated: false, content: everyBlock([url]), action: 'publish_to_stream' });
  return { ...tenant, item };
}

test('the body that these tests use has every kind of block', () => {
  const unused = new Set(Object.keys(schema.nodes));
  readStored(everyBlock(['/files/a/1.webp'])).descendants(({ type }) => void unused.delete(type.name));
  expect([...unused]).toEqual(['doc', 'blockquote', 'horizontalRule', 'bulletList', 'hardBreak', 'anchor']);
});

test('the stream gives a long text its table of contents, and a short one none', async () => {
  const { anonymous, company_name, item, addItem } = await published();
  const read = ({ slug }) =>
    anonymous.call('GET stream_plugin/article-content', { params: { company_name, title: slug } });
  const { content, table_of_contents } = await read(item);
  expect(table_of_contents.map(({ title, depth }) => [title, depth])).toEqual([
    ['Sowing', 0],
    ['Prices', 1],
    ['Watering', 0],
    ['Mowing', 0],
  ]);
  for (const { id } of table_of_contents) expect(content).toContain(` id="${id}"`);
  expect(content).toContain(`<a href="${SITE}/contact">Ask for a quote</a>`);

  const short = await read(
    await addItem({ content: '<h2>A</h2><h2>A</h2><h2 id="section-a">B</h2>', action: 'publish_to_stream' }),
  );
  expect(short).toMatchObject({
    content: '<h2 id="section-a-2">A</h2><h2 id="section-a-3">A</h2><h2 id="section-a">B</h2>',
    table_of_contents: [],
  });
});

test('the feed carries every block in elements that feed readers keep', async () => {
  const { server, company, item } = await published();
  const feed = await (await fetch(`${server.url}/s/${company.slug}/feed.xml`)).text();
  for (const words of [...WORDS, `href="${VIDEO}"`, `href="${SITE}/contact"`]) expect(feed).toContain(words);
  expect(feed).toContain(`href="${item.url}#form-standard"`);
  expect(feed).not.toMatch(/<(aside|details|iframe)|src="\/files/);
});

test('a PDF has every block, and its raised text is raised, in a table too', async () => {
  const { item } = await published('reports');
  const pdf = await getDocumentProxy(await (await fetch(item.download_link)).bytes());
  const { text } = await extractText(pdf, { mergePages: true });
  for (const words of [...WORDS, VIDEO]) expect(text.replace(/\s/g, '')).toContain(words.replace(/\s/g, ''));

  const pieces = [];
  for (let number = 1; number <= pdf.numPages; number++)
    pieces.push(...(await (await pdf.getPage(number)).getTextContent()).items);
  const riseAfter = (ending) => {
    const [base, shifted] = pieces
      .slice(pieces.findIndex(({ str }) => str.endsWith(ending)))
      .filter(({ str }) => str.trim());
    return Math.sign(Math.round(shifted.transform[5] - base.transform[5]));
  };
  expect(['has 10', 'and H', '20 m'].map(riseAfter)).toEqual([1, -1, 1]);
});

test('a newsletter can carry open articles whole, but no gated one and none that would be cut off', async () => {
  const tenant = await published();
  const { item, addItem, readers } = tenant;
  const gated = await addItem({ content: 'For members.', gated: true, action: 'publish_to_stream' });
  const long = await addItem({ title: 'Long', content: 'Endless. '.repeat(10_500), action: 'publish_to_stream' });
  await tenant.client.call('PATCH newsletter/settings', {
    body: { company_name: tenant.company_name, count_clicks: false },
  });
  await tenant.send(await tenant.draft({ item_ids: [long.id, item.id, gated.id], full_text: true }));

  const { html, text } = await nextMail(readers[0]);
  for (const part of [html, text]) {
    for (const words of [...WORDS, VIDEO, `${SITE}/contact`, 'campaign=hello#n1', long.url])
      expect(part).toContain(words);
    expect(part).not.toContain('For members');
    // Of the one that is too long, only its first words.
    expect(part.match(/Endless/g).length).toBeLessThan(25);
  }
  expect(text).toContain('10^6 seeds[1]');

  const [picture] = imageSources(html);
  await tenant.move(item, 'archive');
  const body = { company_name: tenant.company_name, items: [{ type: 'articles', ids: [item.id] }] };
  await tenant.admin.call('DELETE articles/', { body });
  await expect.poll(async () => (await fetch(picture.replace(/\d+\.jpg$/, '480.webp'))).status).toBe(404);
  expect((await sharp(await (await fetch(picture)).arrayBuffer()).metadata()).format).toBe('jpeg');
});

test.each([false, true])('a newsletter says an item’s first words once (in full: %s)', async (full_text) => {
  const tenant = await tenantWithReaders(1);
  const item = await tenant.addItem({ description: '', content: 'Rye rises slowly.', action: 'publish_to_stream' });

  await tenant.send(await tenant.draft({ item_ids: [item.id], full_text }));

  const { html, text } = await nextMail(tenant.readers[0]);
  for (const part of [html, text]) expect(part.match(/Rye rises slowly/g)).toHaveLength(1);
});
