import { expect, test } from 'vitest';
import { HOUR } from '../../../src/server/platform/clock.ts';
import { accessibilityProblems, newPage } from '../../support/browser/browser.ts';
import { loseReply } from '../../support/browser/steps.ts';
import { clock } from '../../support/clock.ts';
import { nextMail } from '../../support/services/mail.ts';
import { PASSWORD } from '../../support/tenants/callers.ts';
import { newAddress, newVisitor, visitorWith } from '../../support/tenants/visitors.ts';
import { button, click, openShop, typeRegistration } from './shop.ts';

const { tenant, identity, script, element, visit } = await openShop();
const publish = (fields) => tenant.addItem({ action: 'publish_to_stream', ...fields });
const newWebinar = (fields) =>
  publish({
    type: 'webinars',
    date_and_time: '2099-01-15T01:00:00Z',
    capacity: 9,
    join_url: 'https://meet.example/oven',
    ...fields,
  });
const report = await publish({ type: 'reports', title: 'Flour prices', content: 'Rising fast.' });

const open = ({ slug }) => visit(script + element(), `/blog?stream_item=${slug}`);
const joinLink = (page) => page.getByRole('link', { name: 'Join online' });
const logIn = (email, password) => visitorWith(tenant).send('POST stream_plugin/login', { body: { email, password } });

async function signUp(page, email, password) {
  await click(page, 'Sign up');
  await typeRegistration(page, page, email, password);
  await joinLink(page).waitFor();
}

async function askForLink(page, email) {
  await page.getByRole('textbox', { name: 'Email' }).fill(email);
  await click(page, 'Email me a link');
  await click(page, 'Done');
}

async function openLink(page, email) {
  await page.goto((await nextMail(email, /Sign in/)).links[0]);
  await page.getByRole('dialog').getByRole('button', { name: 'Sign in' }).click();
}

test('a known address gets its seat and its password at once, and the next person sees neither', async () => {
  const webinar = await newWebinar();
  const { email } = await newVisitor(tenant, { name: 'Olive Owner' });
  const { page, problems } = await open(webinar);

  await signUp(page, email, PASSWORD);
  expect((await logIn(email, PASSWORD)).status).toBe(200);
  await page.reload();
  await joinLink(page).waitFor();
  await click(page, 'Your account');
  await page.getByRole('dialog').getByText('Sam Jones').waitFor();
  await click(page, 'Sign out');

  await page.getByText('8 places left').waitFor();
  expect(await joinLink(page).count()).toBe(0);
  await signUp(page, newAddress());
  expect(problems).toEqual([]);
});

test('an attendee of a full webinar finds their place in a new browser, and chooses a new password', async () => {
  const [webinar, email] = [await newWebinar({ capacity: 1 }), newAddress()];
  const { page: first } = await open(webinar);
  await signUp(first, email, PASSWORD);

  const { page, problems } = await open(webinar);
  await page.getByText('Fully booked').waitFor();
  await click(page, 'Find my place');
  await askForLink(page, email);
  await openLink(page, email);
  await page.getByText('Choose a new password').waitFor();
  expect([(await logIn(email, PASSWORD)).status, await accessibilityProblems(page)]).toEqual([401, []]);
  await page.getByLabel('New password', { exact: true }).fill(PASSWORD);
  for (const name of ['Save password', 'Done']) await click(page, name);
  await joinLink(page).waitFor();
  expect([(await logIn(email, PASSWORD)).status, problems]).toEqual([200, []]);

  // The proof has ended the first browser's sign-in, which must not pass for one without a place.
  await first.reload();
  await expect.poll(() => first.evaluate('localStorage.length')).toBe(0);
  await first.getByText('Fully booked').waitFor();
  await button(first, 'Find my place').waitFor();
});

test('one who registered again finds their place at a full webinar by confirming the address', async () => {
  const webinar = await newWebinar({ capacity: 1 });
  const { email, call } = await newVisitor(tenant);
  await call('POST stream_plugin/{webinar_id}/register-to-webinar', { params: { webinar_id: webinar.id } });
  const { page } = await open(webinar);
  for (const name of ['Sign in', 'Register']) await click(page, name);
  await typeRegistration(page, page, email);
  await button(page, 'Your account').waitFor();

  for (const name of ['Find my place', 'Confirm my address', 'Done']) await click(page, name);
  await openLink(page, email);

  await joinLink(page).waitFor();
});

test('a failed look-up offers another try, and no second sign-up', async () => {
  const { page } = await open(await newWebinar());
  await signUp(page, newAddress());
  await page.route('**/attendance?*', (route) => route.abort());
  await page.reload();

  await page.getByText('We could not check your place.').waitFor();
  expect(await button(page, 'Sign up').count()).toBe(0);
  await page.unrouteAll();
  await click(page, 'Try again');
  await joinLink(page).waitFor();
});

test('registering, signing up, cancelling and erasing each survive a lost reply', async () => {
  const webinar = await newWebinar();
  const { page } = await open(webinar);
  async function repeat(name) {
    await page.getByRole('dialog').getByRole('alert').waitFor();
    await click(page, name);
  }

  await loseReply(page, '**/register?*');
  await loseReply(page, '**/register-to-webinar?*');
  await click(page, 'Sign up');
  await typeRegistration(page, page, newAddress());
  await repeat('Register and sign up');
  await joinLink(page).waitFor();
  const { going } = await tenant.admin.call('GET attendees/{item_id}', { params: { item_id: webinar.id } });
  expect([going, await page.getByRole('alert').count()]).toEqual([1, 0]);

  await click(page, 'Cancel my place');
  await loseReply(page, '**/attendance?*');
  await click(page, 'Yes, cancel it');
  await repeat('Yes, cancel it');
  await page.getByText('9 places left').waitFor();

  for (const name of ['Your account', 'Delete my data']) await click(page, name);
  await loseReply(page, '**/me?*');
  await click(page, 'Yes, delete everything');
  await repeat('Yes, delete everything');
  await page.getByText('Your data is deleted').waitFor();
});

test('a subscription’s link says that it holds when it is used again', async () => {
  const email = newAddress();
  await visitorWith(tenant).call('POST stream_plugin/subscribe', { body: { email } });
  const [address] = (await nextMail(email)).links;
  for (const { page } of [await newPage(), await newPage()]) {
    await page.goto(address);
    await click(page, 'Confirm');
    await page.getByText('You are subscribed').waitFor();
  }
});

test('Facebook is linked again after a proof from another browser, and then signs the owner in', async () => {
  const { email } = await newVisitor(tenant);
  identity.person = { sub: 'fay', email, name: 'Fay Book' };
  async function enterByFacebook() {
    const { page } = await open(report);
    for (const name of ['Register to read', 'Continue with Facebook']) await click(page, name);
    await page.getByText('Rising fast.').waitFor();
    return page;
  }
  await enterByFacebook();

  const { page } = await open(report);
  await click(page, 'Sign in');
  await askForLink(page, email);
  await openLink(page, email);
  await click(page, 'Link Facebook');
  await page.getByText('Your account is linked').waitFor();

  const later = await enterByFacebook();
  await click(later, 'Your account');
  await button(later, 'Set a password').waitFor();
  expect(await button(later, 'Confirm my address').count()).toBe(0);
});

test('Back after a provider’s sign-in leads to the page before, and not to the provider', async () => {
  identity.person = { sub: 'pat', email: newAddress(), email_verified: true };
  const { page, origin } = await visit(script + element(), '/blog?stream_type=reports');
  // Like a real provider, it shows a page of its own first.
  await page.route(
    '**/authorize?*',
    (route) => route.fulfill({ contentType: 'text/html', body: `<a href="${route.request().url()}&chosen">Pat</a>` }),
    { times: 1 },
  );
  await page.locator('[hydrated]').waitFor();
  await page.getByRole('link', { name: 'Flour prices' }).click();
  for (const name of ['Register to read', 'Continue with Google']) await click(page, name);
  await page.getByRole('link', { name: 'Pat' }).click();
  await page.getByText('Rising fast.').waitFor();

  await page.goBack();

  await page.getByRole('searchbox').waitFor();
  expect(page.url()).toBe(`${origin}/blog?stream_type=reports`);
});

test('an expired download link opens a page that says what to do', async () => {
  const { call } = await newVisitor(tenant);
  const params = { report_id: report.id };
  const { download_link } = await call('GET stream_plugin/{report_id}/validate-download', { params });
  clock.advance(HOUR);
  const { page } = await newPage();

  expect((await page.goto(download_link)).status()).toBe(410);

  expect(await page.getByRole('main').innerText()).toMatch(/This link has expired\s+Start the download again/);
  expect(await accessibilityProblems(page)).toEqual([]);
});
