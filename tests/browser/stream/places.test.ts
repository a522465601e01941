import { expect, test } from 'vitest';
import { accessibilityProblems, newPage } from '../../support/browser/browser.ts';
import { newTenant } from '../../support/tenants/callers.ts';
import { newAddress } from '../../support/tenants/visitors.ts';
import { bakery, hydrated, link, titles, visit } from './bakery.ts';
import { click, typeRegistration } from './shop.ts';

const { script, element, home } = bakery;

const mill = await newTenant();
const publish = (fields) => mill.addItem({ action: 'publish_to_stream', ...fields });
const millStream = `<script async src="${mill.server.url}/plugin/stream.js"></script>
  <content-stream company_name="${mill.company_name}"></content-stream>`;
const content = Array.from({ length: 120 }, (_, index) => `<p>Step ${index}.</p>`).join('');
const gated = await publish({ title: 'Long secret', content, gated: true });

const step = (page) => page.getByText('Step 60.');

/** Scrolls to the middle of a long item, and resolves to a check that the window is there again. */
async function readHalf(page) {
  await hydrated(page);
  await step(page).evaluate(
    (node) =>
      new Promise((scrolled) => {
        addEventListener('scroll', scrolled, { once: true });
        node.scrollIntoView({ block: 'center' });
      }),
  );
  const { y } = await step(page).boundingBox();
  return () => expect.poll(async () => Math.abs((await step(page).boundingBox()).y - y)).toBeLessThan(2);
}

test('every share button names the guide’s page, and a copied link leaves out the host’s anchor', async () => {
  const { page, origin } = await visit(script + element(), {
    path: '/blog?own=1&stream_item=first-loaf#news',
    browser: { permissions: ['clipboard-read', 'clipboard-write'] },
  });
  await hydrated(page);
  await link(page, 'By hand').click();
  await page.getByText('Fold.').waitFor();

  const targets = await page.locator('.share a').evaluateAll((links) => links.map(({ href }) => href));
  const shared = `${home}/first-loaf?section=by-hand`;
  expect(targets.filter((href) => [...new URL(href).searchParams.values()].includes(shared))).toHaveLength(4);
  await click(page, 'Copy link');
  await page.getByText('Link copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${origin}/blog?own=1&stream_item=first-loaf&stream_section=by-hand`,
  );
  await page.goto(shared);
  await page.getByText('Fold.').waitFor();
});

test('a gated item keeps the reading position, embedded and hosted, though its body comes late', async () => {
  const { page, origin } = await visit(millStream);
  for (const address of [`${origin}/?stream_item=long-secret`, gated.url]) {
    await page.goto(address);
    await click(page, 'Register to read');
    await typeRegistration(page, page, newAddress());
    await step(page).waitFor();
    const isBack = await readHalf(page);

    await page.reload();
    await isBack();
  }
});

test('in a frame, “All posts” keeps the frame’s type and the visitor’s filters', async () => {
  const source = `${home}?embed&type=articles`;
  const { page } = await visit(`<iframe title="Blog" src="${source}" width="900" height="800"></iframe>`);
  const frame = page.frameLocator('iframe');
  await hydrated(frame);
  await frame.getByLabel('Topic').selectOption('Rye');
  await frame.getByText('5 results').waitFor();

  await link(frame, 'Loaf 9').click();
  await link(frame, 'All posts').click();

  await frame.getByText('5 results').waitFor();
  expect(page.frames()[1].url()).toBe(`${home}/topic/rye?type=articles&embed=`);
});

test('a linked item opens in the page’s main stream, and not in a sidebar before it', async () => {
  const sidebar = element('id="side" layout="latest" links_to="/blog" style="display:block;width:260px;flex:none"');
  const body = `${script}<div style="display:flex;gap:2em">${sidebar}${element('id="main" style="flex:1"')}</div>`;
  const { page, problems } = await visit(body);
  const [side, main] = [page.locator('#side'), page.locator('#main')];

  for (const number of [9, 8]) {
    await link(side, `Loaf ${number}`).click();
    await main.getByText(`Recipe ${number}.`).waitFor();
    await expect.poll(() => titles(side)).toEqual(['Loaf 10', 'Loaf 9', 'Loaf 8']);
  }
  await page.goBack();
  await page.reload();
  await main.getByText('Recipe 9.').waitFor();
  expect(problems).toEqual([]);
});

test('an event with a venue shows the venue’s time, and the visitor’s where that differs', async () => {
  const { url } = await publish({
    type: 'events',
    title: 'Open day',
    venue: 'The mill, Leeds',
    date_and_time: '2099-01-15T18:00:00Z',
    time_zone: 'Europe/London',
  });
  async function detailsIn(timezoneId) {
    const { page, problems } = await newPage({ timezoneId });
    await page.goto(url);
    await hydrated(page);
    expect([problems, await accessibilityProblems(page)]).toEqual([[], []]);
    return page.locator('.details dl').innerText();
  }

  expect(await detailsIn('Asia/Tokyo')).toMatch(/January 15, 2099 at 6:00\sPM GMT\s+Your time: Fri, Jan 16, 3:00\sAM/);
  expect(await detailsIn('Europe/Lisbon')).not.toContain('Your time');
});
