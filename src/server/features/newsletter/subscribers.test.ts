import { expect, test } from 'vitest';
import { tenantWithReaders } from '../../../../tests/support/tenants/newsletters.ts';
import { eraseContact } from '../audience/contacts/erasure.ts';

test('a preview reports exactly what the import then does, and changes nothing', async () => {
  const { readers, importing, statuses } = await tenantWithReaders(2);
  const file = `Email,Status\nnew@example.com,yes\n${readers[0]},yes\n${readers[1]},unsubscribed\ngone@example.com,cleaned\nnonsense,\n`;
  const before = await statuses();
  const { body: preview } = await importing(file, { preview: true });
  expect(preview).toMatchObject({
    added: 1,
    already_subscribed: 1,
    opted_out: 2,
    skipped: [{ row: 4 }, { row: 5 }, { row: 6 }],
  });
  expect(await statuses()).toEqual(before);

  expect((await importing(file)).body).toEqual({ ...preview, committed: true });
  expect(await statuses()).toEqual({
    'new@example.com': 'subscribed',
    [readers[0]]: 'subscribed',
    [readers[1]]: 'unsubscribed',
    'gone@example.com': 'bounced',
  });
});

test('an import takes the encoding and the meanings that were chosen', async () => {
  const { importing, statuses } = await tenantWithReaders(0);
  const file = Buffer.from('Email 1,Name,Email subscriber status\na@example.com,\xa3ukasz,Never subscribed', 'latin1');
  expect((await importing(file)).body).toMatchObject({ added: 0, unknown_values: [{ value: 'Never subscribed' }] });
  expect(await statuses()).toEqual({});
  expect((await importing(file, { meaning: 'yes' })).body.detail[0].msg).toContain('C:subscribed:Member');
  const { body } = await importing(file, { encoding: 'windows-1250', meaning: 'C:subscribed:never subscribed' });
  expect(body.sample).toEqual([{ email: 'a@example.com', name: 'Łukasz' }]);
});

test('nobody who left is subscribed again by staff, even after being erased', async () => {
  const { readers, client, importing, statuses, platform, company_name } = await tenantWithReaders(2);
  const { items } = await client.call('GET newsletter/subscribers', { params: { company_name } });
  for (const { id } of items)
    await client.call('POST newsletter/subscribers/{subscriber_id}/unsubscribe', { params: { subscriber_id: id } });
  await eraseContact(platform, items[0].id);
  expect(
    (await client.send('DELETE newsletter/subscribers/{subscriber_id}', { params: { subscriber_id: items[1].id } }))
      .status,
  ).toBe(409);

  const { body } = await importing(readers.join('\n').toUpperCase());
  expect(body.skipped.map(({ reason }) => reason)).toEqual(Array(2).fill('They left the newsletter earlier.'));
  for (const email of readers) {
    expect(
      (await client.send('POST newsletter/subscribers', { body: { company_name, email } })).body.detail[0].type,
    ).toBe('opted_out');
  }
  expect(await statuses()).toEqual({ [items[1].email]: 'unsubscribed' });
});

test('staff can restore an address that bounced, and no other', async () => {
  const { client, importing, statuses, company_name } = await tenantWithReaders(0);
  await importing('Email,Status\nback@example.com,cleaned\nleft@example.com,unsubscribed');
  const { items } = await client.call('GET newsletter/subscribers', { params: { company_name } });
  for (const { id, status } of items) {
    const reply = await client.send('POST newsletter/subscribers/{subscriber_id}/restore', {
      params: { subscriber_id: id },
    });
    expect(reply.status).toBe(status === 'bounced' ? 200 : 409);
  }
  expect(await statuses()).toEqual({ 'back@example.com': 'subscribed', 'left@example.com': 'unsubscribed' });
});

test('a file that cannot be imported gets a 422 that names the cause', async () => {
  const { importing } = await tenantWithReaders(0);
  expect((await importing('Home,Work\na@example.com,b@example.com')).body.detail).toEqual([
    { loc: ['body', 'file'], type: 'ambiguous_columns', msg: expect.stringContaining('“Home”, “Work”') },
  ]);
});

test('the list is searched literally, and exports as a file that Excel and the import both read safely', async () => {
  const [one, other] = [await tenantWithReaders(0), await tenantWithReaders(0)];
  const { client, company_name } = one;
  await one.importing(
    'Email,Name,Opt out\na_b@example.com,=1+1,\naxb@example.com,"Zoë ""Z"", Esq.",yes\nc@example.com,,',
  );
  const find = async (search) =>
    (await client.call('GET newsletter/subscribers', { params: { company_name, search } })).items;
  expect(await find('A_B')).toMatchObject([{ email: 'a_b@example.com' }]);
  await client.call('DELETE newsletter/subscribers/{subscriber_id}', {
    params: { subscriber_id: (await find('c@'))[0].id },
  });

  const { download_link } = await client.call('GET newsletter/subscribers/export', { params: { company_name } });
  const bytes = Buffer.from(await (await fetch(download_link)).arrayBuffer());
  expect(bytes.toString()).toMatch(/^\ufeffEmail,Name,Status,Since,Tags\r\na_b@example.com,"'=1\+1",subscribed,/);
  await other.importing(bytes);
  expect(await other.statuses()).toEqual({ 'a_b@example.com': 'subscribed', 'axb@example.com': 'unsubscribed' });
  expect((await fetch(`${download_link}x`)).status).toBe(410);
});
