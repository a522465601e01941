import { once } from 'node:events';
import { posix } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { setImmediate as aMoment } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { fromBufferPromise } from 'yauzl';
import { clock } from '../../../../../tests/support/clock.ts';
import { nextMail } from '../../../../../tests/support/services/mail.ts';
import { newTenant } from '../../../../../tests/support/tenants/callers.ts';
import { filledIn, newEnquiry, newForm } from '../../../../../tests/support/tenants/enquiries.ts';
import { furnishedTenant, PDF } from '../../../../../tests/support/tenants/furnished.ts';
import { linksOf, openLink } from '../../../../../tests/support/tenants/newsletters.ts';
import { newVisitor } from '../../../../../tests/support/tenants/visitors.ts';
import { MINUTE } from '../../../platform/clock.ts';
import { everythingOf } from './index.ts';
import { ROWS_AT_ONCE } from './sheet.ts';
import { zipOf } from './zip.ts';

async function exportOf({ admin, company_name }) {
  const { download_link } = await admin.call('GET settings/{company_name}/export', { params: { company_name } });
  const zip = await fromBufferPromise(await buffer((await fetch(download_link)).body));
  const files = new Map();
  for await (const entry of zip.eachEntry())
    files.set(entry.fileName, await text(await zip.openReadStreamPromise(entry)));
  const named = (pattern) => files.get([...files.keys()].find((name) => pattern.test(name)));
  return { files, named, rows: (pattern) => Papa.parse(named(pattern), { header: true, skipEmptyLines: true }).data };
}

test('the export holds all of one company, opens offline, and has no secret or stranger in it', async () => {
  const tenant = await furnishedTenant();
  const { admin, visitor, readers, company, server } = tenant;
  const other = await newTenant();
  const stranger = await newVisitor(other);
  const foreign = await other.admin.call('POST items/images', {
    params: { company_name: other.company_name },
    form: tenant.form,
  });
  const unsent = await tenant.addItem({ type: 'reports', title: 'Unsent', content: `<img src="${foreign.url}">` });
  const plan = { planned_for: '2097-03-16T12:00:00.000Z' };
  await tenant.admin.call('PATCH items/{item_id}/plan', { params: { item_id: unsent.id }, body: plan });
  await tenant.sendNewsletter();
  const [clicked] = linksOf(await nextMail(readers[0]));
  clock.advance(MINUTE);
  await openLink(clicked);
  const { files, named, rows } = await exportOf(tenant);

  const targets = [...files]
    .filter(([name]) => name.endsWith('.html'))
    .flatMap(([name, html]) =>
      Array.from(html.matchAll(/<img src="([^"]+)"|<a href="(?!http|#)([^"]+)"/g), ([, image, link]) =>
        image?.startsWith('http') ? image : posix.join(name, '..', decodeURI(image ?? link)),
      ),
    );
  expect(targets.filter((path) => !files.has(path))).toEqual([foreign.url]);
  const images = [...files.keys()].filter((name) => name.startsWith('images/'));
  expect(images).toHaveLength(6);
  expect(targets).toEqual(expect.arrayContaining(images.filter((name) => name.endsWith('.webp'))));
  expect(targets).toEqual(expect.arrayContaining([...files.keys()].filter((name) => /^(people|results)\//.test(name))));
  expect(named(/^index/).match(/<li>/g)).toHaveLength(6);
  expect(Math.max(...[...files.keys()].map((name) => Buffer.byteLength(name)))).toBeLessThan(200);

  expect(named(/^articles.*html/)).toMatch(/<h1>Costs &lt; \$99 &amp; more<\/h1>.*Fair winds/s);
  expect(JSON.parse(named(/^articles.*json/))).toMatchObject({ title: 'Costs < $99 & more', status: 'stream' });
  expect(JSON.parse(named(/^reports\/unsent-.*json/))).toMatchObject(plan);
  expect(named(/^reports\/unsent-.*html/)).toMatch(/Planned for.*March 16, 2097/s);
  expect(named(/^specialty_guides.*html/)).toMatch(/<h2>Knots<\/h2>.*<h3>Bowline<\/h3>/s);
  expect([named(/^reports\/con-.*pdf/), named(/^reports\/unsent-.*pdf/)]).toEqual([
    PDF,
    expect.stringMatching(/^%PDF/),
  ]);
  expect(named(/^company.html/)).toContain('<dt>Services<dd>Sails &amp; &lt;rigging&gt;');
  expect(files.has(JSON.parse(named(/^company.json/)).images.company)).toBe(true);

  expect(
    rows(/contacts/)
      .map(({ Email }) => Email)
      .sort(),
  ).toEqual([visitor.email, ...readers].sort());
  expect(rows(/contacts/).find(({ Email }) => Email === visitor.email)).toMatchObject({
    Name: "'=1+1",
    'Consent wording': expect.stringContaining(company.name),
    'Came from': 'Costs < $99 & more',
  });
  expect(rows(/activity/)).toContainEqual(expect.objectContaining({ Activity: 'signed_up', Item: 'Open day' }));
  expect(rows(/attendees/)).toMatchObject([{ Event: 'Open day', Email: visitor.email, Status: 'going' }]);
  expect(rows(/clicks/)).toMatchObject([{ Email: readers[0], Link: expect.stringContaining('utm_source=newsletter') }]);
  expect(rows(/clients/)).toMatchObject([{ Email: tenant.client.user.email }]);
  expect(rows(/posts/)).toMatchObject([{ Network: 'facebook', Address: tenant.post.url }]);
  expect(
    rows(/recipients/)
      .map(({ Email }) => Email)
      .sort(),
  ).toEqual(readers.sort());

  const everything = [...files.values()].join('\n');
  const { rows: sealed } = await server.platform.query('select sealed_tokens from connections where company_id = $1', [
    company.id,
  ]);
  const unwanted = ['$argon2', 'eyJhbGci', 'token=', company.embedKey, sealed[0].sealed_tokens];
  const strangers = [stranger.email, other.company_name, other.client.user.email, admin.user.email];
  expect([...unwanted, ...strangers].filter((secret) => everything.includes(secret))).toEqual([]);
});

test('lists longer than a batch come out whole, also where rows share their time', async () => {
  const tenant = await newTenant();
  const { platform, company } = tenant;
  const count = 2 * ROWS_AT_ONCE;
  await platform.db.execute(sql`
    with made as (
      insert into contacts (id, company_id, email, source, created_at)
      select ${company.id}::text || n, ${company.id}, n || '@example.com', 'import', now() from generate_series(1, ${count}::int) n
      returning id, company_id
    ), seen as (
      insert into daily_views select ${company.id}, current_date - n, '', 1 from generate_series(1, ${count}::int) n
    )
    insert into contact_activities (id, company_id, contact_id, kind, at) select id, company_id, id, 'opened', now() from made`);
  const { rows } = await exportOf(tenant);
  for (const list of [rows(/contacts/), rows(/activity/), rows(/views/)]) {
    expect([list.length, new Set(list.map(({ Email, Day }) => Email ?? Day)).size]).toEqual([count, count]);
  }
});

test('an export during which the company is deleted fails, rather than end early', async () => {
  const { platform, company, company_name, admin } = await newTenant();
  await admin.call('DELETE settings/{company_name}', { params: { company_name } });
  await expect(buffer(zipOf(everythingOf(platform, company), new Date()))).rejects.toThrow('Company not found.');
});

test('nothing is read ahead of a slow download, or after an abandoned one', async () => {
  let taken = 0;
  let isClosed = false;
  async function* endless() {
    try {
      while (true) yield { path: `${++taken}.pdf`, content: 'x'.repeat(1_000_000) };
    } finally {
      isClosed = true;
    }
  }
  const zip = zipOf(endless(), new Date());
  await once(zip, 'readable');
  for (let turn = 0; turn < 200; turn++) await aMoment();
  expect(taken).toBeLessThan(10);
  zip.destroy();
  await expect.poll(() => isClosed).toBe(true);
});

test('the export has the forms, and each enquiry with its answers', async () => {
  const tenant = await newTenant();
  const form = await newForm(tenant);
  const { email } = await newEnquiry(tenant, filledIn(form, 'Kitchen'));
  const { named, rows } = await exportOf(tenant);
  expect(rows(/^people\/enquiries/)).toMatchObject([
    { Email: email, Message: 'The tap drips.', Answers: 'Which room? Kitchen' },
  ]);
  expect(JSON.parse(named(/^forms.json/)).forms).toContainEqual({ ...form, tags: [] });
});
