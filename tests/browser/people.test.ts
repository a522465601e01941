import { expect, test } from 'vitest';
import { newId } from '../../src/server/platform/ids.ts';
import { newPage, signIn } from '../support/browser/browser.ts';
import {
  adminAtWork,
  button,
  chooseFromMenu,
  expectUsable,
  field,
  link,
  loseReply,
  openAgencyScreen,
  shows,
} from '../support/browser/steps.ts';
import { defaultServer, OWNER } from '../support/server.ts';
import { nextMail } from '../support/services/mail.ts';
import { newTenant, PASSWORD } from '../support/tenants/callers.ts';

test('a forgotten password is reset by mail, and a username then signs in', async () => {
  const { server, admin } = await newTenant();
  const { page } = await newPage();
  await page.goto(`${server.url}/sign-in`);
  await link(page, 'Forgot your password?').click();
  await button(page, 'Send the link').waitFor();
  await field(page, 'Email or username').fill(admin.user.email);
  await expectUsable(page);
  await page.keyboard.press('Enter');
  await shows(page, 'a link is on its way');

  const [address] = (await nextMail(admin.user.email)).links;
  await page.goto(address);
  await field(page, 'New password').fill('short');
  await page.keyboard.press('Enter');
  await shows(page, 'Use at least 8 characters.');
  await expectUsable(page);
  await field(page, 'New password').fill('a brand new password');
  await page.keyboard.press('Enter');
  await page.waitForURL(/admin\/pool/);

  const username = `alex${newId()}`;
  await chooseFromMenu(page, /Profile menu/, 'My Profile');
  await field(page, 'Username').fill(username);
  await button(page, 'Save').click();
  await shows(page, 'Profile saved.');
  await chooseFromMenu(page, /Profile menu/, 'Account Settings');
  await button(page, 'Change password').click();
  await field(page, 'Current password').fill('a brand new password');
  await field(page, 'New password').fill(PASSWORD);
  await expectUsable(page);
  await button(page, 'Save').click();
  await shows(page, 'Password changed.');

  await chooseFromMenu(page, /Profile menu/, 'Sign Out');
  await button(page, 'LOGIN').waitFor();
  await page.goto(address);
  await shows(page, 'This link has expired or has already been used.');
  await signIn(page, server.url, { email: username });
});

test('an admin invites a client, hears that they joined, and removes them', async () => {
  const { page, company_name, unexpected } = await adminAtWork();
  await link(page, 'All clients').click();
  await link(page, 'Nothing is on the stream').waitFor();
  await expectUsable(page);

  const email = `${newId()}@example.com`;
  await openAgencyScreen(page, 'People');
  await button(page, 'Invite').click();
  await field(page, 'Email').fill(email);
  await expectUsable(page);
  await loseReply(page, '**/authentication/register');
  await button(page, 'Send the invitation').click();
  await shows(page, 'The server cannot be reached.');
  await button(page, 'Send the invitation').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await shows(page, `${email} · ${company_name}`);
  await expectUsable(page);

  const { page: theirs } = await newPage();
  await theirs.goto((await nextMail(email)).links[0]);
  await field(theirs, 'Your name').fill('Dana Diaz');
  await field(theirs, 'New password').fill(PASSWORD);
  await button(theirs, 'Accept the invitation').click();
  await theirs.waitForURL(/client\/queue/);

  await page.reload();
  await button(page, 'Notifications, 1 unread').click();
  await shows(page, 'Dana Diaz accepted the invitation.');
  await expectUsable(page);
  await page.keyboard.press('Escape');
  await button(page, 'Notifications').waitFor();

  await chooseFromMenu(page, /Actions for Dana/, 'Remove');
  await button(page, 'Remove').click();
  await page.getByText(email).waitFor({ state: 'detached' });
  await theirs.reload();
  await button(theirs, 'LOGIN').waitFor();
  expect(unexpected()).toEqual([expect.stringContaining('ERR_FAILED')]);
});

test('the owner adds a partner, and finds its invitation in the outbox', async () => {
  const server = await defaultServer();
  const { page, problems } = await newPage();
  await signIn(page, server.url, OWNER);
  await openAgencyScreen(page, 'Partners');
  await button(page, 'Add a partner').waitFor();
  await expectUsable(page);
  await button(page, 'Add a partner').click();
  await field(page, 'Agency name').fill('North Agency');
  await button(page, 'Add partner').click();
  await button(page, 'Invite').click();
  await field(page, 'Email').fill(`${newId()}@example.com`);
  await button(page, 'Send the invitation').click();
  await page.getByRole('button', { name: /Mail is not set up/ }).click();

  await openAgencyScreen(page, 'System');
  await shows(page, 'SMTP_URL');
  await expectUsable(page);
  await link(page, 'Open the outbox').click();
  await button(page, 'North Agency has invited you').waitFor();
  await expectUsable(page);
  await button(page, 'North Agency has invited you').click();
  await page.frameLocator('iframe').getByRole('link', { name: 'Accept the invitation' }).waitFor();
  expect(problems).toEqual([]);
});

test('a new address is confirmed from its mail, and the used link says how to get another', async () => {
  const { page, visit } = await adminAtWork();
  const email = `${newId()}@example.com`;
  await visit('/admin/account');
  await button(page, 'Change email').click();
  await field(page, 'New email').fill(email);
  await field(page, 'Current password').fill(PASSWORD);
  await button(page, 'Send the link').click();

  const [address] = (await nextMail(email)).links;
  await page.goto(address);
  await button(page, 'Confirm this address').click();
  await shows(page, `You now sign in with ${email}`);

  await page.goto(address);
  await button(page, 'Confirm this address').click();
  await shows(page, 'Account Settings shows your address');
  expect(await button(page, 'Confirm this address').count()).toBe(0);
  await expectUsable(page);
});
