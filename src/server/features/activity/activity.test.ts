import { expect, test } from 'vitest';
import { clock } from '../../../../tests/support/clock.ts';
import { pictureFile } from '../../../../tests/support/inputs/pictures.ts';
import { nextMail } from '../../../../tests/support/services/mail.ts';
import { newTenant, ownerOf, PASSWORD } from '../../../../tests/support/tenants/callers.ts';
import { newKey, newWebhook } from '../../../../tests/support/tenants/integrations.ts';
import { changeAccess, newTeam } from '../../../../tests/support/tenants/teams.ts';
import { newAddress, newVisitor } from '../../../../tests/support/tenants/visitors.ts';
import { HOUR } from '../../platform/clock.ts';

const logOf = (who, params = {}) => who.call('GET activity/', { params: { page_size: 100, ...params } });

/** Oldest first. */
const sentences = async (who, params?) =>
  (await logOf(who, params)).items.map(({ actor, text }) => `${actor.name} ${text}`).reverse();

test('an item’s life reads as sentences, with each run of edits as one', async () => {
  const { admin, writer, client, company_name, move } = await newTeam();
  const draft = await writer.call('POST articles/create', { body: { company_name, title: 'T' } });
  const params = { article_id: draft.id, item_id: draft.id };
  const edit = (who, title) => who.call('PATCH articles/{article_id}/edit', { params, body: { title } });
  for (const title of ['Ti', 'Tid', 'Tide']) await edit(writer, title);
  await edit(admin, 'Tides');
  await edit(writer, 'High tides');
  clock.advance(HOUR);
  await edit(writer, 'Low tides');
  const { version } = await move(draft, 'queue');
  await client.call('POST items/{item_id}/approve', { params, body: { version } });
  for (const paused of [true, false]) {
    await admin.call('PATCH articles/streaming_settings/{company_name}', {
      params: { company_name },
      body: { paused },
    });
  }

  expect(await sentences(admin, { company_name })).toEqual([
    'Tributary onboarded the company',
    'Wren Writer added the article “T”',
    'Wren Writer edited the article “Tide”',
    'Alex Admin edited the article “Tides”',
    'Wren Writer edited the article “High tides”',
    'Wren Writer edited the article “Low tides”',
    'Alex Admin queued the article “Low tides”',
    'Casey Client approved the article “Low tides”',
    'Alex Admin changed the profile or settings',
  ]);
  expect(await logOf(admin, { user_id: writer.user.id, kind: 'content', page: 2, page_size: 3 })).toMatchObject({
    total_count: 4,
    items: [{ event: 'item.created', company_name, path: `/admin/articles/edit/${draft.id}` }],
  });
  expect(await logOf(admin, { company_name, page: 2 })).toEqual({ items: [], total_count: 9 });

  await move(draft, 'archive');
  await admin.call('DELETE articles/', { body: { company_name, items: [{ type: 'articles', ids: [draft.id] }] } });
  expect((await logOf(admin)).items[0]).toMatchObject({ text: 'deleted the article “Low tides”', path: null });
});

test('the queue’s order and pauses, the brand and the commentary are logged when they change', async () => {
  const { admin, company, company_name, addItem } = await newTenant();
  await addItem({ action: 'queue' });
  const params = {
    item_id: (await addItem({ title: 'Tides', action: 'queue' })).id,
    partner_id: company.partnerId,
  };
  const { length: earlier } = await sentences(admin);
  for (const body of [{ position: 9, held: false }, { held: true }, { held: true }, { held: false }, { position: 1 }]) {
    await admin.call('PATCH items/{item_id}/schedule', { params, body });
  }
  for (const color of ['#aa3311', '#aa3311'])
    await admin.call('PATCH partners/{partner_id}', { params, body: { color } });
  await admin.call('POST partners/{partner_id}/logo', { params, form: { image_file: await pictureFile() } });
  await admin.call('DELETE partners/{partner_id}/logo', { params });
  await admin.call('DELETE partners/{partner_id}/logo', { params });
  for (const text of ['A good month.', 'A good month.', '']) {
    await admin.call('PUT results/commentary', { body: { company_name, month: '2026-11', text } });
  }
  expect((await sentences(admin)).slice(earlier)).toEqual([
    'Alex Admin paused the article “Tides” in the queue',
    'Alex Admin resumed the article “Tides” in the queue',
    'Alex Admin moved the article “Tides” within the queue',
    'Alex Admin changed the agency’s colour',
    'Alex Admin changed the agency’s logo',
    'Alex Admin removed the agency’s logo',
    'Alex Admin wrote the commentary on November 2026',
    'Alex Admin removed the commentary on November 2026',
  ]);
});

test('exports and erasure are logged, and no reader is named', async () => {
  const team = await newTeam();
  const { admin, client, company_name } = team;
  const visitor = await newVisitor(team, { name: 'Vera Visitor' });
  const params = { company_name, item_id: (await team.addItem({ type: 'events' })).id };
  await client.call('GET leads/export', { params });
  for (const what of ['enquiries', 'newsletter/subscribers', 'attendees/{item_id}', 'settings/{company_name}']) {
    await admin.call(`GET ${what}/export`, { params });
  }
  expect(await sentences(admin, { kind: 'exports' })).toEqual([
    'Casey Client exported the leads',
    'Alex Admin exported the enquiries',
    'Alex Admin exported the subscribers',
    'Alex Admin exported a list of attendees',
    'Alex Admin exported the whole company, with its contacts',
  ]);

  const [lead] = (await admin.call('GET leads/', { params: { company_name } })).items;
  const log = await logOf(admin, { kind: 'audience' });
  expect(log.items).toMatchObject([
    { actor: { name: 'A reader' }, text: 'became a lead', path: `/admin/leads?lead=${lead.id}` },
  ]);
  expect(JSON.stringify(log)).not.toContain(visitor.email);
  await admin.call('DELETE leads/{lead_id}', { params: { lead_id: lead.id } });
  expect(await sentences(admin, { kind: 'audience' })).toEqual(['Alex Admin erased a lead']);
});

test('changes of access are logged, and a limited admin reads those of their companies', async () => {
  const team = await newTeam();
  const { admin, limited, writer, company_name, hidden } = team;
  await writer.call('POST articles/create', { body: { company_name, title: 'A draft' } });
  await admin.call('POST authentication/register', { body: { email: newAddress(), name: 'Ida', is_writer: true } });
  await changeAccess(admin, writer, { company_names: [company_name, hidden.name] });
  await changeAccess(admin, writer, { company_names: [hidden.name] });
  await changeAccess(admin, writer, { company_names: null, is_writer: false });
  await admin.call('DELETE people/{user_id}', { params: { user_id: writer.user.id } });
  const key = await newKey(team, ['content:write'], { name: 'Robot' });
  await key.call('POST articles/create', { body: { company_name, title: 'By key' } });
  for (const _ of [1, 2]) await admin.call('DELETE api_keys/{key_id}', { params: { key_id: key.id } });
  const { params, url } = await newWebhook(team, ['post.failed']);
  await admin.call('DELETE webhooks/{webhook_id}', { params });

  const { host } = new URL(url);
  expect(await sentences(admin, { kind: 'access' })).toEqual([
    'Alex Admin invited Ida as a writer for every company',
    'Alex Admin gave Wren Writer access',
    'Alex Admin ended the access of Wren Writer',
    'Alex Admin made Wren Writer an admin for every company',
    'Alex Admin removed Wren Writer from the team',
    'Alex Admin made the API key “Robot”',
    'Alex Admin revoked the API key “Robot”',
    `Alex Admin added a webhook to ${host}`,
    `Alex Admin deleted the webhook to ${host}`,
  ]);
  expect((await admin.call('GET activity/people')).items).toMatchObject([
    { name: 'Alex Admin' },
    { name: 'Wren Writer' },
  ]);
  expect(await sentences(limited, { kind: 'access' })).toEqual(['Alex Admin ended the access of Wren Writer']);
  expect((await logOf(admin, { user_id: admin.user.id, kind: 'content' })).items).toMatchObject([
    { actor: { kind: 'key', name: 'Alex Admin' }, text: 'added the article “By key”' },
  ]);
});

test('a deleted company leaves one line, which only its agency and the owner read', async () => {
  const { server, partner, admin, hidden } = await newTeam();
  const stranger = (await newTeam()).admin;
  await admin.call('DELETE settings/{company_name}', { params: { company_name: hidden.name } });
  const expected = ['Tributary onboarded the company', `Alex Admin deleted the company ${hidden.name}`];
  expect(await sentences(admin)).toEqual(expected);
  expect(await sentences(await ownerOf(server), { partner_id: partner.id })).toEqual(expected);
  expect(await sentences(stranger)).not.toContain(expected[1]);
  expect((await stranger.send('GET activity/', { params: { partner_id: partner.id } })).status).toBe(404);
});

test('an accepted invitation is logged, and the limited admin who sent it is told', async () => {
  const { admin, limited, writer, anonymous, company_name } = await newTeam();
  for (const [name, role] of [
    ['Dana', 'client'],
    ['Ida', 'admin'],
  ]) {
    const email = newAddress();
    await limited.call('POST authentication/register', { body: { email, role, company_name } });
    const token = new URL((await nextMail(email)).links[0]).hash.slice(1);
    await anonymous.call('POST authentication/authenticate-client', { body: { token, name, password: PASSWORD } });
  }

  const accepted = ['Dana accepted the invitation', 'Ida accepted the invitation'];
  const logged = async (who) => (await sentences(who)).filter((text) => text.includes('accepted'));
  expect(await Promise.all([admin, limited].map(logged))).toEqual([accepted, [accepted[0]]]);
  const told = async (who) => (await who.call('GET notifications/')).total_count;
  expect(await Promise.all([admin, limited, writer].map(told))).toEqual([2, 2, 0]);
});
