import { expect, test } from 'vitest';
import { HOUR } from '../../../src/server/platform/clock.ts';
import { accessibilityProblems, newPage } from '../../support/browser/browser.ts';
import { clock } from '../../support/clock.ts';
import { defaultServer } from '../../support/server.ts';
import { nextMail } from '../../support/services/mail.ts';
import { newTenant, PASSWORD } from '../../support/tenants/callers.ts';
import { newAddress, newVisitor } from '../../support/tenants/visitors.ts';
import { button, click, hasFocus, openShop, tabAndEnter, typeRegistration } from './shop.ts';

const { tenant, identity, script, element, visit } = await openShop();
const { server } = tenant;
const publish = (fields) => tenant.addItem({ action: 'publish_to_stream', ...fields });
const join_url = 'https://meet.example/oven';
await publish({ type: 'webinars', title: 'Live baking', date_and_time: '2099-01-15T01:00:00Z', capacity: 9, join_url });
const report = await publish({ type: 'reports', title: 'Flour prices', content: 'Rising fast.' });

const REPORT = '/blog?own=1&stream_item=flour-prices';

async function blockThirdPartyCookies(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.setCookieControls', {
    enableThirdPartyCookieRestriction: true,
    disableThirdPartyCookieMetadata: true,
    disableThirdPartyCookieHeuristics: true,
  });
}

/** Whether the server's origin may keep a cookie while it is a guest on this page. */
async function guestKeepsCookie(page) {
  const guest = await page.evaluateHandle(async (src) => {
    const frame = Object.assign(document.createElement('iframe'), { src });
    await new Promise((loaded) => document.body.appendChild(frame).addEventListener('load', loaded));
    return frame;
  }, `${server.url}/s/${tenant.company.slug}?embed`);
  const frame = await guest.contentFrame();
  expect(await frame.evaluate('origin')).toBe(server.url);
  return frame.evaluate("document.cookie = 'probe=1; SameSite=None; Secure'; document.cookie !== ''");
}

test('by keyboard, with third-party cookies blocked, a visitor registers, downloads a report and joins a webinar', async () => {
  const listeners = `<script>keys=[];kinds=[];addEventListener('keydown',({key})=>/^\\w$/.test(key)&&keys.push(key));
    addEventListener('stream-sign-up',({detail})=>kinds.push(detail.kind))</script>`;
  const { page, problems } = await visit(listeners + script + element(), REPORT, { before: blockThirdPartyCookies });
  const cookieHeaders = [];
  page.on('response', async (reply) => cookieHeaders.push(await reply.headerValue('set-cookie').catch(() => null)));
  const email = newAddress();
  await page.locator('[hydrated]').waitFor();

  await tabAndEnter(page, button(page, 'Download the PDF'));
  await button(page, 'Continue with Google').waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);
  const [download] = await Promise.all([page.waitForEvent('download'), typeRegistration(page, page, email)]);
  expect(download.suggestedFilename()).toMatch(/flour.prices\.pdf/i);
  await page.getByText('Rising fast.').waitFor();
  expect(await hasFocus(button(page, 'Download the PDF'))).toBe(true);
  expect(await page.evaluate('[keys, kinds]')).toEqual([[], ['registration', 'download']]);

  // An hour on, the access token has expired and must be renewed.
  clock.advance(HOUR);
  await page.clock.setSystemTime(clock.now());
  await page.reload();
  await page.getByText('Rising fast.').waitFor();
  await tabAndEnter(page, page.getByRole('link', { name: 'Live baking' }));
  await page.getByText('9 places left').waitFor();
  await tabAndEnter(page, button(page, 'Sign up'));
  expect(await page.getByRole('link', { name: 'Join online' }).getAttribute('href')).toBe(join_url);
  expect(await hasFocus(button(page, 'Cancel my place'))).toBe(true);
  expect(await accessibilityProblems(page)).toEqual([]);
  expect(await page.evaluate('kinds')).toEqual(['webinar']);
  expect(await guestKeepsCookie(page)).toBe(false);

  await page.goto((await nextMail(email, /signed up/)).links.at(-1));
  await click(page, 'Yes, cancel it');
  await click(page, 'Done');
  await page.getByText('9 places left').waitFor();
  expect([cookieHeaders.filter(Boolean), await page.context().cookies(), problems]).toEqual([[], [], []]);
});

test('a known address returns to its item by the emailed link, then subscribes and deletes its data', async () => {
  const { email } = await newVisitor(tenant);
  const policy = `default-src 'none'; script-src ${server.url}; connect-src ${server.url}; img-src 'self'`;
  const headers = { 'content-security-policy': policy };
  const { page, problems, origin } = await visit(script + element(), REPORT, { headers });
  await click(page, 'Sign in');
  await page.getByRole('textbox', { name: 'Email' }).fill(email);
  await click(page, 'Email me a link');
  await page.getByText('Check your inbox').waitFor();

  await page.goto((await nextMail(email)).links[0]);
  await page.getByText('Welcome back').waitFor();
  await page.getByRole('dialog').getByRole('button', { name: 'Sign in' }).click();
  await page.getByText('Rising fast.').waitFor();
  expect(page.url()).toBe(origin + REPORT);

  await click(page, 'Subscribe');
  await page.getByRole('textbox', { name: 'Email' }).press('Enter');
  const { links } = await nextMail(email);
  await page.goto('about:blank');
  await page.goto(links[0]);
  for (const name of ['Confirm', 'Done', 'Your account']) await click(page, name);
  await button(page, 'Leave the newsletter').waitFor();
  for (const name of ['Delete my data', 'Yes, delete everything', 'Done']) await click(page, name);
  await page.getByText('For registered readers').waitFor();
  expect(problems).toEqual([]);
});

test('two elements share a password sign-in and a sign-out, and keep their own dialogs', async () => {
  const { email } = await newVisitor(tenant, { password: PASSWORD });
  const browser = { viewport: { width: 1280, height: 3000 } };
  const { page } = await visit(script + element('id="a"') + element('id="b"'), '/?stream2_item=flour-prices', {
    browser,
  });
  const [a, b] = [page.locator('#a'), page.locator('#b')];

  for (const name of ['Sign in', 'Use a password instead']) await click(a, name);
  expect(await b.getByRole('dialog').count()).toBe(0);
  await a.getByRole('textbox', { name: 'Email' }).fill(email);
  await a.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await b.getByText('Rising fast.').waitFor();

  await b.evaluate((stream) => stream.parentNode.append(stream));
  await b.getByText('Rising fast.').waitFor();
  for (const name of ['Your account', 'Sign out']) await click(a, name);
  await b.getByText('For registered readers').waitFor();
});

test('a provider brings the visitor back to the item, also far down a page or in a frame', async () => {
  identity.person = { sub: 'pat', email: newAddress(), email_verified: true };
  const { page, origin } = await visit(`<div style="height:3000px"></div>${script}${element()}`, REPORT);
  for (const name of ['Register to read', 'Continue with Google']) await click(page, name);
  await page.getByText('Rising fast.').waitFor();
  expect(page.url()).toBe(origin + REPORT);

  identity.person = { sub: 'lee', email: newAddress() };
  const framed = await visit(`<iframe title="Blog" src="${report.url}?embed" width="900" height="800"></iframe>`, '/');
  const frame = framed.page.frameLocator('iframe');
  for (const name of ['Register to read', 'Continue with Facebook']) await click(frame, name);
  await frame.getByText('Rising fast.').waitFor();
  await expect.poll(() => framed.page.context().pages().length).toBe(1);
});

test('without a mail server nobody is told that mail was sent, and a preview takes no sign-up', async () => {
  const { server: plain, company, company_name, admin } = await newTenant({ server: await defaultServer() });
  const { page } = await newPage();
  await page.goto(`${plain.url}/s/${company.slug}`);
  await click(page, 'Subscribe');
  await page.getByRole('textbox', { name: 'Email' }).fill(newAddress());
  await page.keyboard.press('Enter');
  await page.getByText('We cannot email you').waitFor();

  await page.goto((await admin.call('POST previews/', { body: { company_name } })).url);
  await click(page, 'Subscribe');
  expect(await page.getByRole('alert').textContent()).toBe('This is switched off in a preview.');
});
