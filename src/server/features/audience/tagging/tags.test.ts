import { expect, test } from 'vitest';
import { filledIn, newForm, sendEnquiry } from '../../../../../tests/support/tenants/enquiries.ts';
import { tenantWithReaders } from '../../../../../tests/support/tenants/newsletters.ts';
import {
  newAddress,
  newVisitor,
  subscribeAndConfirm,
  visitorWith,
} from '../../../../../tests/support/tenants/visitors.ts';
import { MAX_TAGS } from '../../../../api/tags.ts';

const tagsByAddress = async ({ subscribers }, params?) =>
  Object.fromEntries((await subscribers(params)).map(({ email, tags }) => [email, tags]));

test('staff add, remove, filter by, rename and delete tags', async () => {
  const tenant = await tenantWithReaders(2);
  const { client, company_name, subscribers, tags } = tenant;
  const [first, second] = await subscribers();
  const apply = (body) => client.send('POST tags/apply', { body: { company_name, ...body } });
  await apply({ contact_ids: [first.id, second.id], add: ['VIP', ' vip ', 'Émigré'] });
  await apply({ contact_ids: [second.id], add: ['émigré', 'Local'], remove: ['vip', 'Unknown'] });
  expect(await tagsByAddress(tenant)).toMatchObject({
    [first.email]: expect.toSatisfy((names) => names.toSorted().join() === 'VIP,Émigré'),
    [second.email]: expect.toSatisfy((names) => names.toSorted().join() === 'Local,Émigré'),
  });
  const { VIP, Émigré } = await tags();
  expect([VIP.subscribers, Émigré.subscribers]).toEqual([1, 2]);
  expect(await subscribers({ tag_id: VIP.id })).toMatchObject([{ id: first.id }]);

  const rename = (name) => client.send('PATCH tags/{tag_id}', { params: { tag_id: VIP.id }, body: { name } });
  expect((await rename('LOCAL')).body.detail[0].msg).toBe('Another tag has this name.');
  await rename('Vip');
  await client.call('DELETE tags/{tag_id}', { params: { tag_id: Émigré.id } });
  expect(await tagsByAddress(tenant)).toEqual({ [first.email]: ['Vip'], [second.email]: ['Local'] });

  const [stranger] = await (await tenantWithReaders(1)).subscribers();
  expect((await apply({ contact_ids: [first.id, stranger.id], add: ['Taken'] })).status).toBe(404);
  await client.call('DELETE newsletter/subscribers/{subscriber_id}', { params: { subscriber_id: first.id } });
  expect(Object.values(await tags())).toMatchObject([
    { name: 'Local', people: 1 },
    { name: 'Vip', people: 0 },
  ]);
});

test('an import reads tags as other programs and our own export write them, and never fails for them', async () => {
  const [tenant, other] = [await tenantWithReaders(0), await tenantWithReaders(0)];
  const { importing, client, company_name } = tenant;
  const mailchimp =
    'Email Address,TAGS\na@example.com,"""=1+1"",""Smith, Jones"""\nA@example.com,"""b"""\nb@example.com,';
  const { body: preview } = await importing(mailchimp, { tag: 'fair', preview: true });
  expect([preview.tags[0], preview.tags.length, await tenant.tags()]).toEqual([{ name: 'fair', people: 2 }, 4, {}]);
  await importing(mailchimp, { tag: 'fair' });
  await importing('email,subscribed_to_emails,labels\nb@example.com,true,"ghost,Fair"\nc@example.com,false,ghost');
  await importing('E-mail 1 - Value,Labels\nd@example.com,golf ::: * myContacts');
  const expected = {
    'a@example.com': ['=1+1', 'b', 'fair', 'Smith, Jones'],
    'b@example.com': ['fair', 'ghost'],
    'c@example.com': [],
    'd@example.com': ['golf'],
  };
  expect(await tagsByAddress(tenant)).toEqual(expected);

  const { download_link } = await client.call('GET newsletter/subscribers/export', { params: { company_name } });
  const exported = await (await fetch(download_link)).text();
  expect(exported).toContain(`"'=1+1, b, fair, ""Smith, Jones"""`);
  await other.importing(exported);
  expect(await tagsByAddress(other)).toEqual(expected);

  const many = Array.from({ length: MAX_TAGS }, (_, index) => `t${index}`);
  const { body } = await importing(`Email,Tags\ne@example.com,"${'x'.repeat(101)},${many}"`);
  expect(body).toMatchObject({ added: 1, tags_left_out: 7 });
  const oneMore = { company_name, email: 'f@example.com', tags: ['One more'] };
  expect((await client.send('POST newsletter/subscribers', { body: oneMore })).body.detail).toContain('500 tags');
});

test('a form’s tags are the company’s choice, and decide no mail until the address is proved', async () => {
  const tenant = await tenantWithReaders(1);
  const {
    client,
    admin,
    company_name,
    readers: [reader],
  } = tenant;
  const form = await newForm(tenant, { tags: ['Quote'] });
  expect(
    JSON.stringify(await visitorWith(tenant).call('GET stream_plugin/form', { params: { form_id: form.id } })),
  ).not.toContain('Quote');
  await sendEnquiry(tenant, { email: reader, ...filledIn(form, 'Kitchen'), tags: ['VIP'] });
  const { Quote, ...others } = await tenant.tags();
  const leads = async () => (await client.call('GET leads/', { params: { company_name, tag_id: Quote.id } })).items;
  const segment = { rules: [{ kind: 'tag', value: Quote.id }] };
  const mailed = async () => (await client.call('POST newsletter/audience', { body: { company_name, segment } })).count;
  expect([others, await mailed(), await leads()]).toMatchObject([{}, 0, [{ tags: [], unconfirmed_tags: ['Quote'] }]]);
  expect(others).toEqual({});

  await subscribeAndConfirm(visitorWith(tenant), reader);
  expect([await mailed(), await leads()]).toMatchObject([1, [{ tags: ['Quote'], unconfirmed_tags: [] }]]);

  const webinar = await tenant.addItem({
    type: 'webinars',
    date_and_time: '2090-01-01T10:00:00Z',
    action: 'publish_to_stream',
  });
  await admin.call('PUT items/{item_id}/sign-up-form', { params: { item_id: webinar.id }, body: { form_id: form.id } });
  const visitor = await newVisitor(tenant, { email: newAddress() });
  const signUp = { params: { webinar_id: webinar.id }, body: filledIn(form, 'Kitchen') };
  await visitor.call('POST stream_plugin/{webinar_id}/register-to-webinar', signUp);
  expect(await leads()).toHaveLength(2);
  await visitor.call('DELETE stream_plugin/me');
  expect(await leads()).toHaveLength(1);
});
