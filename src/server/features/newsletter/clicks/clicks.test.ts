import { expect, test } from 'vitest';
import { clock } from '../../../../../tests/support/clock.ts';
import { nextMail } from '../../../../../tests/support/services/mail.ts';
import { BROWSER, linksOf, openLink, tenantWithReaders } from '../../../../../tests/support/tenants/newsletters.ts';
import { DAY, MINUTE } from '../../../platform/clock.ts';
import { eraseContact } from '../../audience/contacts/erasure.ts';

const HOURS = 'https://shop.example/hours?day=1&é=ü';
const CONTENT = `<p><a href="${HOURS}">Our hours</a> <a href="https://shop.example/map">https://shop.example/map</a> <a href="tel:+12075550142">Ring</a></p>`;

async function sentTo(count: number) {
  const tenant = await tenantWithReaders(count);
  const newsletter = await tenant.draft({ content: CONTENT });
  await tenant.send(newsletter);
  await tenant.reaches(newsletter, { status: 'sent' });
  const mails = await Promise.all(tenant.readers.map((email) => nextMail(email)));
  const params = { newsletter_id: newsletter.id };
  const report = () => tenant.client.call('GET newsletter/{newsletter_id}/clicks', { params });
  return { ...tenant, newsletter, mails, report, copies: mails.map(linksOf) };
}

test('clicks count people, lead only where the mail did, and outlast time and erasure', async () => {
  const { copies, mails, report, article, read, newsletter, client, company_name, platform } = await sentTo(4);
  const [[hours, map, phone, item, , wayOut], second, third] = copies;
  expect([phone, wayOut]).toEqual(['tel:+12075550142', mails[0].links.at(-1)]);
  expect(mails[0].html).toContain('>https://shop.example/map</a>');
  expect(mails[0].html).not.toContain('<img');
  expect(mails[0].text).toContain(`Our hours [${hours}] ${map} Ring`);
  expect(mails[0].links).toContain(item);

  for (const link of [hours, hours, item, second[0]]) {
    clock.advance(MINUTE);
    await openLink(link);
  }
  const counted = await report();
  expect(counted).toEqual({
    people: 2,
    share: 0.5,
    links: [
      { url: HOURS, label: 'Our hours', people: 2, share: 0.5 },
      {
        url: `${article.url}?utm_source=newsletter&utm_medium=email&utm_campaign=hello`,
        label: 'Spring <news>',
        people: 1,
        share: 0.25,
      },
      { url: 'https://shop.example/map', label: 'https://shop.example/map', people: 0, share: 0 },
    ],
  });
  expect((await read(newsletter)).clicks).toEqual({ people: 2, share: 0.5 });

  const mixed = hours.replace(/click\/\w+/, /click\/\w+/.exec(map)[0]);
  for (const broken of [mixed, hours.slice(0, -1), `${hours}é`]) expect((await openLink(broken)).status).toBe(404);

  const { items: people } = await client.call('GET newsletter/subscribers', { params: { company_name } });
  for (const { id } of people) await eraseContact(platform, id);
  expect(await report()).toEqual(counted);
  const { rows } = await platform.query('select * from letter_clicks');
  for (const { id } of people) expect(JSON.stringify(rows)).not.toContain(id);
  await openLink(third[1]);
  expect(await report()).toEqual(counted);

  clock.advance(3000 * DAY);
  const { status, headers } = await openLink(`${hours}?url=https://other.example`);
  expect([status, headers.get('location'), headers.get('set-cookie')]).toEqual([302, new URL(HOURS).href, null]);
});

test('the text part names a bare link once, and keeps the punctuation around it', async () => {
  const { article, readers, draft, send } = await tenantWithReaders(1);
  const bare = (href: string, words = href) => `<a href="${href}">${words}</a>`;
  const content = `<p>See ${bare(article.url)}, ${bare('https://www.shop.example/', 'Shop.example')} (or
    ${bare('https://shop.example/a_(b)')}). Not https://www.shop.example/other or ${bare('mailto:a@b.example', 'a@b.example')}.</p>
    <p>${bare('https://www.shop.example/', 'Shop.example')}’s door—${bare('https://www.shop.example/', 'Shop.example? Yes')}—is open.</p>`;
  await send(await draft({ content, item_ids: [] }));
  const mail = await nextMail(readers[0]);
  const [own, shop, bracketed] = linksOf(mail);
  expect(mail.text).toContain(
    `See ${own}, ${shop} (or ${bracketed}). Not https://www.shop.example/other or a@b.example.`,
  );
  expect(mail.text).toContain(`Shop.example [${shop}]’s door—Shop.example? Yes [${shop}]—is open.`);
});

test('scanners are led on but not counted, and the reader behind one still is', async () => {
  const { copies, report, send, draft, client, company_name, readers, read } = await sentTo(2);
  const [first, second] = copies.map((links) => [...new Set(links.filter((link) => link.includes('/click/')))]);
  const people = async () => (await report()).links.map((link) => link.people);

  // The moment that the copy left is in its links, to the second.
  clock.set(new Date(Number.parseInt(first[0].split('-').at(-2), 36) * 1000).toISOString());
  await openLink(first[0]);
  const machines = [
    { method: 'HEAD' },
    { headers: { 'user-agent': 'python-requests/2.32' } },
    { headers: { 'user-agent': `${BROWSER} Barracuda Sentinel` } },
    { headers: { 'user-agent': 'Mozilla/4.0 (compatible; ms-office; MSOffice 16)' } },
    { headers: { 'user-agent': BROWSER, 'sec-purpose': 'prefetch' } },
  ];
  for (const machine of machines) {
    clock.advance(MINUTE);
    expect((await openLink(first[1], machine)).status).toBe(302);
  }
  expect(await people()).toEqual([0, 0, 0]);

  await openLink(second[0]);
  clock.advance(MINUTE);
  await Promise.all([...first, ...second].map((link) => openLink(link)));
  expect(await people()).toEqual([1, 0, 0]);
  clock.advance(MINUTE);
  await openLink(first[0]);
  expect(await people()).toEqual([2, 0, 0]);

  await client.call('PATCH newsletter/settings', { body: { company_name, count_clicks: false } });
  clock.advance(MINUTE);
  expect((await openLink(first[1])).status).toBe(302);
  expect(await people()).toEqual([2, 0, 0]);
  const next = await draft({ content: CONTENT });
  await send(next);
  expect(linksOf(await nextMail(readers[0]))[0]).toBe(HOURS);
  expect((await read(next)).clicks).toBeNull();
});
