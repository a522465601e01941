import type { Route } from 'playwright-core';
import { expect, test } from 'vitest';
import { newPage, signIn } from '../support/browser/browser.ts';
import { adminAtWork, button, field, link, shows } from '../support/browser/steps.ts';
import { tenantWithQueue } from '../support/tenants/queues.ts';

test('a dialog that is named in the address leaves no spare step in the history', async () => {
  const { server, client, queue } = await tenantWithQueue('2027-03-10T20:00Z');
  const { id, type } = await queue('Spring offer');
  await queue('New hours');
  const { page } = await newPage();
  await signIn(page, server.url, client.user);
  const dialog = (name?: string) => page.getByRole('dialog', { name });
  const address = () => page.url().replace(server.url, '');
  async function close() {
    await button(page, 'Close').click();
    await dialog().waitFor({ state: 'detached' });
  }
  async function backTo(path: string) {
    await page.goBack();
    expect(address()).toBe(path);
  }

  await page.goto(`${server.url}/client/help`);
  await page.goto(`${server.url}/client/queue`);
  await button(page, 'Spring offer').click();
  await close();
  await page.goForward();
  await dialog('Spring offer').waitFor();
  await page.reload();
  await close();
  await backTo('/client/help');
  await page.goForward();

  // Closed twice and another opened, all before the browser has gone back.
  await button(page, 'Spring offer').click();
  const buttons = [await button(page, 'Close').elementHandle(), await button(page, 'New hours').elementHandle()];
  await page.evaluate(([cross, next]) => [cross, cross, next].map((each) => each.click()), buttons);
  await dialog('New hours').waitFor();
  await page.keyboard.press('Escape');
  await link(page, 'Tomorrow').click();
  await backTo('/client/queue');
  await backTo('/client/help');

  // A link leads straight to the dialog, so no list lies below it in the history.
  await page.goto(`${server.url}/client/queue?item=${id}&type=${type}`);
  await close();
  expect(address()).toBe('/client/queue');
  await backTo('/client/help');

  await page.goto(`${server.url}/client/queue?item=${'0'.repeat(24)}&type=${type}`);
  await shows(page, 'no longer in the queue');
  await button(page, 'New hours').click();
  await close();
  expect(address()).toBe('/client/queue');
  await backTo('/client/help');
});

test('a late reply does not close the dialog that was opened meanwhile', async () => {
  const tenant = await tenantWithQueue('2027-03-10T20:00Z', { settings: { approval_required: true } });
  for (const title of ['Spring offer', 'New hours']) await tenant.queue(title);
  const { page } = await newPage();
  await signIn(page, tenant.server.url, tenant.client.user);
  await page.goto(`${tenant.server.url}/client/queue`);
  const approving = new Promise<Route>((resolve) => page.route('**/approve', resolve));

  await button(page, 'Spring offer').click();
  await button(page.getByRole('dialog'), 'Approve').click();
  await button(page, 'Close').click();
  await button(page, 'New hours').click();
  await (await approving).continue();
  await shows(page, 'Approved “Spring offer”');

  await button(page.getByRole('dialog', { name: 'New hours' }), 'Ask for changes').click();
  await field(page, 'What should change?').fill('The time');
  expect(page.url()).toContain('item=');
});

test('the keys after Ctrl+K go to its dialog, however late that arrives', async () => {
  const { page, visit } = await adminAtWork();
  // Chunks are named by their hash, so this one is known by what it exports.
  const held = new Promise<Route>((resolve) =>
    page.route('**/assets/*.js', async (route) => {
      if ((await (await route.fetch()).text()).includes(' as JumpDialog')) resolve(route);
      else await route.continue();
    }),
  );
  await visit('/admin/calendar');
  await link(page, 'Results').focus();
  const chunk = await held;

  for (const key of ['Control+k', 'x', 'Escape', 'y', 'Control+k']) await page.keyboard.press(key);
  await page.keyboard.type('spreax');
  for (const key of ['Backspace', 'Enter']) await page.keyboard.press(key);
  await chunk.continue();
  const box = page.getByRole('combobox', { name: /^A company/ });
  await box.waitFor();
  await page.keyboard.type('dsheet');
  expect(await box.inputValue()).toBe('spreadsheet');
  expect(page.url()).toContain('/admin/calendar');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+k');
  expect(await box.inputValue()).toBe('');
});
