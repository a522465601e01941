import { expect, test } from 'vitest';
import { processQueues } from '../../src/server/features/release/releaser.ts';
import { releasePoster } from '../../src/server/features/social/posts/automatic.ts';
import { facebookError } from '../fakes/networks/facebook.ts';
import { fakes } from '../fakes/networks/index.ts';
import { newPage, signIn } from '../support/browser/browser.ts';
import {
  adminAtWork,
  button,
  chooseFromMenu,
  expectUsable,
  field,
  link,
  loseReply,
  shows,
} from '../support/browser/steps.ts';
import { clock } from '../support/clock.ts';
import { eventsHandled } from '../support/events.ts';
import { nextMail } from '../support/services/mail.ts';
import { tenantWithQueue } from '../support/tenants/queues.ts';
import { sharedServerWithNetworks, socialTenant } from '../support/tenants/social.ts';
import { newVisitor } from '../support/tenants/visitors.ts';

test('findings hold a queued item until they are accepted, and publishing asks about them', async () => {
  const { page, visit, addItem, unexpected } = await adminAtWork();
  await addItem({ title: 'Spring loaves', content: '<p>Baked daily. [Add the prices] Come early.</p>' });
  await addItem({ type: 'reports', title: 'Flour report', content: '' });
  await visit('/admin/reports');
  await chooseFromMenu(page, /More actions for Flour/, 'Publish');
  await page.getByRole('dialog').getByText('nothing to download').waitFor();
  await button(page, 'Publish anyway').click();
  await link(page, 'Stream 1').waitFor();

  await link(page, 'Pool 1').click();
  await button(page, 'Queue').click();
  await shows(page, 'must be mended or accepted first');
  await page.getByText('must be mended').click();
  await link(page, 'Queue 1').click();
  await button(page, 'Review').waitFor();
  await expectUsable(page);
  await button(page, 'Review').click();
  await shows(page, 'Baked daily. [Add the prices] Come early.');
  await expectUsable(page);
  await button(page, 'Accept').click();
  await shows(page, 'Goes out');
  expect(unexpected()).toEqual([]);
});

test('posts are offered after publishing by hand, and none is left up unawares', async () => {
  const tenant = await socialTenant(['facebook', 'linkedin'], { server: await sharedServerWithNetworks() });
  await tenant.addItem({ title: 'Rye is back', action: 'queue' });
  const { page } = await newPage();
  await signIn(page, tenant.server.url, tenant.admin.user);
  await link(page, 'Queue 1').click();
  await button(page, 'Publish').click();
  await shows(page, 'Post to Facebook and LinkedIn too?');
  await expectUsable(page);
  fakes.linkedin.faults.push('drop');
  await button(page, 'Make 2 posts').click();
  await shows(page, 'Made 1 post');

  await link(page, 'Stream 1').click();
  await chooseFromMenu(page, /More actions for Rye/, 'Archive');
  await shows(page, '“Rye is back” may be on LinkedIn');
  await expectUsable(page);
  fakes.facebook.options.onOther = () => facebookError(4);
  await button(page, 'Take down 2 posts').click();
  await shows(page, 'was not taken down from Facebook');
  await page.goto(`${tenant.server.url}/admin/archive`);
  await button(page, 'Facebook: still up').click();
  await button(page, 'Leave it up').waitFor();
  await expectUsable(page);
  await page.keyboard.press('Escape');

  await chooseFromMenu(page, /More actions for Rye/, 'Delete');
  await button(page, 'Delete anyway').waitFor();
  await expectUsable(page);
  fakes.facebook.options.onOther = undefined;
  await button(page, 'Take it down first').click();
  await button(page, 'Take down 1 post').click();
  await button(page, 'Delete').click();
  await shows(page, 'The archive is empty');
  expect([fakes.facebook.posts, fakes.linkedin.posts]).toEqual([[], []]);
});

test('an open queue lets go of what is released, and the client learns why a post stayed out', async () => {
  clock.set('2027-03-10T08:59:00Z');
  const tenant = await socialTenant(['facebook'], { server: await sharedServerWithNetworks() });
  const { server, admin, client, company, company_name } = tenant;
  const settings = { params: { company_name }, body: { stream_limit: 2 } };
  await admin.call('PATCH articles/streaming_settings/{company_name}', settings);
  for (const title of ['First', 'Second']) await tenant.addItem({ title, action: 'queue' });
  const { page } = await newPage();
  await page.clock.install({ time: clock.now() });
  await signIn(page, server.url, client.user);
  await page.goto(`${server.url}/client/queue`);
  await shows(page, 'Second');

  fakes.facebook.faults.push(facebookError(100));
  clock.set('2027-03-10T09:00:01Z');
  await processQueues(server.platform, { companyId: company.id });
  await eventsHandled(server.platform, releasePoster);
  await page.clock.fastForward('01:01');
  await shows(page, 'Nothing is queued');
  await link(page, 'Stream').click();
  await shows(page, 'The daily limit for Facebook, which is 1, was used up.');
  await shows(page, 'Your account manager has been told.');
  await expectUsable(page);
});

test('switching a type off asks about its attendees, and its items then say that they are hidden', async () => {
  const tenant = await adminAtWork();
  const { page, visit, addItem } = tenant;
  const fields = { title: 'Sourdough basics', date_and_time: '2099-05-01T10:00:00Z', action: 'publish_to_stream' };
  const { id } = await addItem({ type: 'webinars', ...fields });
  const visitor = await newVisitor(tenant);
  await visitor.call('POST stream_plugin/{webinar_id}/register-to-webinar', { params: { webinar_id: id } });

  await visit('/admin/plugin/content');
  await field(page, 'Webinars').uncheck();
  await button(page, 'Save').click();
  await shows(page, '“Sourdough basics”: 1 attendee');
  await expectUsable(page);
  await button(page, 'Switch off and tell them').click();
  await shows(page, 'Visible content saved');
  await link(page, 'Stream 1').click();
  await shows(page, 'Webinars are switched off');
  expect(await page.getByText('Live', { exact: true }).count()).toBe(0);
  await expectUsable(page);
});

test('a review link leaves a client who is signed in with their whole account', async () => {
  const { server, admin, client, queue, company_name } = await tenantWithQueue('2027-03-10T20:00Z');
  await queue('Spring offer');
  await admin.call('POST articles/queue/ask-for-review', { body: { company_name } });
  const { page } = await newPage();
  await signIn(page, server.url, client.user);
  await page.goto((await nextMail(client.user.email)).links[0]);
  await button(page, 'Open the queue').click();
  await shows(page, 'Spring offer');
  await page.reload();
  await link(page, 'Connections').waitFor();
});

test('archiving offers the take-down also from a stale row and after a lost reply, and the row says what is left', async () => {
  const tenant = await socialTenant(['facebook'], { server: await sharedServerWithNetworks() });
  const item = await tenant.addItem({ title: 'Rye is back', action: 'queue' });
  const { page } = await newPage();
  await signIn(page, tenant.server.url, tenant.admin.user);
  await link(page, 'Queue 1').click();
  await link(page, 'Rye is back').waitFor();
  await tenant.admin.call('PATCH articles/{article_id}/publish_to_stream', { params: { article_id: item.id } });
  await tenant.post('facebook', item);

  await loseReply(page, '**/articles/batch');
  await chooseFromMenu(page, /More actions for Rye/, 'Archive');
  await button(page, 'Leave it up').click();
  await link(page, 'Archive 1').click();
  await button(page, 'Facebook: still up').waitFor();
});
