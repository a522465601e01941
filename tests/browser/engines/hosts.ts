import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { hostSite } from '../../support/browser/browser.ts';
import { button, css, field, link, WATCHER } from '../../support/browser/engines/tab.ts';
import { bakery } from '../stream/bakery.ts';
import { watchRequests } from './traffic.ts';

const { script, element, server } = bakery;

const { output: reactHost } = await build({
  configFile: false,
  logLevel: 'error',
  // The development build is the one that complains.
  define: { 'process.env.NODE_ENV': '"development"' },
  build: {
    write: false,
    minify: false,
    rolldownOptions: { input: fileURLToPath(new URL('react-host.ts', import.meta.url)) },
  },
});

async function readOne(tab, number = 9) {
  await tab.click(link(`Loaf ${number}`));
  await tab.shows(`Recipe ${number}.`);
}

/** What other people's pages do to the stream. */
export function hostCases(visit) {
  test('a host’s root font size, resets and transforms change nothing', async () => {
    const hostile = `html{font-size:62.5%} *{margin:0!important;padding:0!important;box-sizing:content-box}
      div{transform:translateZ(0);text-align:center;line-height:3;letter-spacing:2px} a,h2{font-size:40px!important}`;
    const { tab } = await visit(`<div>${script}${element('style="display:block;width:1000px"')}</div>`, {
      head: `<style media="not all">${hostile}</style>`,
    });
    const layout = () =>
      tab.readAll(css('.stream :is(h2, a, p, input)'), (node) => [
        node.offsetLeft,
        node.offsetTop,
        node.offsetWidth,
        getComputedStyle(node).fontSize,
      ]);
    await tab.has(css('[hydrated]'));
    const before = await layout();

    await tab.evaluate(() => document.querySelector('style').removeAttribute('media'));

    expect(await tab.evaluate('getComputedStyle(document.documentElement).fontSize')).toBe('10px');
    expect(await layout()).toEqual(before);
  });

  test('reading works in a sandboxed frame, where storage and cookies throw', async () => {
    const inner = await hostSite(script + element(), { head: WATCHER });
    const { tab } = await visit(
      `<iframe title="Blog" sandbox="allow-scripts allow-forms" src="${inner}" width="900" height="700"></iframe>`,
    );
    await tab.enterFrame();

    await readOne(tab);
    await expect(tab.evaluate('localStorage.length')).rejects.toThrow(/SecurityError|insecure|sandboxed/);
    await tab.click(button('Copy link'));
    // Some engines keep the clipboard from a frame.
    await tab
      .eventually(() => tab.read(css('.share'), (node) => node.textContent))
      .toMatch(/stream_item=loaf-9|Link copied/);
    await tab.click(link('All posts'));
    await tab.has(link('Next'));
    expect((await tab.problems()).filter((problem) => !/clipboard/i.test(problem))).toEqual([]);
  });

  test('two elements keep their own state, and each survives being removed and added again', async () => {
    const { tab } = await visit(script + element('id="a" page_size="2"') + element('id="b" page_size="2"'));
    const [a, b] = [tab.within('#a'), tab.within('#b')];

    await readOne(a);
    await b.click(link('Next'));
    await b.eventually(() => b.readAll(css('.card-title'), (node) => node.textContent)).toEqual(['Loaf 8', 'Loaf 7']);
    expect(await tab.evaluate('location.search')).toBe('?stream_item=loaf-9&stream2_page=2');

    await tab.evaluate(() => {
      const streams = [...document.querySelectorAll('content-stream')];
      for (const stream of streams) stream.remove();
      document.querySelector('main').append(...streams);
    });
    await a.shows('Recipe 9.');
    await readOne(b, 7);
    expect(await tab.problems()).toEqual([]);
  });

  // first-loader.txt is the loader as first released. Sites keep such copies, so it must never be updated.
  test('an old copy of the loader on the host’s own origin finds the server and today’s script', async () => {
    const copy = readFileSync(new URL('first-loader.txt', import.meta.url), 'utf8');
    const { tab } = await visit(`<script src="/cache/min.js"></script>${element()}`, {
      scripts: { '/cache/min.js': copy.replaceAll('__STREAM_ORIGIN__', server.url) },
    });

    await readOne(tab);
    expect(await tab.problems()).toEqual([]);
  });

  test('Back returns to the list as it was left, and Forward to the item', async () => {
    const { tab } = await visit(script + element(), { path: '/?stream_type=articles' });
    const card = link('Loaf 2');
    const top = () => tab.read(card, (node) => node.getBoundingClientRect().top);
    await tab.reach(card);
    await tab.evaluate(() => history.replaceState({ router: 'the host’s' }, ''));
    const before = await top();

    await readOne(tab, 2);
    expect(await tab.evaluate('history.state')).toEqual({ router: 'the host’s' });
    await tab.back();

    await tab.eventually(() => tab.hasFocus(card)).toBe(true);
    await tab.eventually(async () => Math.abs((await top()) - before)).toBeLessThan(2);
    await tab.forward();
    await tab.shows('Recipe 2.');
  });

  test('typing in the stream fires none of the host’s shortcuts', async () => {
    const shortcuts = `<script>pressed=[];for(const type of ['keydown','keypress','keyup'])
      document.addEventListener(type,(event)=>{pressed.push(event.key);event.preventDefault()})</script>`;
    const { tab } = await visit(shortcuts + script + element());

    await tab.fill(field('Search posts'), 's/?');

    await tab.eventually(() => tab.read(field('Search posts'), (node) => node.value)).toBe('s/?');
    expect(await tab.evaluate('pressed')).toEqual([]);
  });

  test('a strict CSP and the script twice cause no error', async () => {
    const policy = `default-src 'none'; script-src 'nonce-watcher' ${server.url}; connect-src ${server.url}; img-src 'self' ${server.url}`;
    const { tab } = await visit(script + script + element(''), { headers: { 'content-security-policy': policy } });

    await readOne(tab, 10);

    await tab.eventually(() => tab.read(css('article img'), (image) => image.naturalWidth)).toBeGreaterThan(0);
    expect(await tab.read(css('.article'), (article) => getComputedStyle(article).display)).toBe('grid');
    const lines = await tab.readAll(css('.prose a, .offers a'), (node) => getComputedStyle(node).textDecorationLine);
    expect(new Set(lines)).toEqual(new Set(['underline']));
    expect(await tab.problems()).toEqual([]);
  });

  test('a host’s own React renders the element, renders around it, and takes it away and back', async () => {
    const app = `<div id="app" data-company="${bakery.company_name}"></div><script type="module" src="/app.js"></script>`;
    const { tab } = await visit(script + app, { scripts: { '/app.js': reactHost[0].code } });

    await readOne(tab);
    await tab.shows('The host has seen: Loaf 9');
    await tab.click(button('Hide the blog'));
    await tab.eventually(() => tab.count(css('content-stream'))).toBe(0);
    await tab.click(button('Show the blog'));
    await tab.shows('Recipe 9.');
    await tab.click(link('All posts'));
    await readOne(tab, 8);

    await tab.shows('The host has seen: Loaf 8');
    expect(await tab.problems()).toEqual([]);
  });

  test('a lost connection offers another try, and a dead link leads back to the list', async () => {
    const { tab } = await visit(script + element(), { path: '/?stream_item=gone' });
    await tab.has(css('[hydrated]'));
    const reconnect = watchRequests('request.start', ({ socket }) => {
      if (socket.localPort === Number(new URL(server.url).port)) socket.destroy();
    });
    await tab.click(link('See all posts'));
    await tab.shows('This could not be loaded');

    reconnect();
    await tab.click(link('Try again'));

    await tab.has(link('Loaf 10'));
  });
}
