import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { attachment, ghostJson, wordPressFile, wordPressXml } from '../../../../tests/support/inputs/blogs.ts';
import { pictureFile } from '../../../../tests/support/inputs/pictures.ts';
import { newTenant } from '../../../../tests/support/tenants/callers.ts';
import { allowLoopback, crawl, siteOnLoopback } from '../../../../tests/support/tenants/homes.ts';
import { runImport, settled } from '../../../../tests/support/tenants/imports.ts';
import { deleteCompany } from '../companies/index.ts';
import { items } from '../content/index.ts';
import { importsWithFiles } from './files.ts';

const itemsOf = ({ platform, company }) =>
  platform.db.select().from(items).where(eq(items.companyId, company.id)).orderBy(items.slug);
const filesAreGone = ({ platform }, { id }) =>
  expect.poll(() => importsWithFiles(platform.config.settings), { timeout: 10_000 }).not.toContain(id);

test('posts arrive where they belong, with their fields, links and old addresses, and as one event', async () => {
  const tenant = await newTenant();
  const home = `${tenant.server.url}/s/${tenant.company.slug}`;
  const events = async () =>
    (await tenant.platform.query('select from events where company_id = $1', [tenant.company.id])).rowCount;
  const before = await events();
  const meta = {
    _yoast_wpseo_title: '%%title%% %%page%% %%sep%% %%sitename%%',
    rank_math_description: '50% off %title%',
  };
  const done = await runImport(
    tenant,
    wordPressFile([
      {
        slug: 'caf%c3%a9',
        title: 'Rye &amp; <em>salt</em>',
        meta,
        categories: ['Bread &amp; rolls'],
        body: '<a href="/?p=2#b">Next</a>',
      },
      { gmt: '0000-00-00 00:00:00' },
      { status: 'future', date: '2090-01-02 03:04:00' },
      { more: '<wp:post_password>x</wp:post_password>' },
      { status: 'private' },
      { status: 'draft', title: 'Unfinished', slug: '', gmt: '0000-00-00 00:00:00' },
      { status: 'trash' },
      { type: 'page' },
      { type: 'revision' },
    ]),
  );

  expect(done).toMatchObject({ status: 'done', added: 6, contents: { left_out: { pages: 1, trashed: 1, other: 0 } } });
  const publishedOn = new Date('2019-03-04T10:30:00Z');
  expect(await itemsOf(tenant)).toMatchObject([
    {
      slug: 'cafe',
      title: 'Rye & salt',
      status: 'stream',
      publishedOn,
      services: ['Bread & rolls'],
      bylineId: expect.any(String),
      searchTitle: 'Rye & salt - Mill Lane',
      searchDescription: '50% off Rye & salt',
      content: `<p><a href="${home}/post-2#b">Next</a></p>`,
    },
    { status: 'stream', publishedOn },
    { status: 'queue', pinnedAt: new Date('2090-01-02T03:04:00Z'), held: false },
    { status: 'pool' },
    { status: 'pool', backdatedTo: publishedOn, hasChosenSlug: true },
    { status: 'pool', slug: 'unfinished', backdatedTo: null, hasChosenSlug: false },
  ]);
  expect((await crawl(`${home}/2019/03/caf%C3%A9/`)).location).toBe(`${home}/cafe`);
  expect((await crawl(`${home}?p=2`)).location).toBe(`${home}/post-2`);
  expect((await crawl((await crawl(`${home}/category/bread/`)).location)).text).toContain('Rye &amp; salt');
  const { text: page } = await crawl(`${home}/post-2`);
  expect(page).toMatch(/"og:description" content="Text\.".*"description" content="Text\."/s);
  expect(page).not.toContain('class="standfirst"');
  expect((await crawl(home)).text).toMatch(/class="summary"[^>]*>Text\.</);
  expect(await events()).toBe(before + 1);
  const params = { company_name: tenant.company_name };
  expect((await tenant.admin.call('GET results/', { params })).months).toHaveLength(1);
  await filesAreGone(tenant, done);

  const url = 'https://old.example/blog';
  await tenant.platform.query('update companies set home = $2 where id = $1', [
    tenant.company.id,
    { kind: 'wordpress', url },
  ]);
  const { items: moved } = await tenant.admin.call('GET redirects/', { params: { ...params, search: 'feed' } });
  expect(moved.map(({ to }) => to)).toEqual(Array(7).fill(`${url}/feed.xml`));
});

test('imports at once add nothing twice, an undo keeps what was edited, and slugs come back', async () => {
  const tenant = await newTenant();
  const blog = (length) => wordPressFile(Array.from({ length }, () => ({})));
  const both = await Promise.all([runImport(tenant, blog(12)), runImport(tenant, blog(12))]);
  expect(both.map(({ added }) => added).sort()).toEqual([0, 12]);
  const first = await itemsOf(tenant);
  await tenant.admin.call('PATCH articles/{article_id}/edit', {
    params: { article_id: first[0].id },
    body: { title: 'Mine' },
  });

  const params = { import_id: both.find(({ added }) => added).id };
  const undone = await settled(tenant.admin, await tenant.admin.call('POST imports/{import_id}/undo', { params }));
  expect(undone).toMatchObject({ status: 'undone', remaining: 1, changed: 1 });
  const { items: log } = await tenant.admin.call('GET activity/');
  expect(
    log.filter(({ event }) => event.startsWith('import.')).map(({ actor, text }) => `${actor.name} ${text}`),
  ).toEqual(['undid', 'started', 'started'].map((deed) => `Alex Admin ${deed} the import of a blog`));
  expect((await runImport(tenant, blog(12))).added).toBe(11);
  expect((await itemsOf(tenant)).map(({ slug }) => slug)).toEqual(first.map(({ slug }) => slug));
  expect((await runImport(tenant, blog(13))).added).toBe(1);
});

test.each([
  [
    wordPressFile([{}], 'https://old.example/news'),
    [
      'news/category/bread/feed/',
      'news/category/bread/rye/feed/atom/',
      'news/tag/crust/feed',
      'news/author/dana/rss2/',
      'news/category/bread/?feed=rss2',
      'news/?cat=3&feed=atom',
    ],
  ],
  [new File([ghostJson([{ html: 'Hi' }])], 'ghost.json'), ['tag/bread/rss/', 'author/dana/rss/']],
])('the feeds of an old blog’s lists lead to the feed, until the import is undone (%#)', async (file, feeds) => {
  const tenant = await newTenant();
  const home = `${tenant.server.url}/s/${tenant.company.slug}`;
  const answersTo = (paths) =>
    Promise.all(paths.map((path) => crawl(`${home}/${path}`).then(({ status, location }) => location ?? status)));
  const { id } = await runImport(tenant, file);
  expect(await answersTo(feeds)).toEqual(feeds.map(() => `${home}/feed.xml`));
  expect(await answersTo(['shop/tag/bread/feed', 'news/2019/03/post-1/feed', 'tag/rss'])).toEqual([404, 404, 404]);

  await settled(tenant.admin, await tenant.admin.call('POST imports/{import_id}/undo', { params: { import_id: id } }));
  expect(await answersTo(feeds)).toEqual(feeds.map(() => 404));
});

test('images are copied at full size, a missing one fails nothing, and a company can be deleted midway', async () => {
  const [tenant, doomed] = [await newTenant(), await newTenant()];
  allowLoopback(tenant);
  const picture = Buffer.from(await (await pictureFile()).arrayBuffer());
  const site = await siteOnLoopback(async ({ url }, response) => {
    if (url === '/last.png') await deleteCompany(doomed.platform, doomed.company);
    response.writeHead(url === '/a.png' ? 200 : 404).end(picture);
  });
  const body = '<img src="/a-150x150.png"><img src="/gone.png">';
  const file = wordPressFile(
    [{ body, meta: { _thumbnail_id: 9 } }, attachment(9, `${site}/a.png`, { alt: 'Loaf' })],
    site,
  );
  const { id } = await runImport(tenant, file, { copy_images: true });
  expect(await itemsOf(tenant)).toMatchObject([
    {
      image: { width: 800 },
      imageDescription: 'Loaf',
      content: expect.stringMatching(/"\/files\/.*800\.webp.*gone\.png/),
    },
  ]);
  const listed = await tenant.admin.call('GET imports/{import_id}/notes', { params: { import_id: id } });
  expect(listed.items[0].notes).toEqual([expect.stringMatching(/gone\.png was not copied.*404/)]);

  const form = { file: wordPressFile([{ body: '<img src="/last.png">' }], site) };
  await filesAreGone(
    doomed,
    await doomed.admin.call('POST imports/', { params: { company_name: doomed.company_name }, form }),
  );
  expect(await itemsOf(doomed)).toEqual([]);
});

test('a members’ post is gated, and one for email is not published', async () => {
  const tenant = await newTenant();
  const tags = [
    { id: 't', name: '#hidden' },
    { id: 'u', name: 'News' },
  ];
  const posts_tags = tags.map(({ id }) => ({ post_id: 'p0', tag_id: id }));
  const json = ghostJson(
    [
      { visibility: 'paid', html: '<p>Marzipan</p>', plaintext: 'Marzipan' },
      { status: 'sent', html: 'Hi' },
    ],
    { tags, posts_tags },
  );
  await runImport(tenant, new File([json], 'ghost.json'));
  const [gated, mailed] = await itemsOf(tenant);
  expect([gated, mailed]).toMatchObject([{ gated: true, status: 'stream', services: ['News'] }, { status: 'pool' }]);
  expect(gated.teaserWords + (await crawl(`${tenant.server.url}/s/${tenant.company.slug}/post-0`)).text).not.toMatch(
    /marzipan/i,
  );
});

test('a wrong or damaged file adds nothing, and its message names the cause', async () => {
  const tenant = await newTenant();
  for (const [content, cause] of [
    ['', 'empty'],
    ['PK\x03\x04rest', 'zip'],
    ['title,body\na,b', 'CSV'],
    ['<!DOCTYPE html><html>', 'web page'],
    [wordPressXml([{}, {}]).slice(0, -60), 'cut off'],
    [ghostJson([{}]).slice(0, -9), 'cut off'],
    ['{"a": nope}', 'damaged'],
    ['<rss><channel><item><title>A</title></item></channel></rss>', 'RSS feed'],
    ['{"name": "x"}', 'not a Ghost export'],
    [wordPressXml([{ type: 'page' }]), 'no posts'],
  ]) {
    const problem = expect.stringContaining(cause);
    expect(await runImport(tenant, new File([content], 'blog.xml'))).toMatchObject({
      status: 'failed',
      problem,
      added: 0,
    });
  }
});
