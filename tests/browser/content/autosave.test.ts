import { expect, test } from 'vitest';
import { adminAtWork, button, field, link, loseReply, shows } from '../../support/browser/steps.ts';
import { editing } from './writing.ts';

const EDIT = '**/api/**/edit';

test('a new draft saves itself without a title, as one version, and is not published so', async () => {
  const { page, admin, company_name, visit } = await adminAtWork();
  await visit('/admin/articles/edit');
  await field(page, 'Body').pressSequentially('Moss ');
  await page.waitForURL('**/edit/*');
  await page.keyboard.type('grows.');
  await shows(page, 'All changes saved');
  await button(page, 'Publish').click();
  await shows(page, 'This field is required.');

  // Leaving saves at once.
  await field(page, 'Title').fill('Moss');
  await page.getByRole('link', { name: /^Pool/ }).click();
  await link(page, 'Moss').click();
  await shows(page, 'Moss grows.');
  const { items } = await admin.call('GET articles/', { params: { company_name } });
  const history = await admin.call('GET items/{item_id}/revisions', { params: { item_id: items[0].id } });
  expect([items.length, history.total_count]).toEqual([1, 1]);
});

test('nothing typed is lost to a slow save, a lost reply or a time offline', async () => {
  const { page, body, read } = await editing({ content: '' });
  const held = [];
  await page.route(EDIT, (route) => void held.push(route), { times: 1 });
  await body.pressSequentially('One');
  await expect.poll(() => held.length).toBe(1);
  await page.keyboard.type(' two');
  await held[0].continue();
  await expect.poll(read).toMatchObject({ content: '<p>One two</p>' });

  await loseReply(page, EDIT);
  await page.keyboard.type(' three');
  await shows(page, 'The server cannot be reached. Your text is kept in this browser');
  await page.context().setOffline(true);
  await page.keyboard.type(' four');
  await page.context().setOffline(false);
  await shows(page, 'All changes saved');
  expect(await read()).toMatchObject({ content: '<p>One two three four</p>' });
});

test('a second tab’s text is not overwritten, and an item that was queued waits for Save', async () => {
  const { page, body, admin, params, item, move, read } = await editing({ content: 'Old' });
  await admin.call('PATCH articles/{article_id}/edit', { params, body: { content: 'Theirs' } });
  await body.fill('Mine');
  await shows(page, 'Someone else changed this while you were editing.');
  await button(page, 'Discard my changes').click();
  await body.getByText('Theirs').waitFor();

  await move(item, 'queue');
  await body.fill('Half a th');
  await shows(page, 'This was queued while you were editing');
  await shows(page, 'it changes only when you choose Save');
  expect(await read()).toMatchObject({ content: '<p>Theirs</p>', version: 2 });
  await button(page, 'Save').click();
  await expect.poll(read).toMatchObject({ content: '<p>Half a th</p>', status: 'queue' });
});
