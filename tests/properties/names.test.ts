import fc from 'fast-check';

import { parse } from 'parse5';
import { expect, test } from 'vitest';
import { xml2js } from 'xml-js';
import { newCompanyName } from '../../src/api/contract/onboarding.ts';
import { nextMail } from '../support/services/mail.ts';
import { newTenant, ownerOf } from '../support/tenants/callers.ts';
import { printable, runs } from './arbitraries.ts';

const { server, admin, anonymous } = await newTenant();
const owner = await ownerOf(server);
const names = printable.map((typed) => newCompanyName.safeParse(typed).data).filter(Boolean);

const textOf = (node) => node.value ?? (node.childNodes ?? []).map(textOf).join('');
const textsOf = (node, tag) =>
  node.tagName === tag
    ? [textOf(node)]
    : ((node.content ?? node).childNodes ?? []).flatMap((child) => textsOf(child, tag));
const read = async (address) => (await fetch(address)).text();

async function roundTrip(company_name, title) {
  const created = await admin.send('POST onboarding_form/create', { body: { company_name, client_address: '1 Quay' } });
  fc.pre(!/reserved|already has/.test(created.body.detail?.[0].msg));
  expect(created.status).toBe(201);
  const params = { company_name };
  const settings = await admin.call('GET settings/{company_name}', { params });
  expect(settings.company_name).toBe(company_name);

  const { id, url, slug } = await admin.call('POST articles/create', { body: { company_name, title } });
  await admin.call('PATCH articles/{article_id}/publish_to_stream', { params: { article_id: id } });
  for (const wanted of [title, slug]) {
    const found = await anonymous.call('GET stream_plugin/article-preview', { params: { ...params, title: wanted } });
    expect(found.title).toBe(title);
  }
  const page = parse(await read(url));
  expect(textsOf(page, 'h1')).toContain(title);
  expect(textsOf(page, 'title')[0]).toContain(company_name);

  const feed = xml2js(await read(`${settings.stream_url}/feed.xml`), { compact: true }).rss.channel;
  const plain = ({ _text, _cdata }) => [_text ?? _cdata].flat().join('');
  expect([plain(feed.title), plain(feed.item.title), plain(feed.item.link)]).toEqual([company_name, title, url]);

  // In a subject, what looks like a merge tag is filled in or refused.
  const subject = /[{}|]/.test(title) ? 'News' : title;
  const draft = await admin.call('POST newsletter/', { body: { company_name, subject, item_ids: [id] } });
  await admin.call('POST newsletter/{newsletter_id}/test', { params: { newsletter_id: draft.id } });
  const mail = await nextMail(admin.user.email);
  expect([mail.from.value.length, mail.from.value[0].address]).toEqual([1, 'hello@agency.example']);
  expect(textsOf(parse(mail.html), 'h2')).toEqual([title]);
  expect(mail.text).toContain(company_name);
  // Mail programs decode what looks like an encoded word.
  if (!title.includes('=?')) expect(mail.subject).toBe(`[Test] ${subject}`);

  await admin.call('DELETE settings/{company_name}', { params });
  await owner.call('DELETE reserved_names/{company_id}', { params: { company_id: settings.company_id } });
}

test('any company name and title come back whole from paths, pages, feeds and mail', async () => {
  const examples = [['A/B?c#d %2F & <Co> "x"', 'Costs < $99 ]]> &amp; $& </title>']];
  await fc.assert(fc.asyncProperty(names, names, roundTrip), { ...runs(8), examples, endOnFailure: true });
});
