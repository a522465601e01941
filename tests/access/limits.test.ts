import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { ZipFile } from 'yazl';
import { MAX_AUTHORS } from '../../src/api/contract/authors.ts';
import { contract } from '../../src/api/contract/index.ts';
import { MAX_FORMS } from '../../src/api/forms.ts';
import { MAX_NESTING } from '../../src/api/html.ts';
import { MAX_SEGMENT_RULES } from '../../src/api/segments.ts';
import { MAX_SEQUENCES } from '../../src/api/sequences.ts';
import { MAX_TAGS } from '../../src/api/tags.ts';
import { MAX_COPIED_IMAGES } from '../../src/server/features/content/bodies/copy-images.ts';
import { MAX_GUIDE_LENGTH } from '../../src/server/features/content/guides/pages.ts';
import { MAX_ROWS, readList } from '../../src/server/features/newsletter/import/read-list.ts';
import * as limits from '../../src/server/http/limits.ts';
import { MINUTE } from '../../src/server/platform/clock.ts';
import { MAX_IMAGE_MEMORY_MB, MAX_WAITING_MB } from '../../src/server/platform/images/apart.ts';
import { MAX_PIXELS } from '../../src/server/platform/images/unreadable.ts';
import { fieldsOf, inputSchema } from '../support/inputs/fields.ts';
import { defaultServer } from '../support/server.ts';
import { newTenant, PASSWORD } from '../support/tenants/callers.ts';
import { sharedServerWithNetworks, socialTenant } from '../support/tenants/social.ts';
import { newAddress, newVisitor } from '../support/tenants/visitors.ts';
import { sampleRequest } from './sample-request.ts';

const { RATES, MEGABYTE } = limits;
const server = await defaultServer();
const count = (number: number) => number.toLocaleString('en');

/** Each row of the table with its route, its field and, for a list, an entry. */
const FIELDS = [
  ['HTML of an item or a guide page', 'POST articles/create', 'content'],
  ['Title', 'POST articles/create', 'title'],
  ['Company name', 'POST onboarding_form/create', 'company_name'],
  ['Search', 'GET stream_plugin/streamed-articles', 'search'],
  ['Services of an item', 'POST articles/create', 'services', 'A service'],
  ['Pages of a guide', 'POST specialty_guides/', 'pages', { title: 'A page' }],
  ['Items in one bulk action', 'PATCH articles/{article_id}/pool', 'article_id', 'an-id'],
  ['Items in a newsletter', 'POST newsletter/', 'item_ids', 'an-id'],
  ['HTML of a letter', 'POST newsletter/', 'content'],
  ['Drafts in one generation', 'POST articles/generate', 'count'],
  ['HTML of a passage to rewrite', 'POST generation/rewrite', 'content'],
  ['Questions of a form', 'POST forms/', 'questions', { label: 'Why?' }],
  ['Message of an enquiry', 'POST stream_plugin/enquiry', 'message'],
  ['A comment', 'POST items/{item_id}/threads', 'text'],
  ['A social post', 'POST social_posts/', 'text'],
  ['Page size', 'GET articles/', 'page_size'],
  ['Page number', 'GET articles/', 'page'],
].map(([label, key, name, entry]) => {
  const { body, query } = contract[key];
  const { maxLength, maxItems, maximum } = Object.fromEntries(fieldsOf(body ?? query))[name];
  const most = maxLength ?? maxItems ?? maximum;
  const tooMuch = maxLength ? 'x'.repeat(most + 1) : maxItems ? Array(most + 1).fill(entry) : most + 1;
  return {
    label,
    key,
    name,
    tooMuch,
    part: body ? 'body' : 'params',
    cell: count(most) + (maxLength ? ' characters' : ''),
  };
});

/** Each rate with its row and a call that it counts. */
const RATED = {
  wrongPasswords: ['Wrong passwords', 'POST stream_plugin/login'],
  wrongPasswordsFromNetwork: ['Wrong passwords from one IP address', 'POST authentication/login'],
  // It takes an account with an app, so two-factor.test.ts spends it.
  wrongCodes: ['Wrong two-factor codes'],
  visitorFormsFromNetwork: ["Visitors' forms from one IP address", 'POST stream_plugin/subscribe'],
  mailsToAddress: ['Mails asked for one address', 'POST authentication/forgot-password'],
  mailsFromNetwork: ['Password resets from one IP address', 'POST authentication/forgot-password'],
  enquiries: ['Enquiries', 'POST stream_plugin/enquiry'],
  signUps: ['Event sign-ups', 'POST stream_plugin/{event_id}/register-to-event'],
  downloads: ['Report downloads', 'GET stream_plugin/{report_id}/validate-download'],
  invitations: ['Invitations', 'POST settings/clients/add'],
  comments: ['Comments', 'POST items/{item_id}/threads'],
  siteChecks: ['Checks of a home', 'GET sites/crawler-view'],
  senderChecks: ['Checks of a sender', 'GET newsletter/sender/check'],
  webhookTests: ['Webhook tests', 'POST webhooks/{webhook_id}/test'],
  connectionTests: ['Connection tests', 'POST client_socials/test'],
};

function spend(...rates) {
  for (const rate of rates) {
    const { max } = rate;
    rate.max = 0;
    onTestFinished(() => void Object.assign(rate, { max }));
  }
}

test('docs/limits.md states what the code enforces', () => {
  const [, , ...rows] = /(^\|.*\n)+/m.exec(readFileSync('docs/limits.md', 'utf8'))[0].trim().split('\n');
  const inWords = ([name, { max, per }]) => [RATED[name][0], `${max} in ${per / MINUTE} minutes`];
  expect(Object.fromEntries(rows.map((row) => row.split(/ *\| */).slice(1, 3)))).toEqual({
    'Request body': `${limits.MAX_BODY_MB} MB`,
    "A blog's export": `${limits.MAX_BLOG_MB} MB, ${count(limits.MAX_IMPORTED_POSTS)} posts`,
    'Request body of a public or visitor call': `${limits.MAX_PUBLIC_BODY_KB} KB`,
    "A mail provider's notice": `${limits.MAX_NOTICE_MB} MB`,
    'Values in one body': count(limits.MAX_BODY_VALUES),
    Upload: `${limits.MAX_UPLOAD_MB} MB`,
    Image: `${MAX_PIXELS / 1e6} megapixels`,
    'Memory to read one image': `${MAX_IMAGE_MEMORY_MB} MB`,
    'Large images waiting to be read': `${MAX_WAITING_MB} MB`,
    "HTML of all a guide's pages": `${count(MAX_GUIDE_LENGTH)} characters`,
    'Social accounts of one network': count(limits.MAX_SOCIAL_ACCOUNTS),
    'Comments on an item': count(limits.MAX_COMMENTS),
    'HTML nesting': `${MAX_NESTING} levels`,
    'Images that one save copies': count(MAX_COPIED_IMAGES),
    'Rows of an import': count(MAX_ROWS),
    'A spreadsheet of companies': `${limits.MAX_IMPORTED_COMPANIES} rows, ${limits.MAX_COMPANY_COLUMNS} columns`,
    'Workbook, unpacked': `${limits.MAX_UNPACKED_MB} MB`,
    'Files inside a workbook': count(limits.MAX_WORKBOOK_PARTS),
    'Cells that a sheet spans': count(limits.MAX_SHEET_CELLS),
    'Tags of a company': count(MAX_TAGS),
    'Rules of a segment': count(MAX_SEGMENT_RULES),
    'Sequences of a company': count(MAX_SEQUENCES),
    'Forms of a company': count(MAX_FORMS),
    'Authors of a company': count(MAX_AUTHORS),
    'Redirects of a company': count(limits.MAX_REDIRECTS),
    'Webhooks of a partner': count(limits.MAX_WEBHOOKS),
    'API keys of a person': count(limits.MAX_API_KEYS),
    'Views counted': `${limits.MAX_VIEWS_A_MINUTE} a minute`,
    ...Object.fromEntries(FIELDS.map(({ label, cell }) => [label, cell])),
    ...Object.fromEntries(Object.entries(RATES).map(inWords)),
  });
});

test('every text, list and number in the contract has a bound', () => {
  function unbounded(schema, path) {
    const { type, maxLength, maxItems, minimum, maximum, pattern = '*', items, anyOf = [], properties = {} } = schema;
    const isBounded = {
      string: maxLength !== undefined || !/[*+]|,\}/.test(pattern),
      array: maxItems !== undefined,
      integer: minimum >= 0 && maximum < 2 ** 31,
      number: minimum >= 0 && maximum < 2 ** 31,
    }[type];
    const inner = [...anyOf, items, schema.additionalProperties].filter(Boolean).map((each) => ['', each]);
    return [
      ...(isBounded === false && !schema.enum && !('const' in schema) ? [path] : []),
      ...[...inner, ...Object.entries(properties)].flatMap(([name, each]) => unbounded(each, `${path} ${name}`)),
    ];
  }
  const found = Object.entries(contract).flatMap(([key, { query, body }]) =>
    [query, body].filter(Boolean).flatMap((schema) => unbounded(inputSchema(schema), key)),
  );
  // These are words for yes or no.
  expect(
    found.filter((field) => !/ (add|copy_images|override|preview|then_the_rest|whole_weeks)$/.test(field)),
  ).toEqual([]);
});

test('a field past its limit is refused by name, and so is a body past one of its own', async () => {
  const tenant = await newTenant({ server });
  const { admin, company_name } = tenant;
  for (const { key, name, part, tooMuch } of FIELDS) {
    const { input } = await sampleRequest(key, tenant, { optionalCompany: true });
    const { body } = await admin.send(key, { ...input, [part]: { ...input[part], [name]: tooMuch } });
    expect(body.detail).toMatchObject([{ loc: [expect.any(String), name], type: 'too_big' }]);
  }
  const create = async (fields) =>
    admin.send('POST articles/create', { body: { company_name, title: 'A', ...fields } });
  expect((await create({ content: 'x'.repeat(limits.MAX_BODY_MB * MEGABYTE) })).status).toBe(413);
  const padding = 'x'.repeat(limits.MAX_PUBLIC_BODY_KB * 1024);
  expect((await admin.send('POST authentication/login', { body: { padding } })).status).toBe(413);
  expect((await create({ services: Array(limits.MAX_BODY_VALUES).fill(1) })).body.detail).toMatchObject([
    { loc: ['body'] },
  ]);
  expect((await create({ content: '<div>'.repeat(199_000) })).body.detail[0].msg).toContain('nested');
  expect((await create({ content: `${'<div>'.repeat(MAX_NESTING)}Kept` })).body.content).toBe('<p>Kept</p>');
});

test('a workbook is refused by what it would unpack to', async () => {
  async function workbook(xml: string, size?: number) {
    const zip = new ZipFile();
    zip.addReadStream(Readable.from([xml]), 'xl/worksheets/sheet1.xml');
    zip.end();
    const bytes = await buffer(zip.outputStream);
    if (size) bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
    return bytes;
  }
  const ofManyParts = await workbook('');
  for (const at of [-14, -12]) ofManyParts.writeUInt16LE(limits.MAX_WORKBOOK_PARTS + 1, ofManyParts.length + at);
  const large = await workbook('<a/>', limits.MAX_UNPACKED_MB * MEGABYTE + 1);
  for (const bytes of [large, ofManyParts, await workbook('<c r="XFD1048576"><v>1</v></c>')]) {
    await expect(readList(bytes)).rejects.toThrow('holds too much');
  }
  await expect(readList(await workbook(' '.repeat(MEGABYTE), 100))).rejects.toThrow('damaged');
});

test.each(Object.entries(RATED).filter(([, [, key]]) => key))(
  'the rate %s refuses once it is spent',
  async (name, [, key]) => {
    const tenant = await socialTenant(['facebook'], { server: await sharedServerWithNetworks() });
    const who = contract[key].access === 'visitor' ? await newVisitor(tenant) : tenant.admin;
    const { input } = await sampleRequest(key, tenant, { optionalCompany: true });
    const { settings } = tenant.platform.config;
    settings.RATE_LIMITS = true;
    onTestFinished(() => void Object.assign(settings, { RATE_LIMITS: false }));
    spend(RATES[name]);
    expect((await who.send(key, input)).status).toBe(429);
  },
);

test('with every rate spent, reading, counting views and refreshing go on', async () => {
  const tenant = await newTenant({ server });
  const { admin, anonymous, company, company_name } = tenant;
  const { slug: title } = await tenant.addItem({ action: 'publish_to_stream', gated: true });
  const visitor = await newVisitor(tenant);
  const signIn = await anonymous.send('POST authentication/login', { body: { ...admin.user, password: PASSWORD } });
  spend(...Object.values(RATES));
  const replies = await Promise.all([
    fetch(`${server.url}/s/${company.slug}`),
    admin.send('GET articles/', { params: { company_name } }),
    visitor.send('GET stream_plugin/first-paint'),
    visitor.send('GET stream_plugin/article-content', { params: { title } }),
    visitor.send('POST stream_plugin/views', { headers: { 'user-agent': 'Mozilla/5.0' } }),
    visitor.send('POST stream_plugin/refresh_token', { body: visitor.tokens }),
    anonymous.send('POST authentication/refresh_token', { headers: { cookie: signIn.headers.get('set-cookie') } }),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200, 204, 200, 200]);
});

test('a stranger’s guesses do not lock a visitor out', async () => {
  const email = newAddress();
  const visitor = await newVisitor(await newTenant({ server }), { email, password: PASSWORD });
  const from = async (address, password) =>
    (
      await visitor.send('POST stream_plugin/login', {
        body: { email, password },
        headers: { 'x-forwarded-for': address },
      })
    ).status;
  await Promise.all(Array.from({ length: RATES.wrongPasswords.max }, () => from('192.0.2.7', 'a guess')));
  expect([await from('192.0.2.7', PASSWORD), await from('192.0.2.8', PASSWORD)]).toEqual([429, 200]);
});

test.each(['reset-password', 'authenticate-client'])('%s sets no cookie for another site', async (call) => {
  const { anonymous } = await newTenant({ server });
  const input = { headers: { 'sec-fetch-site': 'same-site' }, body: { token: 'any', password: PASSWORD } };
  expect((await anonymous.send(`POST authentication/${call}`, input)).status).toBe(403);
});
