import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { convert } from 'html-to-text';
import { expect, test } from 'vitest';
import { fromBufferPromise } from 'yauzl';
import { addMadeUpLanguage, untranslatedIn } from '../../../../tests/support/inputs/made-up-language.ts';
import { nextMail } from '../../../../tests/support/services/mail.ts';
import { newTenant } from '../../../../tests/support/tenants/callers.ts';
import { newAddress, newVisitor, visitorWith } from '../../../../tests/support/tenants/visitors.ts';
import { WORDING } from '../../../api/wording.ts';
import { newId } from '../../platform/ids.ts';

const IN_2099 = '2099-01-15T01:00:00Z';
const ADDRESS = { client_address: 'οδός 1' };

test('a language is taken as people name it, and the stream follows it and the company’s own words', async () => {
  const { server, admin, company, company_name, addItem } = await newTenant();
  await addItem({ type: 'events', slug: 'fair', venue: 'Markt', date_and_time: IN_2099, action: 'publish_to_stream' });
  const change = (body) => admin.send('PATCH settings/', { body: { company_name, ...body } });
  const page = async () => (await fetch(`${server.url}/s/${company.slug}/fair`)).text();
  expect(await page()).toMatch(/<html lang="en".*>When<.*January 15, 2099/s);

  for (const [language, code] of Object.entries({ 'pt-BR': 'pt', FRANÇAIS: 'fr', espanol: 'es', German: 'de' })) {
    expect((await change({ language })).body.language).toBe(code);
  }
  expect((await change({ language: 'Klingon' })).body.detail).toMatchObject([
    { loc: ['body', 'language'], msg: expect.stringContaining('es (Spanish)') },
  ]);
  const { body } = await change({ wording: { sign_up: 'Dabei {sein} <b>', when: 'Termin' } });
  expect(body).toMatchObject({
    usual_wording: { when: 'Wann' },
    embed_snippet: expect.stringContaining('Dieser Inhalt'),
  });
  expect(await page()).toMatch(/<html lang="de".*>Termin<.*15\. Januar 2099.*>Wo<.*>Dabei \{sein\} &lt;b&gt;</s);
  expect((await change({ wording: { when: '' } })).body.wording).toEqual({ sign_up: 'Dabei {sein} <b>' });
  expect((await change({ disclaimer: 7 })).body.detail[0].msg).toBe('This must be text.');
});

test('each text that a company can reword is one that the stream shows', () => {
  const { stream, pages } = JSON.parse(readFileSync('languages/es.json', 'utf8'));
  expect(Object.values(WORDING).filter((english) => !(english in stream || english in pages))).toEqual([]);
});

test('no mail, calendar file or refusal that a visitor gets has untranslated text', async () => {
  const tenant = await newTenant({ language: addMadeUpLanguage(), profile: ADDRESS });
  const { admin, company_name, addItem } = tenant;
  const publish = (fields) => addItem({ action: 'publish_to_stream', title: 'αβγ', ...fields });
  const webinar = await publish({ type: 'webinars', date_and_time: IN_2099, join_url: 'https://meet.example/1' });
  const offer = await publish({ type: 'offers', ends_at: IN_2099, shared_code: '123456' });
  const visitor = await newVisitor(tenant, { name: 'Βέρα' });
  const { email } = visitor;
  const expectTranslated = (text) => expect(untranslatedIn(text.replaceAll(company_name, '')), text).toEqual([]);
  async function read(address = email) {
    const mail = await nextMail(address);
    const shown = convert(mail.html, { wordwrap: false, selectors: [{ selector: 'h1', format: 'block' }] });
    expectTranslated([mail.subject, mail.text, shown].join('\n'));
    expect(mail.html).toContain('<html lang="el"');
    return mail;
  }

  await visitor.call('POST stream_plugin/{webinar_id}/register-to-webinar', { params: { webinar_id: webinar.id } });
  const { attachments } = await read();
  expectTranslated(/^DESCRIPTION:(.*)/m.exec(String(attachments[0].content).replace(/\r\n /g, ''))[1]);
  await visitor.call('DELETE stream_plugin/{item_id}/attendance', { params: { item_id: webinar.id } });
  await read();
  await visitor.call('POST stream_plugin/{offer_id}/claim', { params: { offer_id: offer.id }, body: {} });
  await read();
  for (const form of ['magic-link', 'subscribe']) {
    await visitor.call(`POST stream_plugin/${form}`, { body: { email } });
    await read();
  }

  const reader = newAddress();
  await admin.call('POST newsletter/subscribers', { body: { company_name, email: reader } });
  const story = await publish({ content: '<p>κείμενο</p><p class="form" data-form="standard"></p>' });
  const item_ids = [webinar.id, offer.id, story.id];
  const body = { company_name, subject: 'νέα', content: '<p>κείμενο</p>', item_ids, full_text: true };
  const { id } = await admin.call('POST newsletter/', { body });
  await admin.call('POST newsletter/{newsletter_id}/send', { params: { newsletter_id: id }, body: {} });
  const leave = (await read(reader)).links.at(-1);
  for (const method of ['GET', 'POST'])
    expectTranslated(
      convert(await (await fetch(leave, { method })).text(), {
        wordwrap: false,
        selectors: [{ selector: 'h1', format: 'block' }],
      }),
    );

  const stranger = visitorWith(tenant);
  const refusals = await Promise.all([
    stranger.send('POST stream_plugin/register', { body: { email: 'x', name: 'α'.repeat(999), password: '1' } }),
    stranger.send('POST stream_plugin/login', { body: { email, password: 'wrong' } }),
    stranger.send('POST stream_plugin/enquiry', { body: {} }),
    stranger.send('GET stream_plugin/me'),
    stranger.send('GET stream_plugin/article-content', { params: { title: 'none' } }),
  ]);
  for (const { detail } of refusals.map((refusal) => refusal.body)) {
    expectTranslated(Array.isArray(detail) ? detail.map(({ msg }) => msg).join('\n') : detail);
  }
});

test('the WordPress plugin brings its own notices in the company’s language', async () => {
  const { admin, company_name } = await newTenant({ language: 'de' });
  await admin.call('PUT sites/', {
    params: { company_name },
    body: { kind: 'wordpress', url: `https://${newId()}.example/blog` },
  });
  const { download_link } = await admin.call('GET sites/wordpress-plugin', { params: { company_name } });
  const zip = await fromBufferPromise(Buffer.from(await (await fetch(download_link)).arrayBuffer()));
  const files = {};
  for await (const entry of zip.eachEntry()) files[entry.fileName] = await text(await zip.openReadStreamPromise(entry));
  const settings = JSON.parse(files['tributary/settings.json']);
  expect(settings.outage_title).toBe('Diese Seite ist bald wieder da');
  for (const [, name] of files['tributary/client.php'].matchAll(/setting\('(\w+)'\)/g))
    expect(settings).toHaveProperty(name);
});

test('text that runs from right to left does so in mail', async () => {
  const { admin, company_name, addItem } = await newTenant({ profile: ADDRESS });
  const item = await addItem({ title: 'לחם טרי!', description: 'Fresh bread.', action: 'publish_to_stream' });
  const content = '<p>{{first_name|חבר}}, שלום!</p><blockquote><p>ציטוט</p></blockquote>';
  const body = { company_name, subject: '{{first_name|חבר}} مرحبا', content, item_ids: [item.id] };
  const { id } = await admin.call('POST newsletter/', { body });
  const { html } = await admin.call('GET newsletter/{newsletter_id}/mail', { params: { newsletter_id: id } });
  expect(Array.from(html.matchAll(/<(\w+) dir="rtl" align="right"/g), ([, tag]) => tag)).toEqual(['h1', 'div', 'h2']);
  expect(html).toContain('border-right:3px');
});
