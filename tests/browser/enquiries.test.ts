import { expect, test } from 'vitest';
import { accessibilityProblems, hostSite, newPage } from '../support/browser/browser.ts';
import { adminAtWork, button, expectUsable, field, link, shows } from '../support/browser/steps.ts';
import { mailsTo, nextMail } from '../support/services/mail.ts';
import { newTenant, PASSWORD } from '../support/tenants/callers.ts';
import { enquiriesOf, newForm } from '../support/tenants/enquiries.ts';
import { newWebhook } from '../support/tenants/integrations.ts';
import { newAddress } from '../support/tenants/visitors.ts';
import { editing } from './content/writing.ts';
import { typeRegistration } from './stream/shop.ts';

const profile = { business_phone: '(207) 555-0142', brand_colors: ['teal'], services: ['Taps'] };
// Views from a browser that calls itself headless are not counted.
const userAgent =
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';
const loaderOf = ({ server }) => `<script async src="${server.url}/plugin/stream.js"></script>`;

async function fillIn(page, email = newAddress()) {
  await page.getByLabel('Your name').fill('Pat Reader');
  await page.getByLabel('Your email').fill(email);
  await page.getByLabel('Your phone').fill('207 555 0199');
  await page.getByLabel('Message').fill('The kitchen tap drips.');
  await page.getByLabel('I agree').check();
}

test('a reader from a tagged link enquires, the client wins them, and Results and the CRM hear of it', async () => {
  const tenant = await newTenant({ profile });
  const { server, client, company_name } = tenant;
  await tenant.addItem({ title: 'Blocked drains', action: 'publish_to_stream' });
  const item = await tenant.addItem({ title: 'Dripping taps', content: 'Washers wear.', action: 'publish_to_stream' });
  const webhook = await newWebhook(tenant, ['enquiry.created']);
  const site = await hostSite(`${loaderOf(tenant)}<content-stream company_name="${company_name}"></content-stream>`);
  const email = newAddress();

  const { page: reader, problems } = await newPage({ userAgent });
  const scripts = [];
  reader.on('request', (request) => scripts.push(request.url()));
  await reader.goto(`${site}/?stream_item=${item.slug}&utm_source=facebook&utm_medium=social`);
  await reader.locator('[hydrated]').waitFor();
  expect(await link(reader, 'Call (207) 555-0142').getAttribute('href')).toBe('tel:2075550142');
  expect(scripts.filter((url) => url.includes('/assets/form-'))).toEqual([]);
  await button(reader, 'Get in touch').press('Enter');
  await fillIn(reader, email);
  await expectUsable(reader);
  await button(reader, 'Send').click();
  await shows(reader, 'Thank you');
  expect(problems).toEqual([]);

  const mail = await nextMail(client.user.email, /New enquiry from Pat Reader/);
  expect(mail.replyTo.text).toBe(email);
  const { page } = await newPage({ viewport: { width: 375, height: 800 } });
  await page.goto(/Open the lead: (\S+)/.exec(mail.text)[1]);
  await page.getByLabel(/email or username/i).fill(client.user.email);
  await field(page, 'Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await shows(page, 'The kitchen tap drips.');
  await page.route('**/api/v1/leads/*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Won').click();
  await page.getByLabel(/^Value in/).fill('480');
  await button(page, 'Save value').click();
  await shows(page, 'Saved as');

  await page.goto(`${server.url}/client/results`);
  for (const name of [/Dripping taps/, /Facebook/])
    await page.getByRole('row', { name }).filter({ hasText: '480' }).first().waitFor();
  const results = await client.call('GET results/', { params: { company_name } });
  const counts = { enquiries: 1, won_value: 480 };
  expect(results).toMatchObject({
    earning_items: [{ id: item.id, counts }],
    sources: [{ source: 'facebook', counts }],
  });

  await webhook.receiver.gets(1);
  const enquiry = { email, phone: '207 555 0199', source: 'facebook', item: { id: item.id } };
  expect(webhook.bodies()).toMatchObject([{ type: 'enquiry.created', data: { enquiry, lead: { email } } }]);
});

test('a form on a page of its own keeps what was typed through errors, counts once, and credits the item last read', async () => {
  const tenant = await newTenant({ profile });
  const { admin, client, company_name } = tenant;
  const item = await tenant.addItem({ action: 'publish_to_stream' });
  await newForm(tenant, { introduction: 'We answer within a day.', thanks: 'We will ring you.' });
  const { items, call_snippet } = await admin.call('GET forms/', { params: { company_name } });
  const site = await hostSite(`<div id="/contact">${call_snippet}${items[1].snippet}</div>
    <content-stream id="/blog" company_name="${company_name}"></content-stream>
    <script>for (const part of document.querySelectorAll('[id^="/"]')) part.id === location.pathname || part.remove()</script>`);
  const { page } = await newPage({ userAgent });
  await Promise.all([page.waitForRequest(/\/views\?/), page.goto(`${site}/blog?stream_item=${item.slug}`)]);

  await page.goto(`${site}/contact`);
  await link(page, 'Call (207) 555-0142').waitFor();
  await fillIn(page, 'pat@');
  await button(page, 'Send').click();
  await shows(page, 'Choose one.');
  await page.getByLabel('Which room?').selectOption('Kitchen');
  expect(await page.getByText('Choose one.').count()).toBe(0);
  await button(page, 'Send').click();
  await shows(page, 'Enter an email address.');
  await expectUsable(page);

  await page.getByLabel('Your email').fill(newAddress());
  await page.locator('[name=homepage]').fill('https://autofilled.example', { force: true });
  await button(page, 'Send').click();
  await shows(page, 'Please try once more.');
  await page.route(/\/enquiry\?/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByLabel('Your email').press('Enter');
  await shows(page, 'The server cannot be reached.');
  await button(page, 'Send').click();
  await shows(page, 'We will ring you.');
  expect(await enquiriesOf(tenant)).toMatchObject([
    { message: 'The kitchen tap drips.', answers: [{ answer: 'Kitchen' }], item: { id: item.id } },
  ]);
  await nextMail(client.user.email);
  expect(mailsTo(client.user.email)).toHaveLength(1);
});

test('staff build a form and put it in a body, a reader sends it from the hosted page, and spam is deleted', async () => {
  const work = await editing({ title: 'Taps', content: '<p>Washers wear.</p>' }, { profile });
  const { page, visit, body, item, server, company } = work;
  await visit('/admin/leads?show=forms');
  await button(page, 'New form').click();
  await field(page, 'Title').fill('Ask for a quote');
  await button(page, 'Add a question').click();
  await field(page, 'Question').fill('Which room?');
  await field(page, 'Answer').selectOption('Choice');
  await button(page, 'Save form').click();
  await shows(page, 'Give at least two choices.');
  await field(page, 'Choices').fill('Kitchen\nBathroom\n');
  await expectUsable(page);
  await button(page, 'Save form').click();
  await shows(page, 'Form saved');
  await button(page, 'Add one for a service').click();
  await field(page, 'Form').last().selectOption('Ask for a quote');
  await button(page, 'Save').click();
  await shows(page, 'Calls to action saved');
  await expectUsable(page);

  await visit(`/admin/articles/edit/${item.id}`);
  await body.getByText('Washers wear.').click();
  await page.keyboard.press('End');
  await page.keyboard.type('\n/form');
  await page.getByRole('option', { name: /^Form/ }).click();
  await button(page, 'Ask for a quote').click();
  await expect.poll(() => body.evaluate((node) => node.matches(':focus'))).toBe(true);
  await page.keyboard.type('/call');
  await page.getByRole('option', { name: /^Call button/ }).click();
  await button(page, 'Apply').click();
  await work
    .expectStored()
    .toMatch(/<p class="form" data-form="\w+">Ask for a quote<\/p><p class="button"><a href="tel:2075550142">/);
  await work.move(item, 'publish_to_stream');

  const { page: reader, problems } = await newPage();
  await reader.goto(`${server.url}/s/${company.slug}/${item.slug}`);
  await fillIn(reader);
  await reader.getByLabel('Which room?').selectOption('Bathroom');
  await expectUsable(reader);
  await button(reader, 'Send').click();
  await shows(reader, 'Thank you');
  expect(problems).toEqual([]);

  await visit('/admin/leads?show=enquiries');
  await shows(page, 'Bathroom');
  await expectUsable(page);
  await button(page, 'Delete as spam').click();
  await button(page, 'Delete').click();
  await shows(page, 'No enquiries yet');
  expect(work.unexpected()).toEqual([]);
});

test('an event asks its questions before it gives a seat', async () => {
  const work = await adminAtWork();
  const { page, admin, server, company } = work;
  await newForm(work);
  const event = await work.addItem({
    type: 'events',
    date_and_time: '2099-01-14T17:00:00Z',
    action: 'publish_to_stream',
  });
  await work.visit(`/admin/events/edit/${event.id}`);
  const saved = page.waitForResponse((reply) => reply.request().method() === 'PUT' && reply.ok());
  await field(page, 'Questions at sign-up').selectOption('Ask for a quote');
  await saved;

  const { page: reader } = await newPage();
  await reader.goto(`${server.url}/s/${company.slug}/${event.slug}`);
  await button(reader, 'Sign up').click();
  await typeRegistration(reader, reader, newAddress());
  await shows(reader, 'Before you sign up');
  const signUp = button(reader.getByRole('dialog'), 'Sign up');
  await signUp.click();
  await shows(reader, 'Choose one.');
  expect(await accessibilityProblems(reader)).toEqual([]);
  await reader.getByLabel('Which room?').selectOption('Kitchen');
  await signUp.click();
  await shows(reader, 'You are signed up.');
  const { items } = await admin.call('GET attendees/{item_id}', { params: { item_id: event.id } });
  expect(items).toMatchObject([{ answers: [{ answer: 'Kitchen' }] }]);
});
