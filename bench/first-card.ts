import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { brotliCompressSync } from 'node:zlib';
import { type Browser, chromium } from 'playwright-core';
import type { FirstPaint } from '../src/api/contract/stream.ts';
import { COMPANY_NAME } from '../src/server/features/sample/harbor-dental.ts';
import { chromiumPath } from '../tests/support/programs.ts';
import { median, verdict, whole } from './tools/figures.ts';
import { type Engine, withInstall } from './tools/install.ts';
import { call, type Program, withServer } from './tools/program.ts';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true };
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;
const VISITS = 5;
const MAX_RATIO = 1.6;

/** How long a first-time visitor on a slow phone waits for the sample's cards, embedded and as plain HTML. */
export async function measureFirstCard(engine: Engine): Promise<void> {
  if (engine !== 'embedded') return console.log('The reply is cached, so the engine makes no difference.');
  const executablePath = chromiumPath();
  if (!executablePath) return console.log('Skipped: install Chromium, or set CHROMIUM_PATH.');

  await withInstall(engine, (install) =>
    withServer({ ...install, SAMPLE_DATA: 'true' }, async (server) => {
      const pages = await hostPages(server);
      const site = createServer(({ url = '' }, response) => {
        const headers = { 'content-type': 'text/html; charset=utf-8', 'content-encoding': 'br' };
        response.writeHead(200, headers).end(pages[url] ?? pages['/blank']);
      });
      await once(site.listen(0, '127.0.0.1'), 'listening');
      // By another name than the server's, so that the stream comes from another site.
      const origin = `http://localhost:${(site.address() as AddressInfo).port}`;
      const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
      try {
        const [plain, embedded]: [number[], number[]] = [[], []];
        // The first visit of each warms the browser and the server up.
        for (let visit = 0; visit <= VISITS; visit += 1) {
          plain.push(await firstPaintAt(browser, `${origin}/plain`));
          embedded.push(await firstPaintAt(browser, `${origin}/embedded`));
        }
        const [plainMs, embeddedMs] = [median(plain.slice(1)), median(embedded.slice(1))];
        const ratio = embeddedMs / plainMs;
        console.log(`Static HTML ${whole(plainMs)} ms, embedded ${whole(embeddedMs)} ms`);
        console.log(`${ratio.toFixed(2)}× ${verdict(ratio <= MAX_RATIO)}`);
      } finally {
        await browser.close();
        site.close();
      }
    }),
  );
}

/** Neither page has any content but the stream, so its first contentful paint is that of the cards. */
async function hostPages(server: Program): Promise<Record<string, Buffer>> {
  const query = new URLSearchParams({ company_name: COMPANY_NAME });
  const { html, css } = await call<FirstPaint>(server, `stream_plugin/first-paint?${query}`);
  const page = (body: string): Buffer =>
    brotliCompressSync(`<!doctype html><meta name="viewport" content="width=device-width"><title>Host</title>${body}`);
  return {
    '/blank': page(''),
    '/plain': page(`<div><template shadowrootmode="open"><style>${css}</style>${html}</template></div>`),
    '/embedded': page(`<script async src="${server.url}/plugin/stream.js"></script>
      <content-stream company_name="${COMPANY_NAME}" style="display:block;min-height:100vh"></content-stream>`),
  };
}

async function firstPaintAt(browser: Browser, url: string): Promise<number> {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.goto(url, { waitUntil: 'commit' });
  const paintedAt = await page.evaluate(`new Promise((resolve) => new PerformanceObserver((list) => {
    for (const { startTime } of list.getEntriesByName('first-contentful-paint')) resolve(startTime);
  }).observe({ type: 'paint', buffered: true }))`);
  await page.locator('[part=card]').first().waitFor();
  await context.close();
  return Number(paintedAt);
}
