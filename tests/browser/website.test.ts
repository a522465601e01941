import { expect, test } from 'vitest';
import { newPage, signIn } from '../support/browser/browser.ts';
import { button, expectUsable, field, link, loseReply, shows } from '../support/browser/steps.ts';
import { wordPressFile } from '../support/inputs/blogs.ts';
import { pictureFile } from '../support/inputs/pictures.ts';
import { siteOnLoopback, tenantWithSite } from '../support/tenants/homes.ts';
import { runImport } from '../support/tenants/imports.ts';

const png = { name: 'a.png', mimeType: 'image/png', buffer: Buffer.from(await (await pictureFile()).arrayBuffer()) };

async function atWebsite(details = {}) {
  const tenant = await tenantWithSite(details);
  const { server, admin, company_name } = tenant;
  const { page, problems } = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  await signIn(page, server.url, admin.user);
  return {
    ...tenant,
    page,
    visit: (path = '') => page.goto(`${server.url}/admin/website${path}`),
    read: (key, params = {}) => admin.call(key, { params: { company_name, ...params } }),
    unexpected: () => problems.filter((problem) => !/status of (401|409|422)|ERR_FAILED/.test(problem)),
  };
}

const card = (page, name) => page.getByRole('region', { name, exact: true });
const status = (page) => card(page, 'The stream’s home');
const badge = (page, text) => status(page).getByText(text, { exact: true }).waitFor();
const code = (page, label) => page.locator('figure', { hasText: label }).locator('code').first().innerText();

test('a folder is chosen, set up, verified, breaks and is given up', async () => {
  const { page, site, proxy, publish, read, server, company, unexpected } = await atWebsite();
  await publish({ title: 'Why rye keeps', description: 'Sour dough stays moist.', content: 'It holds water.' });
  const url = await proxy();
  site.isUp = false;
  await link(page, 'Website').click();
  await shows(page, 'No problems found');
  await expectUsable(page);

  await page.getByRole('radio', { name: 'Folder on the site' }).check();
  await page.reload();
  await field(page, 'Address of the folder').fill(`${url}?x=1`);
  await button(page, 'Save and check').click();
  await shows(page, 'Enter the address without a query.');
  await field(page, 'Address of the folder').fill(url);
  await page.keyboard.press('Enter');
  await badge(page, 'Not verified yet');
  expect(await status(page).innerText()).toMatch(/status 404[\s\S]*Meanwhile, links lead to \S+\/s\//);
  expect(await code(page, 'Recipe for nginx')).toContain(`proxy_pass ${server.url}/site/${company.slug}/`);
  await expectUsable(page);
  await button(page, 'Caddy').click();
  await button(page, 'Copy recipe for caddy').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('strip_prefix /blog');

  site.isUp = true;
  await button(page, 'Check now').click();
  await badge(page, 'Verified');
  await card(page, 'What a crawler gets')
    .getByRole('link', { name: `${url}/why-rye-keeps` })
    .waitFor();
  expect(await card(page, 'What a crawler gets').innerText()).toMatch(/No problems[\s\S]*200 OK[\s\S]*It holds water/);
  expect(await code(page, 'Line for robots.txt')).toBe(`Sitemap: ${url}/sitemap.xml`);
  await expectUsable(page);
  await link(page, 'Plugin').click();
  await expect.poll(() => code(page, 'Home address')).toBe(url);
  await link(page, 'Website').click();

  site.isUp = false;
  await button(page, 'Check again').click();
  await badge(page, 'Broken');
  await shows(page, 'The page answers with status 404.');
  await expectUsable(page);

  await button(page, 'Change home').click();
  await page.goBack();
  await card(page, 'Set it up').waitFor();
  await button(page, 'Change home').click();
  await page.getByRole('radio', { name: 'Hosted pages' }).check();
  await button(page, 'Use the hosted pages').click();
  await button(page, 'Go back').click();
  await badge(page, 'In use');
  expect(await read('GET sites/')).toMatchObject({ kind: 'hosted' });
  expect(unexpected()).toEqual([]);
});

test('an embed says what it cannot do, and a lost reply still shows what was saved', async () => {
  const { page, visit, publish, unexpected } = await atWebsite();
  let html = '<title>News</title><h1>News</h1>';
  const origin = await siteOnLoopback((_, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(html),
  );
  await visit();
  await shows(page, 'Publish something first');
  await publish();
  await page.getByRole('radio', { name: 'Embedded in a page' }).check();
  await shows(page, 'most AI crawlers');
  await field(page, 'Address of the page').fill(`${origin}/news`);
  await expectUsable(page);
  await loseReply(page, '**/api/v1/sites/?*', 'PUT');
  await button(page, 'Save and check').click();
  await shows(page, 'The server cannot be reached');
  await badge(page, 'Not verified yet');
  await button(page, 'Save and check').click();

  html += await code(page, 'Proof tag');
  expect(await code(page, 'Embed snippet')).toContain('<content-stream');
  await button(page, 'Check now').click();
  await badge(page, 'Verified');
  await shows(page, 'readers without JavaScript find nothing of it');
  await shows(page, 'What an embed cannot do for search');
  await expectUsable(page);
  expect(unexpected()).toEqual([]);
});

test('WordPress and a subdomain get their steps, and a check never undoes a colleague’s choice', async () => {
  const { page, visit, choose, read, unexpected } = await atWebsite();
  const origin = await siteOnLoopback((_, response) => response.writeHead(404).end());
  await visit('?choose=wordpress');
  await field(page, 'Address on the WordPress site').fill(`${origin}/blog`);
  await button(page, 'Save and check').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download tributary.zip').click()]);
  expect(download.suggestedFilename()).toBe('tributary.zip');
  await expectUsable(page);

  await choose('domain', origin);
  await button(page, 'Check now').click();
  await shows(page, 'The home has changed since you opened this');
  await shows(page, 'Add a DNS record of type A');
  expect(await read('GET sites/')).toMatchObject({ kind: 'domain' });
  await expectUsable(page);

  await button(page, 'Cancel the move').click();
  await badge(page, 'In use');
  await button(page, 'Undo').click();
  await badge(page, 'Not verified yet');
  expect(unexpected()).toEqual([]);
});

test('menu links are checked, ordered and kept over a reload, and an icon is set', async () => {
  const { page, visit, read } = await atWebsite();
  await visit('/pages');
  for (const [label, url] of [
    ['About', 'example.com/about'],
    ['Call', 'not a link'],
  ]) {
    await button(page, 'Add a link').click();
    await page.keyboard.type(label);
    await field(page, 'Link').last().fill(url);
  }
  await button(page, 'Save').click();
  await shows(page, 'Enter a web address, an email address or a phone number.');
  await expectUsable(page);
  await field(page, 'Link').last().fill('+1 555 010 0199');
  await button(page, 'Move Call up').click();
  await page.reload();
  await button(page, 'Save').click();
  await shows(page, 'Menu saved');
  await page.locator('[type=file]').setInputFiles(png);
  await shows(page, 'Icon saved');
  expect(await read('GET settings/{company_name}')).toMatchObject({
    menu_links: [{ label: 'Call' }, { label: 'About', url: 'https://example.com/about' }],
    icon_image: { url: expect.any(String) },
  });
});

test('an author is added once despite a lost reply and a refused photo, then edited and removed', async () => {
  const { page, visit, read, admin, company_name } = await atWebsite();
  await visit('/authors');
  await shows(page, 'No authors yet');
  await button(page, 'Add an author').click();
  await field(page, 'Name').fill('Maya Lind');
  await page.locator('[type=file]').setInputFiles({ ...png, buffer: Buffer.from('no picture') });
  await loseReply(page, '**/api/v1/authors/?*', 'POST');
  await button(page, 'Add author').click();
  await shows(page, 'The server cannot be reached');
  await button(page, 'Add author').click();
  await shows(page, 'Maya Lind is saved, but not the photo.');
  await page.locator('[type=file]').setInputFiles(png);
  await expectUsable(page);
  await button(page, 'Add author').click();
  await shows(page, 'Maya Lind added');
  const { items } = await read('GET authors/');
  expect(items).toMatchObject([{ photo: { url: expect.any(String) } }]);

  await button(page, 'Edit Maya Lind').click();
  const params = { company_name, author_id: items[0].id };
  await admin.call('PATCH authors/{author_id}', { params, body: { bio: 'Has baked rye for twenty years.' } });
  await field(page, 'Name').fill('Maya Berg');
  await button(page, 'Save').click();
  await shows(page, 'Maya Berg saved');
  await shows(page, 'Has baked rye');
  await expectUsable(page);

  await button(page, 'Edit Maya Berg').click();
  await button(page, 'Remove image').click();
  await button(page, 'Save').click();
  await expect.poll(async () => (await read('GET authors/')).items[0].photo).toBeNull();
  await button(page, 'Remove Maya Berg').click();
  await button(page, 'Remove author').click();
  await shows(page, 'No authors yet');
});

test('redirects are added, found, paged, removed and brought back', async () => {
  const { page, visit, read, admin, company_name, choose, proxy, publish, unexpected } = await atWebsite();
  await choose('proxy', await proxy());
  await publish({ title: 'Why rye keeps' });
  for (let number = 0; number < 10; number++) {
    await admin.call('POST redirects/', { body: { company_name, from: `/blog/old-${number}`, to: '/contact' } });
  }
  await visit('/redirects');
  await button(page, 'Add a redirect').click();
  await field(page, 'Old address').fill('/2019/Rye');
  await field(page, 'Leads to').fill('no such item');
  await button(page, 'Add redirect').click();
  await shows(page, 'Enter an item’s slug');
  await field(page, 'Leads to').fill('why-rye-keeps');
  await button(page, 'Add redirect').click();
  await shows(page, 'Only addresses below /blog reach Tributary');
  await expectUsable(page);

  await button(page, 'Page 2').click();
  await shows(page, '11–11 of 11');
  await field(page, 'Find an old address').fill('rye');
  await page.waitForURL(/search=rye/);
  await page.reload();
  await button(page, 'Remove the redirect from /2019/rye').click();
  await shows(page, 'No redirect matches');
  await button(page, 'Undo').click();
  await link(page, 'Why rye keeps').waitFor();
  expect(await read('GET redirects/')).toMatchObject({ total_count: 11 });
  expect(unexpected()).toEqual([]);
});

test('an import says what is left to do, and a repeat promises nothing', async () => {
  const tenant = await atWebsite();
  const { page, visit } = tenant;
  const old = await siteOnLoopback((_, response) => response.writeHead(404).end());
  const file = wordPressFile([{ body: `<p>Rye</p><img src="${old}/rye.jpg">` }], old);
  await visit(`/import?id=${(await runImport(tenant, file, { copy_images: true })).id}`);
  await shows(page, 'old addresses do not redirect yet');
  await shows(page, 'Where an image was not copied');
  await expectUsable(page);

  await visit(`/import?id=${(await runImport(tenant, file, { copy_images: true, preview: true })).id}`);
  await shows(page, 'All of these posts have been imported before.');
  expect(await page.getByRole('definition').allInnerTexts()).toEqual(['1 post, imported before']);
});
