import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { chromiumPath } from '../services/programs.ts';
import { PASSWORD } from '../tenants/callers.ts';

// Each page parses it anew, so the smaller build saves time.
const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

let browser: Promise<Browser> | undefined;

/** A page in a fresh profile, closed after the test. `problems` collects uncaught errors and console errors. */
export async function newPage(options: BrowserContextOptions = {}): Promise<{ page: Page; problems: string[] }> {
  browser ??= chromium.launch({ executablePath: chromiumPath(), args: ['--disable-gpu', '--disable-quic'] });
  const context = await (await browser).newContext({ viewport: { width: 1280, height: 900 }, ...options });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  return { page, problems };
}

export async function signIn(page: Page, serverUrl: string, { email, password = PASSWORD }): Promise<void> {
  await page.goto(`${serverUrl}/sign-in`);
  await page.getByLabel(/email or username/i).fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
  await page.waitForURL(/\/(admin|client)\//);
}

/** Another site than the server's. Every path but those of `scripts` answers `body` in a plain page. */
export async function hostSite(body: string, { head = '', headers = {}, scripts = {} } = {}): Promise<string> {
  const html = `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Host</title>
    <meta name="viewport" content="width=device-width">${head}</head><body><main><h1>Host</h1>${body}</main></body></html>`;
  const server = createServer(({ url }, response) => {
    const type = url in scripts ? 'text/javascript' : 'text/html';
    response.writeHead(200, { 'content-type': type, ...headers }).end(scripts[url] ?? html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://localhost:${server.address().port}`;
}

/** What axe finds against WCAG 2.2 AA, one line per element. */
export async function accessibilityProblems(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`(() => {${axe}\n})()`);
  return page.evaluate(async () => {
    // A fade that is still running would be read as poor contrast.
    const finite = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations !== Infinity);
    await Promise.allSettled(finite.map(({ finished }) => finished));
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    // Describing what passed would take most of the time.
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  });
}
