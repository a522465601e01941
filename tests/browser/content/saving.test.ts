import { expect, test } from 'vitest';
import { adminAtWork, button, expectUsable, field, link, loseReply, shows } from '../../support/browser/steps.ts';
import { pictureFile } from '../../support/inputs/pictures.ts';
import { holdAutosaves, interceptFromTheStart } from './writing.ts';

const png = Buffer.from(await (await pictureFile()).arrayBuffer());
const file = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(buffer) });
const cover = (page) => page.locator('[accept="image/*"]');

async function writing() {
  const work = await adminAtWork();
  await holdAutosaves(work.page);
  await interceptFromTheStart(work.page);
  const { admin, company_name } = work;
  async function stored() {
    const { items } = await admin.call('GET articles/', { params: { company_name } });
    const read = ({ type, id }) => admin.call(`GET ${type}/{id}/content`, { params: { id } });
    return Promise.all(items.map(read));
  }
  return { ...work, stored };
}

async function saveAndSee(page, text) {
  await page.keyboard.press('Control+s');
  await shows(page, text);
}

test('one Save is one version, and a cut upload leaves everything unsaved and in place', async () => {
  const { page, visit, stored } = await writing();
  await visit('/admin/reports/edit');
  await field(page, 'Title').fill('Figures');
  await cover(page).setInputFiles(file('a.png', png));
  await field(page, 'Image description').fill('A chart');
  await page.locator('[accept*=pdf]').setInputFiles(file('Figures.pdf', '%PDF-1.4\n%%EOF'));

  await page.route('**/items/uploads*', (route) => route.abort('connectionreset'), { times: 1 });
  await saveAndSee(page, 'Your changes are not saved yet, because of the image. The server cannot be reached.');
  await expectUsable(page);
  expect(await stored()).toEqual([]);

  await saveAndSee(page, 'All changes saved');
  const whole = { image: { width: 800 }, image_description: 'A chart', file: { name: 'Figures.pdf' } };
  expect(await stored()).toMatchObject([{ ...whole, version: 1 }]);

  await cover(page).setInputFiles(file('b.png', png));
  expect(await field(page, 'Image description').inputValue()).toBe('');
  await field(page, 'Image description').fill('A chart');
  await field(page, 'Services').fill('Gutters');
  await page.keyboard.press('Control+s');
  await shows(page, 'All changes saved');
  expect(await stored()).toMatchObject([{ ...whole, services: ['Gutters'], version: 2 }]);
});

test('Saves whose replies are lost make neither a second item nor a conflict', async () => {
  const { page, visit, stored } = await writing();
  await visit('/admin/articles/edit');
  await field(page, 'Title').fill('Moss');
  await loseReply(page, '**/articles/create');
  await saveAndSee(page, 'The server cannot be reached.');
  await field(page, 'Body').fill('Brush it.');
  await saveAndSee(page, 'All changes saved');
  expect(await stored()).toMatchObject([{ title: 'Moss', content: '<p>Brush it.</p>', version: 2 }]);

  await field(page, 'Title').fill('Lichen');
  await loseReply(page, '**/api/**/edit');
  await saveAndSee(page, 'The server cannot be reached.');
  await field(page, 'Title').fill('Moss');
  await saveAndSee(page, 'All changes saved');
  expect(await stored()).toMatchObject([{ title: 'Moss', version: 4 }]);

  await field(page, 'Description').fill('On roofs');
  await loseReply(page, '**/api/**/edit');
  await saveAndSee(page, 'The server cannot be reached.');
  await field(page, 'Body').fill('Scrape it.');
  await page.reload();
  await field(page, 'Body').waitFor();
  await saveAndSee(page, 'All changes saved');
  expect(await stored()).toMatchObject([{ description: 'On roofs', content: '<p>Scrape it.</p>', version: 6 }]);
});

test('a first Save whose reply was lost is finished on the next visit', async () => {
  const { page, visit, stored } = await writing();
  await visit('/admin/articles/edit');
  await field(page, 'Title').fill('Moss');
  await loseReply(page, '**/articles/create');
  await saveAndSee(page, 'The server cannot be reached.');
  await page.reload();
  await field(page, 'Body').waitFor();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await shows(page, 'All changes saved');
  const items = await stored();
  expect(items).toMatchObject([{ title: 'Moss', version: 1 }]);
  await page.waitForURL(`**/edit/${items[0].id}`);
});

test('Back and Forward around a new item always show what the address names', async () => {
  const { page, addItem, visit, stored } = await writing();
  const other = await addItem({ title: 'Another' });
  const follow = (path) => page.evaluate((to) => history.pushState(null, '', to), path);
  const title = () => expect.poll(() => field(page, 'Title').inputValue());
  await visit('/admin/pool');
  await link(page, 'New article').click();
  await field(page, 'Title').fill('Moss');
  await saveAndSee(page, 'All changes saved');

  await follow(`/admin/articles/edit/${other.id}`);
  await title().toBe('Another');
  await page.goBack();
  await title().toBe('Moss');
  await field(page, 'Title').fill('Moss on roofs');
  await saveAndSee(page, 'All changes saved');
  expect((await stored()).map((item) => item.title).sort()).toEqual(['Another', 'Moss on roofs']);

  await follow('/admin/articles/edit');
  await title().toBe('');
  await field(page, 'Title').fill('Gutters');
  await saveAndSee(page, 'All changes saved');
  await follow('/admin/articles/edit');
  await title().toBe('');
});

test('nothing goes live unread: neither a colleague’s newer version, nor a new placeholder', async () => {
  const { page, visit, stored, addItem, admin } = await writing();
  const { id } = await addItem({ title: 'Hours', content: '<p>Fine.</p>' });
  await visit(`/admin/articles/edit/${id}`);
  await shows(page, 'Fine.');
  await admin.call('PATCH articles/{article_id}/edit', { params: { article_id: id }, body: { content: 'Half done' } });
  await button(page, 'Publish').click();
  await shows(page, 'You now see their version');
  await shows(page, 'Half done');
  expect(await stored()).toMatchObject([{ status: 'pool' }]);
  await button(page, 'Publish').click();
  await link(page, 'Stream 1').waitFor();

  await visit(`/admin/articles/edit/${id}`);
  await field(page, 'Title').fill('Hours [Add the year]');
  await button(page, 'Update live').click();
  await page.getByRole('dialog').getByText('A placeholder is left').waitFor();
  await expectUsable(page);
  await button(page, 'Cancel').click();
  expect(await stored()).toMatchObject([{ title: 'Hours' }]);
  await button(page, 'Update live').click();
  await button(page, 'Update live anyway').click();
  await expect.poll(stored).toMatchObject([{ title: 'Hours [Add the year]' }]);
});

test('the text of an item that someone deleted can be saved as a new one, also after a reload', async () => {
  const { page, visit, stored, addItem, admin, company_name } = await writing();
  const { id, type } = await addItem({ title: 'Doomed', content: '<p>Good words.</p>', action: 'archive' });
  await visit(`/admin/articles/edit/${id}`);
  await field(page, 'Title').fill('Rescued');
  await admin.call('DELETE articles/', { body: { company_name, items: [{ type, ids: [id] }] } });
  await saveAndSee(page, 'Someone has deleted this item');
  await page.reload();
  await button(page, 'Save as a new item').waitFor();
  await expectUsable(page);
  await button(page, 'Save as a new item').click();
  await expect.poll(stored).toMatchObject([{ title: 'Rescued', content: '<p>Good words.</p>' }]);
  await shows(page, 'Good words.');
});
