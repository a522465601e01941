import { expect, test } from 'vitest';
import { newPage, signIn } from '../support/browser/browser.ts';
import { adminAtWork, button, link, shows } from '../support/browser/steps.ts';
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

test('what is typed after Ctrl+K is kept, however late the dialog arrives', async () => {
  const { page, visit } = await adminAtWork();
  let letArrive: () => void;
  const typed = new Promise<void>((resolve) => {
    letArrive = resolve;
  });
  await page.route(/jump-dialog.*\.js/, (route) => typed.then(() => route.continue()));
  await visit('/admin/calendar');
  await button(page, 'This month').waitFor();
  await page.keyboard.press('Control+k');
  await page.keyboard.type('spreax');
  await page.keyboard.press('Backspace');
  letArrive();
  const box = page.getByRole('combobox', { name: /^A company/ });
  await box.waitFor();
  await page.keyboard.type('dsheet');
  expect(await box.inputValue()).toBe('spreadsheet');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+k');
  expect(await box.inputValue()).toBe('');
});
