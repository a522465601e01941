import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { sessions } from '../../../src/server/features/accounts/tables.ts';
import { signIn } from '../../support/browser/browser.ts';
import { adminAtWork, button, chooseFromMenu, expectUsable, field, link, shows } from '../../support/browser/steps.ts';
import { pictureFile } from '../../support/inputs/pictures.ts';
import { newStaff } from '../../support/tenants/callers.ts';
import { chooseFiles, holdAutosaves } from './writing.ts';

const png = Buffer.from(await (await pictureFile()).arrayBuffer());
const file = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(buffer) });

/** For each type: what only its editor asks for, and what must then be stored. */
const JOURNEYS = {
  async article(page) {
    await field(page, 'Body').pressSequentially('## Why\nBecause.');
    await page.keyboard.type('\n/image');
    await chooseFiles(page, () => page.keyboard.press('Enter'), file('a.png', png));
    await field(page, 'Body').locator('img').click();
    await button(page, 'Add alt text').click();
    await field(page, 'What it shows').fill('A lawn');
    await button(page, 'Apply').click();
    await page.getByAltText('A lawn').waitFor();
    await field(page, 'Services').fill('Gutters');
    await page.locator('[type=file]').setInputFiles(file('a.png', 'not a picture'));
    await page.keyboard.press('Control+s');
    await shows(page, 'Your changes are not saved yet, because of the image.');
    await page.locator('[type=file]').setInputFiles(file('a.png', png));
    const content = expect.stringMatching(/^<h2>Why<\/h2><p>Because.<\/p><img src="http.*800.webp".* alt="A lawn"/);
    return { content, image: { width: 800 }, services: ['Gutters'] };
  },

  async event(page) {
    await field(page, 'Starts').pressSequentially('0314');
    await button(page, 'Publish').click();
    await shows(page, 'Enter both a date and a time');
    await field(page, 'Starts').fill('2027-03-14T02:30');
    await shows(page, 'The clocks go forward over this time.');
    await field(page, 'Starts').fill('2027-03-15T07:30');
    await field(page, 'Ends').fill('2027-03-15T07:00');
    await page.keyboard.press('Control+s');
    await shows(page, 'The end must be after the start.');
    await field(page, 'Ends').fill('2027-03-15T09:00');
    await field(page, 'Venue').fill('Town hall');
    await field(page, 'Capacity').fill('1,200');
    return { date_and_time: '2027-03-15T14:30:00.000Z', venue: 'Town hall', capacity: 1200 };
  },

  async webinar(page) {
    await field(page, 'Starts').fill('2027-10-31T01:30');
    await field(page, 'Time zone').selectOption('Europe/London');
    await field(page, 'Starts: which one?').selectOption({ index: 1 });
    await field(page, 'Join link').fill('meet.example.com/roofs');
    return { date_and_time: '2027-10-31T01:30:00.000Z', join_url: 'https://meet.example.com/roofs', capacity: null };
  },

  async report(page) {
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download PDF').click()]);
    expect(download.suggestedFilename()).toBe('our-report.pdf');
    await page.locator('[accept*=pdf]').setInputFiles(file('Figures.pdf', '%PDF-1.4\n%%EOF'));
    await page.getByRole('link', { name: /^Archive/ }).click();
    await page.getByRole('heading', { name: 'Archive', exact: true }).waitFor();
    await page.goBack();
    await shows(page, 'Figures.pdf');
    return { gated: true, file: { name: 'Figures.pdf' } };
  },

  async 'specialty guide'(page) {
    await page.getByRole('button', { name: /^Step by step/ }).click();
    await chooseFromMenu(page, /Actions for The steps/, 'Delete');
    await button(page, 'Add a page').click();
    await page.keyboard.type('Prices');
    await field(page, 'Page text').fill('Fair.');
    await chooseFromMenu(page, /Actions for Prices/, 'Move up');
    await chooseFromMenu(page, /Actions for Prices/, 'Add a sub-page');
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Control+s');
    await shows(page, 'This field is required.');
    await field(page, 'Sub-page title').fill('Extras');
    const prices = { title: 'Prices', content: '<p>Fair.</p>', sub_pages: [{ title: 'Extras' }] };
    return { pages: [{ title: 'Before you start' }, {}, prices, { title: 'When to call a professional' }] };
  },
};

test.each([
  ['article', 'pool', 'articles/{article_id}'],
  ['event', 'events', 'events/{event_id}'],
  ['webinar', 'webinars', 'webinars/{webinar_id}'],
  ['report', 'reports', 'reports/{report_id}'],
  ['specialty guide', 'specialty-guides', 'specialty_guides/{guide_id}'],
])('a new %s goes to the stream and then the archive', async (noun, list, path) => {
  const { page, admin, company_name, visit, unexpected } = await adminAtWork({ timeZone: 'America/Los_Angeles' });
  const title = `Our ${noun}`;
  await visit(`/admin/${list}`);
  await link(page, `New ${noun}`).click();
  await field(page, 'Title').fill(title);
  const expected = await JOURNEYS[noun](page);
  await expectUsable(page);
  await button(page, 'Publish').click();
  if (noun === 'specialty guide') {
    // The template's prompts are still in its pages, so publishing asks first.
    await page
      .getByRole('dialog', { name: 'Publish as it is?' })
      .getByText(/placeholder/i)
      .first()
      .waitFor();
    await button(page, 'Publish anyway').click();
  }
  await link(page, 'Stream 1').waitFor();
  await link(page, title).waitFor();

  const [listed] = (await admin.call('GET articles/', { params: { company_name } })).items;
  const idField = /\{(\w+)\}/.exec(path)[1];
  const stored = await admin.call(`GET ${path}/content`, { params: { [idField]: listed.id } });
  expect(stored).toMatchObject({ title, status: 'stream', ...expected });

  await chooseFromMenu(page, /More actions for/, 'Preview');
  await page.frameLocator('iframe').getByRole('heading', { name: title }).waitFor();
  await button(page, 'Close').click();
  await chooseFromMenu(page, /More actions for/, 'Archive');
  await link(page, 'Archive 1').click();
  await page.getByRole('listitem').filter({ hasText: title }).getByText('Archived').waitFor();
  expect(unexpected()).toEqual([]);
});

test('no work is lost to a closed tab, an expired sign-in or a colleague', async () => {
  const { page: first, server, platform, partner, admin, addItem } = await adminAtWork();
  const colleague = await newStaff(server, { partnerId: partner.id, name: 'Robin' });
  const item = await addItem({ title: 'Draft', content: 'Old.' });
  const params = { article_id: item.id };
  const stored = () => colleague.call('GET articles/{article_id}/content', { params });
  const editor = `${server.url}/admin/articles/edit/${item.id}`;

  await holdAutosaves(first);
  await first.goto(editor);
  await field(first, 'Body').fill('Mine.');
  await shows(first, 'Saving…');
  const page = await first.context().newPage();
  await first.close();
  await page.route('**/api/**/edit', (route) => route.abort());
  await page.goto(editor);
  await shows(page, 'Your unsaved changes from last time are back.');

  // Typed first, because any request of the page may be the one that finds the sign-in expired.
  await field(page, 'Title').fill('My title');
  await platform.db.delete(sessions).where(eq(sessions.userId, admin.user.id));
  await page.keyboard.press('Control+s');
  await button(page, 'LOGIN').waitFor();
  const body = { title: 'Their title', description: 'Their summary' };
  await colleague.call('PATCH articles/{article_id}/edit', { params, body });
  await signIn(page, server.url, admin.user);
  await page.unrouteAll();
  await page.goto(editor);

  await button(page, 'Read their version').click();
  await page.getByRole('heading', { name: 'Their title' }).waitFor();
  await expectUsable(page);
  await page.keyboard.press('Escape');
  await button(page, 'Save my changes').click();
  await shows(page, 'All changes saved');
  expect(await stored()).toMatchObject({ title: 'My title', description: 'Their summary', content: '<p>Mine.</p>' });

  await chooseFromMenu(page, /More actions/, 'History');
  await page.getByRole('button', { name: /^Version 2 Robin/ }).click();
  await button(page, 'Restore this version').click();
  await shows(page, 'Restored version 2');
  expect(await field(page, 'Body').innerText()).toBe('Old.');

  // An autosave must not change what went live in the meantime.
  await colleague.call('PATCH articles/{article_id}/publish_to_stream', { params });
  await field(page, 'Title').fill('Half a thought');
  await shows(page, 'This was published while you were editing');
  expect((await stored()).title).toBe('Their title');
  await button(page, 'Update live').click();
  await shows(page, 'The live version is updated');
  expect(await stored()).toMatchObject({ title: 'Half a thought', version: 5 });
});
