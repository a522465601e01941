import { expect, test } from 'vitest';
import { newPage, signIn } from '../support/browser/browser.ts';
import { button, expectUsable, field, link, shows } from '../support/browser/steps.ts';
import { pictureFile } from '../support/inputs/pictures.ts';
import { crawl } from '../support/tenants/homes.ts';
import { clientOnWordPress } from './wordpress-site.ts';

test('a WordPress blog moves in, is found at its old address, and is edited without loss', async () => {
  const { wordpress, home, server, admin } = await clientOnWordPress();
  const picture = Buffer.from(await (await pictureFile()).arrayBuffer()).toString('base64');
  const image = await wordpress.php(`$file = wp_upload_bits('loaf.png', null, base64_decode('${picture}'));
    return ['id' => wp_insert_attachment(['post_mime_type' => 'image/png'], $file['file']), 'url' => $file['url']]`);
  const post = await wordpress.addPost({
    post_title: 'Starter & salt',
    post_date: '2019-03-04 10:30:00',
    meta_input: { _thumbnail_id: image.id },
    post_content: `Feed it daily.\n\n[caption width="800"]<img src="${image.url}" alt="A loaf"> Day five[/caption]\n\nhttps://youtu.be/abcdefghijk\n\nUse H<sub>2</sub>O. [order_form id="2"]`,
  });
  const xml = await wordpress.php(`require_once ABSPATH . 'wp-admin/includes/export.php';
    ob_start(); export_wp(); return ob_get_clean()`);

  const { page } = await newPage({ locale: 'en-US' });
  await signIn(page, server.url, admin.user);
  await page.goto(`${server.url}/admin/website/import`);
  const file = { name: 'blog.xml', mimeType: 'text/xml', buffer: Buffer.from(xml) };
  await field(page, 'Export file').setInputFiles(file);
  await expectUsable(page);
  await button(page, 'Preview').click();
  await shows(page, '2 published posts');
  await page.reload();
  await button(page, 'Import 2 posts').click();
  await shows(page, 'The shortcode [order_form] was removed.');
  await link(page, 'Stream 4').waitFor();
  await expectUsable(page);
  const report = page.url();

  await shows(page, 'Move the old posts to WordPress’s trash');
  expect((await crawl(`${wordpress.url}/feed/`)).status).toBe(200);
  await wordpress.php(`wp_trash_post(1); wp_delete_post(${post.id}, true); wp_delete_attachment(${image.id}, true)`);
  const moved = { '/feed/': '/feed.xml', '/feed/atom/': '/feed.xml', '/author/admin/': '/author/admin' };
  for (const [from, to] of Object.entries(moved)) {
    expect(await crawl(wordpress.url + from)).toMatchObject({ status: 301, location: home + to });
  }
  const { page: reader } = await newPage({ locale: 'en-US' });
  await reader.goto(post.url);
  expect(reader.url()).toBe(`${home}/starter-salt`);
  await reader.getByRole('heading', { name: 'Starter & salt' }).waitFor();
  await reader.locator('time[datetime^="2019-03-04"]').first().waitFor();
  const loaf = reader.getByAltText('A loaf');
  await loaf.scrollIntoViewIfNeeded();
  await expect.poll(() => loaf.evaluate((img) => img.naturalWidth)).toBeGreaterThan(0);

  await link(page, 'Starter & salt').click();
  const params = { article_id: page.url().split('/').at(-1) };
  const read = () => admin.call('GET articles/{article_id}/content', { params });
  const before = await read();
  expect(before.image).not.toBeNull();
  await page
    .getByRole('textbox', { name: 'Body' })
    .getByText('Feed it daily.')
    .dblclick({ position: { x: 8, y: 10 } });
  await page.keyboard.type('Stir');
  await button(page, 'Update live').click();
  await expect.poll(async () => (await read()).content).toBe(before.content.replace('Feed', 'Stir'));
  const { title, slug, published_on, image: cover } = before;
  expect(await read()).toMatchObject({ title, slug, published_on, image: cover });

  await page.goto(`${server.url}/admin/website/import`);
  await field(page, 'Export file').setInputFiles(file);
  await button(page, 'Preview').click();
  await shows(page, 'All of these posts have been imported before.');
  await button(page, 'Choose another file').click();
  await button(page, 'Preview').waitFor();

  await page.goto(report);
  await button(page, 'Undo the import').click();
  await shows(page, 'It keeps 1 item that changed since');
  await page.getByRole('dialog').getByRole('button', { name: 'Undo the import' }).click();
  await shows(page, 'Undone. It kept 1 changed item.');
});
