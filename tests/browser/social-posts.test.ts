import { expect, test } from 'vitest';
import { fakes } from '../fakes/networks/index.ts';
import { newPage, signIn } from '../support/browser/browser.ts';
import { button, expectUsable, field, link, shows } from '../support/browser/steps.ts';
import { clock } from '../support/clock.ts';
import { pictureFile } from '../support/inputs/pictures.ts';
import { nextMail } from '../support/services/mail.ts';
import { sharedServerWithNetworks, socialTenant } from '../support/tenants/social.ts';
import { composing } from '../support/tenants/social-posts.ts';

test('a manager’s photo post is approved, and goes to Instagram and Facebook at its time', async () => {
  clock.set('2027-03-10T14:00:00Z');
  const server = await sharedServerWithNetworks();
  const tenant = await socialTenant(['facebook', 'instagram'], { server, timeZone: 'America/New_York' });
  const { admin, client, company_name } = tenant;
  await admin.call('PATCH articles/streaming_settings/{company_name}', {
    params: { company_name },
    body: { approval_required: true },
  });

  const { page, problems } = await newPage();
  await signIn(page, server.url, admin.user);
  await link(page, 'Posts').click();
  await link(page, 'New post').click();
  for (const name of [/^Facebook/, /^Instagram/]) await page.getByRole('checkbox', { name }).check();
  await field(page, 'Text').fill('We are closed on Monday');
  await shows(page, 'Instagram takes no post without a picture');
  // A refusal leaves a draft, and nothing behind in the next new post.
  await button(page, 'Send for approval').click();
  await shows(page, 'It is saved as a draft. Instagram takes no post');
  await page.getByRole('heading', { name: 'Edit post' }).waitFor();
  const editing = page.url();
  await page.goto(`${server.url}/admin/posts/new`);
  expect(await field(page, 'Text').inputValue()).toBe('');
  // Nor does an unsaved post take the place of one that is added in the calendar.
  await field(page, 'Text').fill('Left over');
  await page.goto(`${server.url}/admin/posts/new?time=2027-03-11T09:00`);
  expect(await field(page, 'Date and time').inputValue()).toBe('2027-03-11T09:00');

  await page.goto(editing);
  const photo = await pictureFile({ width: 600, height: 1200 });
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'door.png', mimeType: photo.type, buffer: Buffer.from(await photo.arrayBuffer()) });
  await field(page, 'What picture 1 shows').fill('A door');
  await button(page, 'Change for Instagram').click();
  await field(page, 'Text for Instagram').fill('Closed on Monday #rest');
  await field(page, 'When').selectOption('later');
  await field(page, 'Date and time').fill('2027-03-10T09:15');
  await page.reload();
  await shows(page, 'left unsaved');
  await shows(page, '22 of 2,200');
  await expectUsable(page);
  await button(page, 'Send for approval').dblclick();
  await shows(page, 'Awaits approval');
  const post = { id: page.url().split('/').at(-1) };

  // A colleague's new time outlasts an edit that was open meanwhile.
  const { at, edit } = composing(tenant);
  await link(page, 'Edit').click();
  await field(page, 'What picture 1 shows').fill('Our door');
  await edit(post, { scheduled_at: '2027-03-10T14:30:00Z' });
  await button(page, 'Send for approval').click();
  await shows(page, 'Awaits approval');

  // The client needs no password.
  const { page: phone } = await newPage({ viewport: { width: 360, height: 740 } });
  await phone.goto((await nextMail(client.user.email, /Please approve/)).links.find((url) => url.includes('/review')));
  await button(phone, 'Open the queue').click();
  await button(phone, 'Read We are closed on Monday').click();
  await shows(phone, 'Closed on Monday #rest');
  await expectUsable(phone);
  await phone.goBack();
  await button(phone, 'Read We are closed on Monday').click();
  await phone.reload();
  await phone.route('**/approve', (route) => route.fetch().then(() => route.abort()));
  await button(phone, 'Approve').click();
  await shows(phone, 'Approved “We are closed');

  await page.goto(`${server.url}/admin/calendar?month=2027-03`);
  await page.getByRole('link', { name: /Pinned.*9:30.*We are closed/ }).click();
  await shows(page, 'Casey Client approved it');
  expect((await at('2027-03-10T14:29:00Z', post)).status).toBe('scheduled');
  await at('2027-03-10T14:30:00Z', post);
  await page.reload();
  await expect.poll(() => link(page, 'View post').count()).toBe(2);
  await expectUsable(page);
  expect(fakes.facebook.posts).toMatchObject([{ text: 'We are closed on Monday', pictures: [{ alt: 'Our door' }] }]);
  expect(fakes.instagram.posts).toMatchObject([
    { text: 'Closed on Monday #rest', pictures: [{ alt: 'Our door', width: 1080, height: 1350 }] },
  ]);
  expect((await admin.call('GET social_posts/', { params: { company_name } })).total_count).toBe(1);
  expect(problems.filter((problem) => !/status of (401|409)/.test(problem))).toEqual([]);
});
