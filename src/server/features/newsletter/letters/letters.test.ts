import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { everyBlock } from '../../../../../tests/support/inputs/bodies.ts';
import { pictureFile } from '../../../../../tests/support/inputs/pictures.ts';
import { nextMail } from '../../../../../tests/support/services/mail.ts';
import { tenantWithReaders } from '../../../../../tests/support/tenants/newsletters.ts';
import { newAddress } from '../../../../../tests/support/tenants/visitors.ts';
import { findAll, imageSources, parseHtml } from '../../../../api/html.ts';
import { removeUnlessMailed } from '../../../platform/mail/mailed-images.ts';
import { items } from '../../content/index.ts';
import { faultInBody } from './merge-tags.ts';
import { tagValuesOf } from './readers.ts';

test.each([
  ['Dana Reyes', 'Dana'],
  ['Dr. Dana Reyes', 'Dana'],
  ['Dr. Reyes', ''],
  ['Reyes, Dana', 'Dana'],
  ['Dana Reyes, DDS', 'Dana'],
  ['Zoë\r\nBcc: them', 'Zoë'],
  ['J.R. Ewing', 'J.R.'],
  ['山田太郎', '山田太郎'],
  ['dana@example.com', ''],
  ['cheap-pills.example now', ''],
  ['', ''],
])('the first name of %j is %j', (name, first) => {
  expect(tagValuesOf({ name, email: '' }).first_name).toBe(first);
});

test.each([
  ['{{nickname}}', '{{nickname}} is not a merge tag. Use one of these: {{first_name}}, {{name}}, {{email}}.'],
  ['{{constructor}}', '{{constructor}} is not a merge tag.'],
  ['*|FNAME|*', '*|FNAME|* is Mailchimp’s merge tag, and readers would see it as it is. Write {{first_name|there}}'],
  ['*|<em>MC:SUBJECT</em>|*', '*|MC:SUBJECT|* is Mailchimp’s'],
  ['<em>|FNAME|</em>', '*|FNAME|* is Mailchimp’s'],
  ['{{first_name|there}', '“{{first_name|there}” is not complete'],
  ['{first_name}}', '“{first_name}}” is not complete'],
  ['{first_name}', '“{first_name}” is not complete'],
  ['{{first_</p><p>name}}', '“{{first_” is not complete'],
  ['{{ first_name | default: "there" }}', 'has more than plain words after its bar'],
  ['{{first_<strong>name</strong>}}', 'Only a part of {{first_name}} is formatted'],
  ['<em>{</em>{name|you}}', 'Only a part of {{name|you}} is formatted'],
  ['<a href="https://{{name}}.example">us</a>', 'cannot be in a link’s address'],
  ['https://{{name}}.example', 'cannot be part of a web address'],
])('%s is caught', (written, message) => {
  expect(faultInBody(`<p>Hello ${written}</p>`)).toContain(message);
});

test('whole tags, code and ordinary braces are no fault', () => {
  const body = '<p><strong>{{ First_Name | you &amp; yours }}</strong>, {a set} {{email}} <code>{{other}}</code></p>';
  expect(faultInBody(body)).toBeUndefined();
});

test('a plain letter is filled in for each reader as text, and nothing else is', async () => {
  const { client, company_name, draft, send, addItem, platform } = await tenantWithReaders(0);
  const [named, marked, nameless] = [newAddress(), newAddress(), newAddress()];
  const names = { [named]: 'Dana Reyes', [marked]: '<b>$&{{email}}', [nameless]: undefined };
  for (const [email, name] of Object.entries(names))
    await client.call('POST newsletter/subscribers', { body: { company_name, email, name } });

  const wording = {
    subject: 'Closed, {{first_name|friend}}',
    content: 'Hello {{first_name|you & yours}},\n\nWe are closed on Monday {{name}}.',
    item_ids: [],
  };
  const letter = await draft(wording);
  expect((await send(letter)).status).toBe(200);
  const mails = await Promise.all([named, marked, nameless].map((email) => nextMail(email)));
  expect(mails.map(({ subject }) => subject)).toEqual(['Closed, Dana', 'Closed, <b>$&{{email}}', 'Closed, friend']);
  expect(mails[0].text).toContain('Hello Dana,\n\nWe are closed on Monday Dana Reyes.');
  expect(mails[1].html).toContain('Hello &lt;b&gt;$&amp;{{email}},');
  expect(mails[2].html).toContain('Hello you &amp; yours,');
  expect(mails[2].text).toContain('Hello you & yours,\n\nWe are closed on Monday.');

  const item = await addItem({ action: 'publish_to_stream' });
  await platform.db.update(items).set({ title: 'What {{name}} means' }).where(eq(items.id, item.id));
  const body = { ...wording, company_name, item_ids: [item.id], reader_name: 'Ola' };
  const preview = await client.call('POST newsletter/preview', { body });
  expect(preview).toMatchObject({ subject: 'Closed, Ola', faults: [] });
  expect(preview.html).toContain('What {{name}} means');

  const params = { newsletter_id: (await draft({ content: 'For {{email}}' })).id };
  await client.call('POST newsletter/{newsletter_id}/test', { params });
  const tried = await nextMail(client.user.email, /Test/);
  expect(tried.text).toContain(`For ${client.user.email}`);
  expect(tried.html).not.toContain('/click/');
});

test('a faulty, empty or overlong letter is kept but not sent', async () => {
  const { client, company_name, draft, send, read } = await tenantWithReaders(1);
  const links = Array.from({ length: 900 }, (_, n) => `<a href="https://a.example/${n}">a</a>`).join(' ');
  const cases = [
    [{ subject: 'Hi *|FNAME|*' }, 'subject', 'Mailchimp'],
    [{ introduction: 'Hi {{city}}' }, 'introduction', '{{city}}'],
    [{ content: '<p>{{first_<b>name</b>}}</p>' }, 'content', 'formatted'],
    [{ content: '<p> </p>', item_ids: [] }, 'item_ids', 'Write the letter'],
    // Both are under the limit until their links are counted, or their letters encoded.
    [{ content: links }, 'content', 'Gmail cuts off'],
    [{ content: 'é word '.repeat(9000) }, 'content', 'Gmail cuts off'],
  ];
  for (const [fields, field, words] of cases) {
    const letter = await draft(fields);
    const refusal = await send(letter);
    expect([refusal.status, (await read(letter)).status]).toEqual([422, 'draft']);
    expect(refusal.body.detail).toMatchObject([{ loc: ['body', field], msg: expect.stringContaining(words) }]);
  }
  const digest = await client.send('PATCH newsletter/settings', { body: { company_name, digest_subject: '{{x}}' } });
  expect(digest.status).toBe(422);
});

test('a body is cleaned and versioned, and a client’s picture stays and fits', async () => {
  const { client, company_name, draft, send, readers, platform } = await tenantWithReaders(1);
  const form = { image_file: await pictureFile({ width: 1600 }) };
  const { url } = await client.call('POST items/images', { params: { company_name }, form });
  const first = await draft({ content: '<p onclick="x()">One</p><script>x()</script>' });
  expect([first.content, first.notices.length]).toEqual(['<p>One</p>', 1]);

  const params = { newsletter_id: first.id };
  const save = (body) => client.send('PATCH newsletter/{newsletter_id}', { params, body });
  const content = `<table><tr><td><img src="${url}"></td><td>Beside</td></tr></table>${everyBlock([url])}`;
  const second = (await save({ content, version: 1 })).body;
  expect((await save({ content: 'Stale', version: 1 })).status).toBe(409);
  expect((await save({ content: second.content, version: 1 })).body.version).toBe(2);
  const versions = await client.call('GET newsletter/{newsletter_id}/versions', { params });
  expect(versions.items.map((version) => version.content)).toEqual([second.content, '<p>One</p>']);

  // As the clearing of uploads that no item shows would.
  await removeUnlessMailed(platform, url.replace(/^.*\/files\/|\/\d+\.webp$/g, ''));
  await send(first);
  const { html } = await nextMail(readers[0]);
  expect((await fetch(imageSources(html)[0])).headers.get('content-type')).toBe('image/jpeg');
  const widths = findAll(parseHtml(html), 'img').map(({ attributes }) => Number(attributes.width));
  expect([widths[0], Math.max(...widths)]).toEqual([230, 504]);
  for (const part of ['<!--[if mso]><table', 'mso-padding-alt', 'prefers-color-scheme:dark'])
    expect(html).toContain(part);
});
