import { expect, test } from 'vitest';
import { accessibilityProblems, hostSite } from '../../support/browser/browser.ts';
import { button, css, field, link, WATCHER } from '../../support/browser/engines/tab.ts';
import { pictureFile } from '../../support/inputs/pictures.ts';
import { nextMail } from '../../support/services/mail.ts';
import { newTenant } from '../../support/tenants/callers.ts';
import { enquiriesOf, newForm } from '../../support/tenants/enquiries.ts';
import { newAddress } from '../../support/tenants/visitors.ts';
import { watchRequests } from './traffic.ts';

const tenant = await newTenant({ profile: { brand_colors: ['teal'] } });
const { server, admin, company_name } = tenant;
const publish = (fields) => tenant.addItem({ action: 'publish_to_stream', ...fields });
const steps = Array.from({ length: 120 }, (_, index) => `<p>Step ${index}.</p>`).join('');
const { id: article_id } = await publish({ title: 'Long read', content: steps, services: ['Wheat'] });
await publish({ title: 'Rye starter', content: 'Feed it daily.', services: ['Rye'] });
await publish({ title: 'Rye crackers', content: 'Roll them thin.', services: ['Rye'] });
await publish({ type: 'reports', title: 'Flour prices', content: 'Rising fast.' });
await publish({
  type: 'events',
  title: 'Open day',
  venue: 'The mill',
  date_and_time: '2099-01-15T18:00:00Z',
  capacity: 9,
});
const form = { image_file: await pictureFile() };
await admin.call('PATCH articles/{article_id}/upload-image', { params: { article_id }, form });
await admin.call('POST settings/{company_name}/upload-hero-image', { params: { company_name }, form });

const stream = `<script async src="${server.url}/plugin/stream.js"></script>
  <content-stream company_name="${company_name}"></content-stream>`;
const [BANNER, DIALOG] = [css('.hero'), css('dialog')];

async function register(tab, email = newAddress()) {
  await tab.eventually(() => tab.hasFocus(field('Name'))).toBe(true);
  for (const text of ['Sam Jones', email, '']) {
    if (text) await tab.type(text);
    await tab.press('Tab');
  }
  await tab.press('Space');
  await tab.press('Enter');
}

/** What visitors do on other people's pages. */
export function visitorCases(visit) {
  test('a visitor finds an item, registers, downloads, joins and leaves an event, subscribes and enquires', async () => {
    const before = (origin) => admin.call('PATCH settings/', { body: { company_name, sites: [origin] } });
    const { tab, origin } = await visit(stream, { path: '/blog', before });
    const titles = () => tab.readAll(css('.card-title'), (node) => node.textContent);
    const [email, downloads] = [newAddress(), []];
    watchRequests('response.finish', ({ response }) => {
      if (response.hasHeader('content-disposition')) downloads.push(response.getHeader('content-disposition'));
    });
    async function follow(address) {
      expect(await tab.problems()).toEqual([]);
      await tab.goto('about:blank');
      await tab.goto(address);
    }

    for (const lazy of [css('.hero img'), css('.card img')]) {
      await tab.has(lazy);
      await tab.read(lazy, (image) => image.scrollIntoView());
      await tab.eventually(() => tab.read(lazy, (image) => image.naturalWidth)).toBeGreaterThan(0);
    }
    await tab.reach(field('Topic'));
    await tab.read(field('Topic'), (select) => select.focus());
    await tab.type('r');
    await tab.eventually(titles).toEqual(['Rye crackers', 'Rye starter']);
    await tab.fill(field('Search posts'), 'daily');
    await tab.press('Enter');
    await tab.shows('1 result for “daily”');
    await tab.click(link('Rye starter'));
    await tab.has({ css: 'article', text: 'Feed it daily.' });
    expect(await tab.count(BANNER)).toBe(0);
    await tab.back();
    await tab.shows('1 result for “daily”');
    expect(await tab.evaluate('location.href')).toBe(`${origin}/blog?stream_topic=Rye&stream_search=daily`);
    await tab.click(link('Clear filters'));

    await tab.click(link('Flour prices'));
    await tab.click(button('Register to read'));
    await register(tab, email);
    await tab.shows('Rising fast.');
    expect(await tab.problems()).toEqual([]);
    await tab.reload();
    await tab.shows('Rising fast.');
    await tab.click(button('Download the PDF'));
    await tab.eventually(() => downloads).toEqual([expect.stringMatching(/^attachment.*flour.prices\.pdf/i)]);
    await tab.shows('If the download does not start');

    await tab.click(link('All posts'));
    await tab.click(link('Open day'));
    await tab.shows('9 places left');
    await tab.click(button('Sign up'));
    await tab.shows('You are signed up.');
    await follow((await nextMail(email, /signed up/)).links.at(-1));
    for (const name of ['Yes, cancel it', 'Done']) await tab.click(button(name));
    await tab.shows('9 places left');

    // That link led to the hosted page.
    await tab.goto(`${origin}/blog`);
    await tab.click(button('Subscribe'));
    await tab.eventually(() => tab.hasFocus(field('Email'))).toBe(true);
    await tab.press('Enter');
    await follow((await nextMail(email, /subscription/)).links[0]);
    for (const name of ['Confirm', 'Done', 'Your account']) await tab.click(button(name));
    await tab.has(button('Leave the newsletter'));
    await tab.click(button('Close'));

    await follow(`${origin}/blog?stream_item=rye-starter`);
    await tab.click(button('Get in touch'));
    await tab.fill(field('Your name'), 'Sam Jones');
    await tab.fill(field('Your email'), email);
    await tab.fill(css('textarea'), 'Do you sell starters?');
    await tab.click(css('[name=consent]'));
    await tab.click(button('Send'));
    await tab.has({ css: '.sent', text: 'Thank you' });

    const enquiry = (await enquiriesOf(tenant)).find((sent) => sent.email === email);
    expect(enquiry).toMatchObject({ message: 'Do you sell starters?', item: { title: 'Rye starter' } });
    expect(await tab.problems()).toEqual([]);
  });

  test('signing up works in a sandboxed frame, where storage throws and forms may not submit', async () => {
    const inner = `${await hostSite(stream, { head: WATCHER })}/?stream_item=open-day`;
    const { tab } = await visit(
      `<iframe title="Blog" sandbox="allow-scripts" src="${inner}" width="900" height="700"></iframe>`,
    );
    await tab.enterFrame();

    await tab.click(button('Sign up'));
    await register(tab);
    for (const name of ['Cancel my place', 'Yes, cancel it']) await tab.click(button(name));

    await tab.shows('9 places left');
    expect(await tab.problems()).toEqual([]);
  });

  test('under a transform on a dark phone, a dialog is centred, traps the focus, and stays closed after Back', async () => {
    const head = '<style>body{background:#111;color:#eee}main{transform:translateX(4px);overflow:hidden}</style>';
    const { tab } = await visit(stream, { head, size: [360, 900] });
    await tab.click(link('Flour prices'));
    await tab.click(button('Register to read'));
    await tab.fill(field('Email'), 'not an address');
    await tab.click(button('Register and read'));
    await tab.shows('Enter an email address.');

    const offCentre = await tab.read(DIALOG, (dialog) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      return Math.hypot(left + right - document.documentElement.clientWidth, top + bottom - innerHeight) / 2;
    });
    expect(offCentre).toBeLessThan(1);
    expect(await tab.read(css('dialog .plain'), (node) => getComputedStyle(node).textDecorationLine)).toBe('underline');
    expect(await accessibilityProblems(tab)).toEqual([]);
    for (const key of [...Array(8).fill('Tab'), ...Array(8).fill('Shift+Tab')]) {
      await tab.press(key);
      expect(await tab.hasFocus(DIALOG)).toBe(true);
    }
    await tab.press('Escape');
    await tab.eventually(() => tab.hasFocus(button('Register to read'))).toBe(true);

    await tab.click(button('Register to read'));
    await tab.has(DIALOG);
    await tab.back();
    await tab.has(field('Search posts'));
    expect(await tab.count(BANNER)).toBe(1);
    await tab.forward();
    await tab.has(button('Register to read'));
    expect(await tab.count(DIALOG)).toBe(0);
  });

  test('on a dark site, a form’s list and its empty box can be seen', async () => {
    const { id } = await newForm(tenant);
    const alone = `<script async src="${server.url}/plugin/stream.js"></script>
      <content-form company_name="${company_name}" form_id="${id}"></content-form>`;
    const { tab } = await visit(alone, { head: '<style>body{background:#111;color:#eee}</style>' });
    await tab.has(css('select'));

    // WebKit's own list is light, whatever the text's colour, and its own box is black.
    expect(await tab.read(css('select'), (list) => getComputedStyle(list).appearance)).toBe('none');
    expect(await tab.read(css('[name=consent]'), (box) => getComputedStyle(box).outlineStyle)).toBe('solid');
  });

  test('a banner beside its headline is fetched at about the size that it is shown', async () => {
    const { admin, company_name } = await newTenant();
    const form = { image_file: await pictureFile({ width: 2000, height: 1000 }) };
    await admin.call('POST settings/{company_name}/upload-hero-image', { params: { company_name }, form });
    await admin.call('PATCH settings/', { body: { company_name, hero_settings: { headline: 'From the oven' } } });
    const { tab } = await visit(stream.replace(tenant.company_name, company_name));
    const banner = css('.hero img');
    await tab.has(banner);
    await tab.eventually(() => tab.read(banner, (image) => image.naturalWidth)).toBeGreaterThan(0);

    const timesTooWide = await tab.read(banner, ({ srcset, currentSrc, clientWidth }) => {
      const fetchedWidth = Number.parseInt(srcset.split(currentSrc)[1], 10);
      return fetchedWidth / clientWidth;
    });
    expect(timesTooWide).toBeLessThan(2);
  });

  test.each([
    ['at the top of its page', stream, ''],
    ['far down, under the host’s anchor', `<p id="news" style="height:2500px"></p>${stream}`, '#news'],
  ])('reload and Back keep the reading position of a stream %s', async (_, body, anchor) => {
    const { tab, origin } = await visit(body, { path: `/?stream_item=long-read${anchor}` });
    const step = { css: 'p', text: 'Step 60.' };
    const top = () => tab.read(step, (node) => node.getBoundingClientRect().top);
    await tab.reach({ css: 'p', text: 'Step 1.' });
    await tab.read(
      step,
      (node) =>
        new Promise((scrolled) => {
          addEventListener('scroll', () => scrolled(), { once: true });
          node.scrollIntoView({ block: 'center' });
        }),
    );
    const before = await top();
    const isBack = () => tab.eventually(async () => Math.abs((await top()) - before)).toBeLessThan(2);

    await tab.reload();
    await isBack();
    await tab.goto(`${origin}/another-page`);
    await tab.back();
    await isBack();

    await tab.has(css('[hydrated]'));
    // A real click would first scroll to the card.
    await tab.read(css('.card-title a'), (card) => card.click());
    await tab.eventually(() => tab.count(step)).toBe(0);
    await tab.back();
    await isBack();
  });
}
