import { expect, test } from 'vitest';
import { editorPath } from '../../../src/api/content-types.ts';
import { adminAtWork, button, expectUsable, field, loseReply, shows } from '../../support/browser/steps.ts';
import { holdAutosaves } from './writing.ts';

async function editing(fields = {}) {
  const work = await adminAtWork({ timeZone: 'America/New_York' });
  const { page, admin, addItem, visit } = work;
  const item = await addItem({ title: 'Why rye keeps', description: 'Sour dough stays moist.', ...fields });
  const params = { article_id: item.id };
  await holdAutosaves(page);
  const sent = [];
  await page.route('**/api/**/edit', (route) => {
    sent.push(route.request().postDataJSON());
    return route.fallback();
  });
  await visit(`/admin/articles/edit/${item.id}`);
  return {
    ...work,
    item,
    sent,
    stored: () => admin.call('GET articles/{article_id}/content', { params }),
    colleagueEdits: (body) => admin.call('PATCH articles/{article_id}/edit', { params, body }),
  };
}

async function save(page, name) {
  await page.getByText(/^(Saving…|Unsaved changes)$/).waitFor();
  await (name ? button(page, name).click() : page.keyboard.press('Control+s'));
  await shows(page, 'All changes saved');
}

const slugIn = (page) => field(page, 'Slug').inputValue();
const preview = (page) => page.getByRole('figure', { name: 'Preview of the search result' }).innerText();

test('a slug follows the title until it is chosen, and shows as saved without seeming changed', async () => {
  const { page, visit, unexpected } = await adminAtWork();
  await holdAutosaves(page);
  await visit('/admin/articles/edit');
  await field(page, 'Title').fill('Why rye keeps');
  await shows(page, '/why-rye-keeps');
  await save(page);
  expect(await slugIn(page)).toBe('why-rye-keeps');
  await field(page, 'Title').fill('Why spelt keeps');
  await save(page);
  expect(await slugIn(page)).toBe('why-spelt-keeps');

  await field(page, 'Slug').fill('Große Brötchen!');
  await save(page);
  expect(await slugIn(page)).toBe('grosse-brotchen');
  await field(page, 'Title').fill('Rolls');
  await save(page);
  await page.reload();
  await shows(page, 'All changes saved');
  expect(await slugIn(page)).toBe('grosse-brotchen');

  await field(page, 'Slug').fill('');
  await save(page);
  expect(await slugIn(page)).toBe('rolls');
  expect(unexpected()).toEqual([]);
});

test('the fields survive a reload, and are saved as one version with nothing else', async () => {
  const { page, sent, stored } = await editing();
  await field(page, 'Search title').fill('Rye bread that keeps for a week, and all the many reasons why it does so');
  await shows(page, '72 of about 60 characters. The end is likely to be cut off.');
  expect(await preview(page)).toMatch(/Rye bread .* …\s+Sour dough stays moist/);
  await field(page, 'Search description').fill('Acid slows staling.');
  await field(page, 'Publication date').fill('2020-07-01T09:30');
  await button(page, 'Add an author').click();
  await field(page, 'Name').fill('Maya Lind');
  await button(page, 'Add author').click();
  await shows(page, 'Maya Lind added');
  await expectUsable(page);
  await field(page, 'Hide from search engines').check();
  await shows(page, 'it gets no search result');

  await page.reload();
  await shows(page, 'Your unsaved changes from last time are back.');
  await save(page);
  expect(Object.keys(sent[0]).sort().join()).toBe(
    'author_id,noindex,published_on,search_description,search_title,version',
  );
  const saved = { version: 2, noindex: true, author: { name: 'Maya Lind' }, backdated_to: '2020-07-01T13:30:00.000Z' };
  expect(await stored()).toMatchObject(saved);

  await page.reload();
  expect(await field(page, 'Publication date').inputValue()).toBe('2020-07-01T09:30');
  await button(page, 'Clear the date').click();
  await field(page, 'Author').selectOption('No by-line');
  await save(page);
  expect(await stored()).toMatchObject({ version: 3, author: null, backdated_to: null });
});

test('a published item says that its old address will redirect, and refusals show at their fields', async () => {
  const { page, item, addItem, stored } = await editing({ action: 'publish_to_stream' });
  await addItem({ title: 'Spelt' });
  const focused = () => page.evaluate(() => document.activeElement.labels?.[0].textContent);
  await field(page, 'Slug').fill('Spelt');
  await shows(page, `${item.url} will redirect`);
  await button(page, 'Update live').click();
  await shows(page, 'Another item has or had the address “spelt”.');
  await expect.poll(focused).toBe('Slug');
  await expectUsable(page);

  await field(page, 'Slug').fill('Dark rye');
  await field(page, 'Publication date').fill('2098-01-01T09:00');
  await button(page, 'Update live').click();
  await shows(page, 'Choose a date in the past.');
  await expect.poll(focused).toBe('Publication date');
  await button(page, 'Clear the date').click();
  await save(page, 'Update live');
  expect(await stored()).toMatchObject({ slug: 'dark-rye', version: 2, published_on: item.published_on });
  expect(await page.getByText('will redirect').count()).toBe(0);
});

test('a guide has the part too, and an author who was removed meanwhile is refused at the field', async () => {
  const { page, visit, admin, company_name } = await adminAtWork();
  const { id } = await admin.call('POST authors/', { params: { company_name }, body: { name: 'Maya Lind' } });
  await holdAutosaves(page);
  await visit(editorPath('specialty_guides'));
  await field(page, 'Title').fill('Baking rye');
  await field(page, 'Author').selectOption('Maya Lind');
  await admin.call('DELETE authors/{author_id}', { params: { company_name, author_id: id } });
  await page.keyboard.press('Control+s');
  await shows(page, 'This author has been removed.');
  await expectUsable(page);
  await field(page, 'Author').selectOption('No by-line');
  await save(page);
});

test('a lost reply makes no conflict, and a real conflict keeps the colleague’s other fields', async () => {
  const { page, stored, colleagueEdits } = await editing();
  await field(page, 'Slug').fill('Dark Rye');
  await loseReply(page, '**/edit');
  await page.keyboard.press('Control+s');
  await shows(page, 'The server cannot be reached');
  await save(page);
  expect([await slugIn(page), (await stored()).version]).toEqual(['dark-rye', 2]);

  await colleagueEdits({ slug: 'theirs', search_title: 'Theirs' });
  await field(page, 'Search title').fill('Mine');
  await page.keyboard.press('Control+s');
  await save(page, 'Save my changes');
  expect(await stored()).toMatchObject({ slug: 'theirs', search_title: 'Mine' });
  expect(await slugIn(page)).toBe('theirs');
});
