import { expect, test } from 'vitest';
import { nextMail } from '../../../../tests/support/services/mail.ts';
import { newTenant } from '../../../../tests/support/tenants/callers.ts';
import { openLink, tenantWithReaders } from '../../../../tests/support/tenants/newsletters.ts';
import { newAddress, newVisitor, tokenIn } from '../../../../tests/support/tenants/visitors.ts';

const headers = { 'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0' };

const sourcesOfLeads = async ({ client, company_name }) =>
  Object.fromEntries(
    (await client.call('GET leads/', { params: { company_name } })).items.map(({ email, source }) => [email, source]),
  );

test('views and presses are counted by source, and a robot’s are not', async () => {
  const { anonymous, client, company_name, addItem } = await newTenant();
  const { id: item_id } = await addItem({ action: 'publish_to_stream' });
  const report = (what, params, sent = headers) =>
    anonymous.call(`POST stream_plugin/${what}`, { params: { company_name, item_id, ...params }, headers: sent });
  await Promise.all([
    report('views', { referrer: 'www.bing.com' }),
    report('views', { referrer: 'duckduckgo.com', item_id: undefined }),
    report('views', { utm_source: 'chatgpt.com' }),
    report('views', {}),
    report('presses', { kind: 'phone', utm_source: 'chatgpt.com' }),
    report('presses', { kind: 'phone' }),
    report('presses', { kind: 'directions' }),
    report('presses', { kind: 'button' }, { 'user-agent': 'curl/8' }),
  ]);
  const results = await client.call('GET results/', { params: { company_name } });
  expect(results.sources.map(({ source, counts }) => [source, counts.views, counts.presses])).toEqual([
    ['search', 2, 0],
    ['ai', 1, 1],
    ['direct', 1, 2],
  ]);
  expect(results.presses).toEqual({ phone: 2, directions: 1, button: 0 });
});

test('a lead keeps the source of the visit that made them one, also when a mail finishes that', async () => {
  const tenant = await tenantWithReaders(1);
  const { anonymous, company_name, readers } = tenant;
  const params = { company_name };
  const { email: registered } = await newVisitor(tenant, { referrer: 'www.google.com' });
  await newVisitor(tenant, { email: registered, utm_source: 'facebook' });

  const subscriber = newAddress();
  await anonymous.call('POST stream_plugin/subscribe', { params, body: { email: subscriber, referrer: 'claude.ai' } });
  await anonymous.call('POST stream_plugin/confirm-subscription', {
    body: { token: tokenIn(await nextMail(subscriber), 'subscribe') },
  });

  await anonymous.call('POST stream_plugin/magic-link', {
    params,
    body: { email: readers[0], utm_source: 'newsletter' },
  });
  await anonymous.call('GET stream_plugin/magic-login/{magic_token}', {
    params: { magic_token: tokenIn(await nextMail(readers[0]), 'magic') },
  });

  expect(await sourcesOfLeads(tenant)).toEqual({
    [registered]: 'search',
    [subscriber]: 'ai',
    [readers[0]]: 'newsletter',
  });
});

test('a newsletter tags the links to the company’s own pages, and no others', async () => {
  const tenant = await tenantWithReaders(1, {
    profile: { client_address: '1 Quay Street', client_website_url: 'https://lawns.example' },
  });
  const content = '<p><a href="/contact">Ask</a> <a href="https://seeds.example/">Seeds</a></p>';
  const item = await tenant.addItem({ content, action: 'publish_to_stream' });
  await tenant.send(await tenant.draft({ subject: 'May news', item_ids: [item.id], full_text: true }));
  const tags = '?utm_source=newsletter&utm_medium=email&utm_campaign=may-news';
  const { text } = await nextMail(tenant.readers[0]);
  const replies = await Promise.all(text.match(/http:\S+\/click\/[\w-]+/g).map((link) => openLink(link)));
  expect(replies.map((reply) => reply.headers.get('location'))).toEqual(
    expect.arrayContaining([item.url + tags, `https://lawns.example/contact${tags}`, 'https://seeds.example/']),
  );
});
