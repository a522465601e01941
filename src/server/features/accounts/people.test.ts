import { arrayOverlaps } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { clock } from '../../../../tests/support/clock.ts';
import { mailsTo, nextMail } from '../../../../tests/support/services/mail.ts';
import {
  caller,
  newStaff,
  newTenant,
  ownerOf,
  PASSWORD,
  uniqueName,
} from '../../../../tests/support/tenants/callers.ts';
import { newAddress } from '../../../../tests/support/tenants/visitors.ts';
import { DAY } from '../../platform/clock.ts';
import { outgoingMail } from '../../platform/mail/tables.ts';

const tokenFor = async (email) => new URL((await nextMail(email)).links[0]).hash.slice(1);
const companiesOf = async (who) =>
  (await who.call('GET articles/companies_and_industries')).items.map(({ company_name }) => company_name);

test('an invited client chooses a password, once, and sees only their company', async () => {
  const { server, admin, anonymous, company_name } = await newTenant();
  await admin.call('POST onboarding_form/create', { body: { company_name: uniqueName() } });
  const email = newAddress();
  const body = { company_name, email: ` ${email.toUpperCase()} `, password: 'set by the admin' };
  expect(await admin.send('POST settings/clients/add', { body })).toMatchObject({
    status: 201,
    body: { email, role: 'client', status: 'invited', company_names: [company_name], mail_is_set_up: true },
  });
  expect((await anonymous.send('POST authentication/login', { body })).status).toBe(401);

  const token = await tokenFor(email);
  expect(await anonymous.call('POST authentication/check-link', { body: { token } })).toMatchObject({ email });
  const accept = () =>
    anonymous.send('POST authentication/authenticate-client', { body: { token, name: 'Dana', password: PASSWORD } });
  const replies = (await Promise.all([accept(), accept()])).sort((a, b) => a.status - b.status);
  expect(replies.map(({ status }) => status)).toEqual([200, 410]);
  expect(await companiesOf(caller(server, async () => replies[0].body.access_token))).toEqual([company_name]);
  expect((await admin.call('GET notifications/')).items).toMatchObject([{ text: 'Dana accepted the invitation.' }]);
});

test('an invitation lasts seven days, and can be sent again', async () => {
  const { admin, anonymous } = await newTenant();
  const { id, email } = await admin.call('POST authentication/register', { body: { email: newAddress() } });
  const accept = (token) =>
    anonymous.send('POST authentication/authenticate-client', { body: { token, password: PASSWORD } });
  const old = await tokenFor(email);
  clock.advance(8 * DAY);
  expect((await accept(old)).body.code).toBe('link_expired');

  await admin.call('POST people/{user_id}/invite', { params: { user_id: id } });
  expect((await accept(await tokenFor(email))).body.role).toBe('admin');
});

test('a known client gains a company without a new password, and loses it at once', async () => {
  const { admin, client, company_name: first } = await newTenant({ name: uniqueName('A') });
  const second = uniqueName('B');
  await admin.call('POST onboarding_form/create', { body: { company_name: second } });
  await admin.call('POST settings/clients/add', { body: { company_name: second, email: client.user.email } });
  expect(await companiesOf(client)).toEqual([first, second]);
  expect((await nextMail(client.user.email)).text).not.toContain('#');

  await admin.call('PATCH people/{user_id}', {
    params: { user_id: client.user.id },
    body: { company_names: [second] },
  });
  expect(await companiesOf(client)).toEqual([second]);
});

test('an invitation that is repeated with its key is made and mailed once', async () => {
  const { server, admin, client, company_name } = await newTenant();
  const second = uniqueName();
  await admin.call('POST onboarding_form/create', { body: { company_name: second } });
  async function repeated(key, input) {
    const headers = { 'idempotency-key': uniqueName() };
    const send = () => admin.call(key, { ...input, headers });
    const [person, ...repeats] = [...(await Promise.all([send(), send()])), await send()];
    expect(repeats).toEqual([person, person]);
    return person;
  }

  const colleague = await repeated('POST authentication/register', { body: { email: newAddress() } });
  await repeated('POST people/{user_id}/invite', { params: { user_id: colleague.id } });
  const newcomer = await repeated('POST settings/clients/add', { body: { company_name, email: newAddress() } });
  const known = await repeated('POST settings/clients/add', {
    body: { company_name: second, email: client.user.email },
  });
  const invited = [colleague, newcomer, known];
  const unsent = () =>
    server.platform.db.$count(
      outgoingMail,
      arrayOverlaps(
        outgoingMail.about,
        invited.map(({ id }) => id),
      ),
    );
  await expect.poll(unsent).toBe(0);
  expect(invited.map(({ email }) => mailsTo(email).length)).toEqual([2, 1, 1]);
});

test('an invitation never takes over an account or changes its role', async () => {
  const [{ admin, client, company_name }, other] = [await newTenant(), await newTenant()];
  const refusals = await Promise.all([
    admin.send('POST settings/clients/add', { body: { company_name, email: other.client.user.email } }),
    admin.send('POST settings/clients/add', { body: { company_name, email: admin.user.email } }),
    admin.send('POST authentication/register', { body: { email: client.user.email } }),
    admin.send('POST authentication/register', { body: { email: newAddress(), role: 'client' } }),
  ]);
  expect(refusals.map(({ body }) => body.detail[0].loc[1])).toEqual(['email', 'email', 'email', 'company_names']);
  expect((await admin.call('GET people/')).total_count).toBe(2);
});

test('removal ends a sign-in at once and keeps what was written; nobody removes the owner or themselves', async () => {
  const { server, admin, addItem, partner, company_name } = await newTenant();
  const colleague = await newStaff(server, { partnerId: partner.id });
  await addItem();
  const remove = (who, { user }) => who.send('DELETE people/{user_id}', { params: { user_id: user.id } });
  expect((await remove(colleague, admin)).status).toBe(204);
  expect((await admin.send('GET people/')).status).toBe(401);
  expect((await colleague.call('GET articles/', { params: { company_name } })).total_count).toBe(1);

  const owner = await ownerOf(server);
  const besideOwner = await newStaff(server, { partnerId: owner.user.partnerId });
  expect((await remove(besideOwner, owner)).body.code).toBe('is_owner');
  expect((await remove(colleague, colleague)).body.code).toBe('is_self');
});

test('the owner adds a partner and its first admin, and can delete it only while it has no companies', async () => {
  const { server, admin, partner } = await newTenant();
  const owner = await ownerOf(server);
  const { id: partner_id } = await owner.call('POST partners/', { body: { name: 'North Agency' } });
  const body = { email: newAddress(), partner_id };
  expect((await admin.send('POST authentication/register', { body })).status).toBe(404);
  expect(await owner.call('POST authentication/register', { body })).toMatchObject({ partner_name: 'North Agency' });
  expect((await admin.call('GET partners/')).items).toMatchObject([
    { id: partner.id, company_count: 1, people_count: 2 },
  ]);

  const remove = (id) => owner.send('DELETE partners/{partner_id}', { params: { partner_id: id } });
  expect((await remove(partner.id)).body.code).toBe('has_companies');
  expect((await remove(owner.user.partnerId)).body.code).toBe('own_partner');
  expect((await remove(partner_id)).status).toBe(204);
});
