import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { leadAnnouncer } from '../../src/server/features/insights/new-leads.ts';
import { hostSite, newPage, signIn } from '../support/browser/browser.ts';
import { button, expectUsable, field, link, shows } from '../support/browser/steps.ts';
import { deliverEvents } from '../support/events.ts';
import { nextMail } from '../support/services/mail.ts';
import { newTenant } from '../support/tenants/callers.ts';
import { newAddress } from '../support/tenants/visitors.ts';

/** Chromium's own name for itself says that it is headless, and so counts as a bot. */
const userAgent = 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0 Safari/537.36';

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).last().click()]);
  return readFile(await download.path(), 'utf8');
}

test('a visitor becomes a lead, gets a newsletter and leaves it, and the client sees the right numbers', async () => {
  const { server, platform, company, company_name, admin, client, addItem } = await newTenant();
  const publish = (fields) => addItem({ action: 'publish_to_stream', ...fields });
  const webinar = await publish({ type: 'webinars', title: 'Live baking', date_and_time: '2099-01-15T01:00:00Z' });
  await publish({ type: 'reports', title: 'Flour prices', content: 'Rising fast.' });
  const site = await hostSite(`<script async src="${server.url}/plugin/stream.js"></script>
    <content-stream company_name="${company_name}"></content-stream>`);
  await admin.call('PATCH settings/', { body: { company_name, sites: [site] } });
  const email = newAddress();

  const { page: visitor, problems } = await newPage({ userAgent });
  const viewing = (step) => Promise.all([visitor.waitForResponse(/stream_plugin\/views/), step()]);
  await viewing(() => visitor.goto(site));
  await viewing(() => link(visitor, 'Flour prices').click());
  await button(visitor, 'Download the PDF').click();
  await field(visitor, 'Name').fill('Sam Jones');
  await visitor.getByRole('textbox', { name: 'Email' }).fill(email);
  await visitor.getByRole('checkbox').check();
  await Promise.all([visitor.waitForEvent('download'), field(visitor, 'Name').press('Enter')]);
  await shows(visitor, 'Rising fast.');
  await viewing(() => link(visitor, 'Live baking').click());
  await button(visitor, 'Sign up').click();
  await button(visitor, 'Cancel my place').waitFor();
  await button(visitor, 'Subscribe').last().click();
  await visitor.getByRole('textbox', { name: 'Email' }).press('Enter');
  const confirmation = await nextMail(email, /Confirm your subscription/);
  await visitor.goto('about:blank');
  await viewing(() => visitor.goto(confirmation.links[0]));
  await button(visitor, 'Confirm').click();
  await shows(visitor, 'You are subscribed');

  await client.call('PATCH newsletter/settings', { body: { company_name, postal_address: '3 Mill Lane' } });
  const draft = await client.call('POST newsletter/', {
    body: { company_name, subject: 'Oven news', item_ids: [webinar.id] },
  });
  await client.call('POST newsletter/{newsletter_id}/send', { params: { newsletter_id: draft.id } });
  const { links } = await nextMail(email, /Oven news/);
  await viewing(() => visitor.goto(links.find((address) => address.includes('/click/'))));
  await visitor.goto(links.find((address) => address.includes('/unsubscribe/')));
  await button(visitor, 'Unsubscribe').click();
  await shows(visitor, 'You are unsubscribed');
  expect(await visitor.context().cookies()).toEqual([]);

  // Neither a preview nor a bot adds a view.
  const preview = await admin.call('POST previews/', { body: { company_name, item_id: webinar.id } });
  await visitor.goto(preview.url);
  await visitor.locator('[hydrated]').waitFor();
  const { page, problems: dashboardProblems } = await newPage({ viewport: { width: 390, height: 844 } });
  await Promise.all([page.waitForResponse(/stream_plugin\/views/), page.goto(`${server.url}/s/${company.slug}`)]);

  await deliverEvents(platform, leadAnnouncer);
  const news = await nextMail(client.user.email, /A new lead/);
  expect(news.text).toContain(`Sam Jones\n${email}\nCame from “Flour prices”`);
  expect(news.links).toContain(`${server.url}/client/leads?company=${company.id}&agency=${company.partnerId}`);
  await signIn(page, server.url, client.user);
  await page.goto(`${server.url}/client/results`);
  const tiles = page.getByRole('group', { name: 'Figure to chart' }).getByRole('button');
  await expect
    .poll(() => tiles.allTextContents())
    .toEqual([
      'Enquiries 0 No change',
      'Value won $0 No change',
      'New leads 1 Up 1',
      'Views 5 Up 5',
      'Sign-ups 1 Up 1',
      'Downloads 1 Up 1',
      'New subscribers 1 Up 1',
    ]);
  const card = (name) => page.getByRole('region', { name, exact: true });
  expect(await card('Most viewed').locator('tbody tr > *').allTextContents()).toEqual([
    'Live baking',
    '3',
    '0',
    'Flour prices',
    '1',
    '1',
  ]);
  expect(await card('Newsletter').locator('dl > div').allTextContents()).toEqual([
    'Newsletters sent1',
    'Copies sent1',
    'Unsubscribed1',
    'Subscribers today0',
  ]);
  await tiles.nth(5).press('Enter');
  await page.getByRole('img', { name: /^Downloads by day: highest 1/ }).waitFor();
  await expectUsable(page);

  await link(page, 'Monthly report').click();
  await page.getByRole('article').waitFor();
  await expectUsable(page);
  expect(await saved(page, 'Save as PDF')).toMatch(/^%PDF-/);
  await page.goBack();

  await link(card('What brought leads'), 'Flour prices').click();
  await shows(page, 'Only those who came from “Flour prices”');
  expect(await saved(page, 'Export')).toContain(`Sam Jones,${email},Yes`);
  await link(page, 'Attendee lists').click();
  await button(page, 'Live baking').click();
  await shows(page.getByRole('dialog'), email);
  await page.keyboard.press('Escape');
  await link(page, 'Everyone').click();
  await button(page, 'Mail settings').click();
  await page.getByRole('switch').check();
  await button(page, 'Save').click();
  await shows(page, 'Mail settings saved.');
  expect(await client.call('GET results/mail', { params: { company_name } })).toMatchObject({ monthly_report: true });
  await expectUsable(page);

  await button(page, 'Sam Jones').press('Enter');
  await shows(page, 'Left the newsletter');
  await shows(page, `I agree that ${company_name} may keep`);
  await expectUsable(page);
  await button(page, 'Won').click();
  await field(page, 'Value in USD').fill('$1,250.50');
  await page.keyboard.press('Enter');
  await shows(page, 'Saved as $1,250.50.');
  await field(page, 'Note').fill('Booked for May.');
  await page.goBack();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.goForward();
  await button(page, 'Add note').click();
  await button(page, 'Delete note').waitFor();
  await page.reload();
  await shows(page.getByRole('dialog'), 'Booked for May.');
  await shows(page, 'Won · $1,250.50');
  await expectUsable(page);
  await button(page, 'Erase this person').click();
  await button(page, 'Erase').click();
  await shows(page, 'No leads yet');
  const emptyState = page.getByRole('heading', { name: 'No leads yet' }).locator('..');
  expect(await emptyState.evaluate((frame) => getComputedStyle(frame).borderTopWidth)).toBe('1px');
  expect([...problems, ...dashboardProblems].filter((problem) => !/status of 401/.test(problem))).toEqual([]);
});
