import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { newTenant, uniqueName } from '../../../../tests/support/tenants/callers.ts';
import { newTeam } from '../../../../tests/support/tenants/teams.ts';
import { readCompanies } from './read-companies.ts';

const send = (who, content, params = {}) =>
  who.send('POST companies/import', { params, form: { file: new File([content], 'companies.csv') } });
const outcomes = ({ body }) => body.rows.map(({ outcome, problems }) => problems[0] ?? outcome);
const read = (text: string, choices = {}) => readCompanies(Buffer.from(text), choices);
const profileOf = (who, company_name) => who.call('GET onboarding_form/{company_name}', { params: { company_name } });

test('a preview changes nothing, each row says its problem, and a repeat adds nothing twice', async () => {
  const { limited, hidden, company_name } = await newTeam();
  const [bakery, cycles] = [uniqueName('Bäckerei, Inc.'), uniqueName('Cycles')];
  const file = [
    'Our clients',
    '',
    'Company;Web;E-mail;Timezone;Services',
    `${bakery};bakery.example;Maya <maya@bakery.example>;europe/berlin;Bread, Cakes`,
    `${cycles};;;;`,
    `${cycles.toUpperCase()};;;;`,
    `${company_name};;;;`,
    `${hidden.name};;;;`,
    'Zoneless;;;EST;',
    ';nameless.example;;;',
  ].join('\r\n');
  const problems = [
    'Row 5 has the same name.',
    'exists',
    'Another company already has this name.',
    'Time zone “EST”: Enter a time zone such as America/New_York.',
    'The row has no company name.',
  ];
  const count = async () => (await limited.call('GET articles/companies_and_industries')).total_count;
  const params = { time_zone: 'Asia/Tokyo' };

  expect(outcomes(await send(limited, file, { ...params, preview: 'true' }))).toEqual(['new', 'new', ...problems]);
  expect(await count()).toBe(1);
  const both = await Promise.all([send(limited, file, params), send(limited, file, params)]);
  expect(both.flatMap((reply) => outcomes(reply).slice(0, 2)).sort()).toEqual(['added', 'added', 'exists', 'exists']);
  expect(await count()).toBe(3);
  expect(await profileOf(limited, bakery)).toMatchObject({
    client_website_url: 'https://bakery.example/',
    client_email: 'maya@bakery.example',
    time_zone: 'Europe/Berlin',
    services: ['Bread', 'Cakes'],
  });
  expect((await profileOf(limited, cycles)).time_zone).toBe('Asia/Tokyo');
  expect(JSON.stringify(await limited.call('GET people/'))).not.toContain('maya@');
});

test('columns go by their headings, or by choice', async () => {
  const fieldsOf = async (text, column?) => (await read(text, { column })).columns.map(({ field }) => field);
  expect(await fieldsOf('Name,Company,Notes\nMaya,Bakery,Nice')).toEqual([null, 'company_name', null]);
  expect(await fieldsOf('Name,Company\nMaya,Bakery', ['A:company_name'])).toEqual(['company_name', null]);
  expect((await read('Firma,Ort\nBakery,Bonn')).rows).toEqual([]);
  const chosen = await read('Firma,Ort\nBakery,Bonn', { column: ['A:company_name', 'B:client_address_city'] });
  expect(chosen.rows[0].answers).toEqual({ company_name: 'Bakery', client_address_city: 'Bonn' });
  await expect(fieldsOf('a,b\n1,2', ['A:currency', 'B:currency'])).rejects.toThrow('Columns A and B cannot both');
});

test('a workbook is read, and what would be misread is refused', async () => {
  const workbook = await writeWorkbook([
    ['Company name', 'Zip'],
    ['Bakery', '04101'],
  ]).toBuffer();
  expect((await readCompanies(workbook)).rows[0].answers).toEqual({
    company_name: 'Bakery',
    client_address_zip_code: '04101',
  });
  expect((await read('Company,City\nAcme, Inc.,Bonn')).rows[0].problems[0]).toMatch('more cells than');
  await expect(read('Company,City\n"Acme,Bonn\nBakery,Bonn')).rejects.toThrow('never closed');
  expect((await read('Company\n-----')).rows[0].problems).toEqual(['The row has no company name.']);
  await expect(read('Company\n')).rejects.toThrow('no companies');
  await expect(read(`Company\n${'Bakery\n'.repeat(501)}`)).rejects.toThrow('more than 500');
});

test('a new company takes from another only what suits a stranger', async () => {
  const shared = { industry_category: 'Dental', services: ['Whitening'], brand_voice: ['Warm'] };
  const profile = {
    ...shared,
    client_email: 'a@b.example',
    client_website_url: 'https://b.example/',
    company_bio: 'Ours',
  };
  const streaming = { release_time: '07:30', approval_required: true, paused: true };
  const own = { disclaimer: 'Ours', sites: ['https://b.example'], gbpUrl: 'https://g.example/' };
  const { admin, company_name: settings_from } = await newTenant({ profile, streaming, currency: 'EUR', ...own });
  const [company_name, bakery] = [uniqueName(), uniqueName()];

  const made = await admin.call('POST onboarding_form/create', { body: { company_name, settings_from } });
  const { client_id, slug, created_at, ...answers } = made;
  expect(answers).toEqual({ ...shared, company_name, language: 'en', time_zone: 'UTC' });
  const params = { company_name };
  expect(await admin.call('GET settings/{company_name}', { params })).toMatchObject({
    currency: 'EUR',
    disclaimer: '',
    sites: [],
    gbp_url: '',
  });
  expect(await admin.call('GET articles/streaming_settings/{company_name}', { params })).toMatchObject({
    ...streaming,
    paused: false,
  });

  await send(admin, `Company,Industry\n${bakery},Bakery`, { settings_from });
  const { services, brand_voice } = await profileOf(admin, bakery);
  expect([services, brand_voice]).toEqual([undefined, ['Warm']]);

  const stranger = (await newTenant()).admin;
  const body = { company_name: uniqueName(), settings_from };
  expect((await stranger.send('POST onboarding_form/create', { body })).status).toBe(404);
  expect((await send(stranger, 'Company\nAny', { settings_from })).status).toBe(404);
});
