import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newTenant, uniqueName } from '../../../../../tests/support/tenants/callers.ts';
import { LONG_TEXT } from '../../../platform/threads.ts';
import { onboardCompany } from '../../companies/commands.ts';

const ARTICLES = readdirSync('assets/sample/articles').map((name) =>
  readFileSync(`assets/sample/articles/${name}`, 'utf8'),
);

async function findingsOf({ admin, company_name }, items) {
  const reply = await admin.call('GET generation/checks', { params: { company_name, ids: items.map(({ id }) => id) } });
  return items.map(({ id }) => reply.items.find((checked) => checked.id === id)?.findings);
}

function disguised(text) {
  let count = 0;
  return text
    .replace(/Harbor Dental|Port Alder/g, 'Summit Smiles')
    .replace(/\S+/g, (word) => (++count % 5 ? word : `other${count}`));
}

test.each(['image_description', 'venue', 'search_title', 'search_description'])('checks the %s too', async (field) => {
  const tenant = await newTenant();
  const event = await tenant.addItem({ type: 'events', [field]: 'Only [insert price] today' });
  expect(await findingsOf(tenant, [event])).toMatchObject([[{ kind: 'placeholder', field, quote: '[insert price]' }]]);
});

test('points at avoided phrases and topics, and at placeholders', async () => {
  const tenant = await newTenant({
    profile: { topics_to_avoid: 'Please don’t mention prices; criticism of other dentists' },
  });
  const article = await tenant.addItem({
    title: 'We guarantee it',
    content:
      '<p>Our <strong>pricing</strong> is simple [1]. Other people like dentists.</p><p>Call [phone number].</p>',
    captions: { twitter: 'Risk free!' },
  });
  const pages = [{ page_id: 'one', title: 'Costs', content: 'TODO' }];
  const guide = await tenant.addItem({ type: 'specialty_guides', pages });

  expect(await findingsOf(tenant, [article, guide])).toMatchObject([
    [
      { kind: 'avoided', place: 'Title', quote: 'guarantee' },
      { kind: 'avoided', place: 'Body', before: 'Our ', quote: 'pricing' },
      { kind: 'avoided', place: 'X caption', quote: 'Risk free' },
      { kind: 'placeholder', quote: '[phone number]' },
    ],
    [{ kind: 'placeholder', page_id: 'one', place: 'Page “Costs”' }],
  ]);
  await tenant.admin.call('PATCH generation/settings', {
    body: { company_name: tenant.company_name, avoided_phrases: [] },
  });
  expect((await findingsOf(tenant, [article]))[0]).toHaveLength(2);
});

test('“None” is not a topic to avoid', async () => {
  const tenant = await newTenant({ profile: { topics_to_avoid: 'None.' } });
  expect(await findingsOf(tenant, [await tenant.addItem({ content: 'Second to none.' })])).toEqual([[]]);
});

test('archived copies are not reported, and do not crowd out one that is in use', async () => {
  const tenant = await newTenant();
  const [content] = ARTICLES;
  for (let count = 0; count < 4; count++) await tenant.addItem({ content, action: 'archive' });
  const [ours, copy] = [await tenant.addItem({ content }), await tenant.addItem({ content: disguised(content) })];
  const [findings] = await findingsOf(tenant, [ours]);
  expect(findings.flatMap(({ other }) => other?.id ?? [])).toEqual([copy.id]);
});

test('finds disguised copies among the partner’s clients, and nothing among separate articles or other partners', async () => {
  const [tenant, stranger] = [await newTenant(), await newTenant()];
  const sister = await onboardCompany(tenant.platform, { partnerId: tenant.partner.id, name: uniqueName() });
  const addAll = (to, texts, fields) => Promise.all(texts.map((content) => to.addItem({ content, ...fields })));
  const originals = await addAll(tenant, ARTICLES);
  const foreign = await addAll(stranger, ARTICLES.slice(0, 1));
  await findingsOf(stranger, foreign);
  const duplicates = async (who, items) =>
    (await findingsOf(who, items)).map((findings) =>
      findings?.filter(({ kind }) => kind === 'duplicate').map(({ other }) => other.id),
    );
  expect((await duplicates(tenant, originals)).flat()).toEqual([]);
  expect(await duplicates(tenant, foreign)).toEqual([undefined]);

  const copies = await addAll(tenant, ARTICLES.map(disguised), { company_name: sister.name });
  expect(await duplicates({ ...tenant, company_name: sister.name }, copies)).toEqual(originals.map(({ id }) => [id]));

  await tenant.admin.call('PATCH articles/{article_id}/edit', {
    params: { article_id: copies[0].id },
    body: { content: 'Rewritten.' },
  });
  expect(await duplicates(tenant, originals.slice(0, 2))).toEqual([[], [copies[1].id]]);
});

test('a text long enough for another thread is cleaned, searched and checked like a short one', async () => {
  const tenant = await newTenant();
  const { admin, company_name } = tenant;
  const content = `${ARTICLES.join('').repeat(3)}<p onclick="x()">Quokkas, guaranteed. [phone number]</p>`;
  const [long, twin] = [await tenant.addItem({ content }), await tenant.addItem({ content })];

  expect(long.content.length).toBeGreaterThan(LONG_TEXT);
  expect(long.content).toContain('<p>Quokkas, guaranteed. [phone number]</p>');
  expect((await admin.call('GET articles/', { params: { company_name, keyword: 'quokka' } })).total_count).toBe(2);
  expect((await findingsOf(tenant, [long]))[0].slice(-3)).toMatchObject([
    { kind: 'avoided', quote: 'guaranteed' },
    { kind: 'placeholder', quote: '[phone number]' },
    { kind: 'duplicate', other: { id: twin.id } },
  ]);
  const tooDeep = { company_name, title: 'Deep', content: content + '<div>'.repeat(600) };
  expect((await admin.send('POST articles/create', { body: tooDeep })).body.detail[0].loc).toEqual(['body', 'content']);
});

test('the checks read a company’s text in its language', async () => {
  const profile = { topics_to_avoid: 'Por favor, no mencionar los precios y ninguno' };
  const tenant = await newTenant({ language: 'es', profile });
  const content =
    '<p>TODO EL MES, con nuestro MÉTODO. XXX aniversario. Un buen precio. Frescura garantizada. POR COMPLETAR</p>';
  const [findings] = await findingsOf(tenant, [await tenant.addItem({ content })]);
  expect(findings.map(({ quote }) => quote)).toEqual(['garantizada', 'precio', 'POR COMPLETAR']);
});
