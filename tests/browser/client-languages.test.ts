import type { Page } from 'playwright-core';
import { expect, test, vi } from 'vitest';
import { AREAS, OPEN_ROUTES } from '../../src/dashboard/screens/routes.tsx';
import { onboardCompany } from '../../src/server/features/companies/commands.ts';
import { newPage, signIn } from '../support/browser/browser.ts';
import { button, expectTranslated, link, shows } from '../support/browser/steps.ts';
import { addMadeUpLanguage, madeUp } from '../support/inputs/made-up-language.ts';
import { nextMail } from '../support/services/mail.ts';
import { busyClient } from '../support/tenants/busy-client.ts';
import { newStaff, newTenant, PASSWORD, uniqueName } from '../support/tenants/callers.ts';

// The one screen that the routes import at once, and with it a browser's `window`.
vi.mock('../../src/dashboard/screens/content/list-screen.tsx', () => ({}));

/** The names that the tests' helpers and fakes give, and an offer's code. */
const GIVEN = /Casey Client|Example Agency|Tributary|Alex Admin|Mill Bakery|Chrome|Linux|\b[A-Z\d]{4}-[A-Z\d]{4}\b/g;

/** Takes steps as a client, and after each looks for English. Labels are given in English. */
function walker(page: Page, except) {
  const pending = new Set();
  page.on('request', (request) => pending.add(request));
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => pending.delete(request));
  const spinner = page.getByRole('status', { name: madeUp('Loading') });

  async function check(text: string) {
    await page.getByText(madeUp(text)).filter({ visible: true }).first().waitFor();
    await expect.poll(async () => (await spinner.count()) + pending.size, { interval: 20 }).toBe(0);
    await expectTranslated(page, { except });
  }
  return {
    check,
    async open(path: string, text: string) {
      await page.evaluate((address) => history.pushState(null, '', address), path);
      await check(text);
    },
    async press(label: string, text: string, role = 'button') {
      await page
        .getByRole(role, { name: madeUp(label) })
        .last()
        .click();
      await check(text);
    },
    /** Opens a dialog or a menu, and closes it again. */
    async peek(label: string, text: string) {
      await this.press(label, text);
      await page.keyboard.press('Escape');
    },
  };
}

test('a client meets no untranslated text, and an admin of that company no other language', async () => {
  const tenant = await busyClient(addMadeUpLanguage(), madeUp);
  const { server, admin, client, company_name, sent, draft, sequence, post } = tenant;
  const { page, problems } = await newPage({ locale: 'en-US' });
  const fetched = [];
  page.on('request', (request) => request.url().includes('/languages/') && fetched.push(request.url()));
  const walk = walker(page, [company_name, GIVEN]);
  const { check, open, press } = walk;
  const peek = walk.peek.bind(walk);

  const beforeSignIn = {
    '/forgot-password': 'We will mail you a link',
    '/reset-password': 'Get a new link',
    '/review': 'Open the queue',
    '/invitation': 'Get a new link',
    '/confirm-email': 'Confirm this address',
    '/connect/:network/callback': 'Remember me',
  };
  const screens = {
    async '/queue'() {
      await check('needs your approval');
      await peek('Notifications', 'Notifications');
      await peek('Profile menu', 'Sign Out');
      await peek('Switch company', 'Queue');
      await peek('Jump to', 'Choose with the arrow keys');
      await peek('Read ', 'Ask for changes');
      await press('Vote up', 'Voted up');
      await peek('Add a reason', 'More like this');
      await press('Queued offer', 'One for each person');
      await press('Reply', 'Your team and the agency read this');
      await press('Ask for changes', 'What should change?');
      await page.keyboard.press('Escape');
    },
    async '/stream'() {
      await open('/client/stream', 'Open day');
      await open('/client/stream?show=archive', 'The archive is empty');
    },
    '/search': () => open(`/client/search?keyword=${madeUp('Spring')}`, '1 item with'),
    async '/connections'() {
      await open('/client/connections', 'Checked');
      await press('More actions for', 'Test the connection');
      await press('Disconnect', 'Nothing more is posted', 'menuitem');
    },
    async '/posts/:id?/:mode?'() {
      await open('/client/posts', 'Awaits approval');
      await open(`/client/posts/${post.id}`, 'Ask for changes');
    },
    async '/newsletter/:section?'() {
      await open('/client/newsletter', '1 of 1 sent');
      await open('/client/newsletter/sequences', '1 letter');
      await peek('New sequence', 'Readers never see it');
      await open('/client/newsletter/settings', 'The next one is due');
      await open('/client/newsletter/address', 'Send from');
      await open('/client/newsletter/subscribers', 'Select this page');
      await peek('Actions for', 'Edit tags');
      await peek('Add', 'Only someone who has agreed');
      await peek('Tags', '1 person');
      await press('Import', 'You see what will happen');
      const rows = `${madeUp('address')}\nana@example.com\nana@example.com\n???`;
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(rows) });
      await check('Skipped rows');
    },
    async '/newsletter/edit/:id?'() {
      await open(`/client/newsletter/edit/${sent.id}`, 'The mail server accepted these');
      await open(`/client/newsletter/edit/${draft.id}`, 'Add a rule');
      await peek('History', 'Use this version');
      await peek('Personalise the subject', 'First name');
      await page.getByText(madeUp('Dear reader')).dblclick({ position: { x: 5, y: 5 } });
      await press('More formats', 'Strikethrough');
      await page.keyboard.press('Escape');
      await press('Link', 'Add link');
      await page.keyboard.press('Escape');
      await page.getByText(madeUp('A cell')).click();
      await peek('Row', 'Add a row above');
      await peek('Move or change this block', 'Duplicate');
      await peek('Insert a block', 'Starts a section');
      await peek('Send', 'cannot be called back');
    },
    async '/newsletter/sequences/:id/:view?/:letterId?'() {
      const path = `/client/newsletter/sequences/${sequence.params.sequence_id}`;
      await open(path, 'After 2 days');
      await peek('Delete sequence', 'No more of its letters');
      await open(`${path}/letter/${sequence.letters[0].id}`, 'Days after they subscribe');
    },
    async '/leads'() {
      await open('/client/leads', '1 sign-up');
      await peek('Mail settings', 'These mails go to');
      await peek('Sam', 'Erase this person');
      await open('/client/leads?show=enquiries', 'The tap drips');
      await open('/client/leads?show=attendees', '1 going');
      await peek('Open day', 'Export');
      await open('/client/leads?show=forms', 'Under each item');
      await press('New form', 'Require a phone number');
      await press('Add a question', 'Required');
    },
    async '/redeem'() {
      await open('/client/redeem', '1 claimed');
      await press('Redeem', 'Mark as unused');
    },
    '/results': () => open('/client/results', 'By source'),
    '/results/report': () =>
      open(`/client/results/report?month=${tenant.month}`, 'Changes are against the month before'),
    '/profile': () => open('/client/profile', 'Your access'),
    async '/account'() {
      await open('/client/account', 'This browser');
      await peek('Change email', 'It counts once you confirm');
      await press('Set up', 'You need an authenticator app');
      // The server's own refusal.
      await page.getByRole('dialog').locator('input').fill('?');
      await page.keyboard.press('Enter');
      await page.getByRole('alert').waitFor();
      await check('Current password');
    },
    '/help': () => open('/client/help', 'Want a change?'),
  };
  const pathsOf = (routes) => routes.map(({ path }) => path).sort();
  expect(Object.keys(screens).sort()).toEqual(pathsOf(AREAS.client.routes));
  expect([...Object.keys(beforeSignIn), '/asd'].sort()).toEqual(pathsOf(OPEN_ROUTES));

  await page.goto(`${server.url}/sign-in?language=el`);
  // What the page holds for browsers in which the script does not run.
  await page.evaluate(() => document.querySelector('noscript').remove());
  await check('Remember me');
  for (const [path, text] of Object.entries(beforeSignIn)) await open(`${path.replace(':network', 'gbp')}#spent`, text);
  await open('/sign-in', 'Remember me');
  await page.locator('[name=email]').fill(client.user.email);
  await page.locator('[name=password]').fill(PASSWORD);
  await page.keyboard.press('Enter');
  for (const visit of Object.values(screens)) await visit();
  await open('/client/nowhere', 'Page not found');
  expect(await page.locator('html').getAttribute('lang')).toBe('el');

  await press('Profile menu', 'Sign Out');
  await press('Sign Out', 'Remember me', 'menuitem');
  const { links } = await nextMail(client.user.email, new RegExp(madeUp('Please approve')));
  const { pathname, hash } = new URL(links.find((url) => url.includes('/review')));
  await open(pathname + hash, 'No password is needed');
  await press('Open the queue', 'needs your approval');
  await press('Sign Out', 'Remember me');

  await page.locator('[name=email]').fill(admin.user.email);
  await page.locator('[name=password]').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await link(page, 'Results').click();
  await shows(page, 'What the content has earned.');
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
  expect(fetched).toEqual([`${server.url}/api/v1/languages/el`]);
  expect(problems.filter((problem) => !/status of 4/.test(problem))).toEqual([]);
});

test('the language follows the chosen company, and is English while its words cannot be had', async () => {
  const { server, platform, partner, company } = await newTenant({ language: 'de', name: uniqueName('A') });
  const other = await onboardCompany(platform, { partnerId: partner.id, name: uniqueName('B'), language: 'es' });
  const client = await newStaff(server, { partnerId: partner.id, role: 'client', companyIds: [company.id, other.id] });
  const { page } = await newPage();
  async function choose(switcher: RegExp, { name }) {
    await page.getByRole('button', { name: switcher }).click();
    await page.getByRole('dialog').getByRole('button', { name }).click();
  }

  await page.route('**/languages/de', (route) => route.abort(), { times: 1 });
  await signIn(page, server.url, client.user);
  await shows(page, 'Nothing is queued');
  await choose(/^Switch company/, other);
  await shows(page, 'No hay nada en la cola');
  await choose(/^Cambiar de empresa/, company);
  await shows(page, 'Die Warteschlange ist leer');
  await button(page, 'Benachrichtigungen').waitFor();

  await page.route('**/authentication/refresh_token', (route) => route.abort());
  await page.reload();
  await shows(page, 'Warten auf den Server');
});
