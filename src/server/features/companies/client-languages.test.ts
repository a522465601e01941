import { convert } from 'html-to-text';
import { expect, test } from 'vitest';
import { clock } from '../../../../tests/support/clock.ts';
import { deliverEvents } from '../../../../tests/support/events.ts';
import { addMadeUpLanguage, MADE_UP, untranslatedIn } from '../../../../tests/support/inputs/made-up-language.ts';
import { textOfPdf } from '../../../../tests/support/inputs/pdfs.ts';
import { mailServer, nextMail } from '../../../../tests/support/services/mail.ts';
import { caller, PASSWORD } from '../../../../tests/support/tenants/callers.ts';
import { sendEnquiry } from '../../../../tests/support/tenants/enquiries.ts';
import { sharedServerWithNetworks, socialTenant } from '../../../../tests/support/tenants/social.ts';
import { composing } from '../../../../tests/support/tenants/social-posts.ts';
import { turnOnTwoFactor } from '../../../../tests/support/tenants/two-factor.ts';
import { newAddress, newVisitor } from '../../../../tests/support/tenants/visitors.ts';
import { DAY } from '../../platform/clock.ts';
import { mailDueReports } from '../insights/monthly-report.ts';
import { leadAnnouncer } from '../insights/new-leads.ts';
import { startDueNewsletters } from '../newsletter/timetable.ts';
import { processQueues } from '../release/releaser.ts';
import { checkConnections } from '../social/connections/upkeep.ts';

const NAMES = /Company \w{8}|Example Agency|Alex Admin|Casey Client|UTC|\{\{\w+/g;
const expectTranslated = (text: string) => expect(untranslatedIn(text.replace(NAMES, '')), text).toEqual([]);
const expectEnglish = (text: string) => expect(text).not.toMatch(/\p{Script=Greek}/u);

/** A tenant in the made-up language, whose client calls as the client area does. Its content is in digits. */
async function foreignTenant(networks: string[] = []) {
  const details = { language: addMadeUpLanguage(), profile: { client_address: '1' } };
  const tenant = await socialTenant(networks, { ...details, server: await sharedServerWithNetworks() });
  const plain = caller(tenant.server, tenant.client.token);
  const asking = (how) => (key, input?) => how(key, { ...input, headers: { 'x-language': MADE_UP } });
  return { ...tenant, client: { ...tenant.client, send: asking(plain.send), call: asking(plain.call) } };
}

test('a client is mailed and notified in the company’s language, and staff in English, whoever sets it off', async () => {
  const tenant = await foreignTenant(['linkedin']);
  const { admin, client, anonymous, company, company_name, platform } = tenant;
  async function clientGets(address = client.user.email) {
    const mail = await nextMail(address);
    const shown = convert(mail.html, { wordwrap: false, selectors: [{ selector: 'h1', format: 'block' }] });
    expectTranslated([mail.subject, mail.text, shown].join('\n'));
    expect(mail.html).toContain('<html lang="el"');
    for (const link of mail.links) expect(new URL(link).searchParams.get('language')).toBe(MADE_UP);
    return mail;
  }
  async function staffGet(subject: RegExp) {
    const { html, text } = await nextMail(admin.user.email, subject);
    expectEnglish(html + text);
    expect(html).toContain('<html lang="en"');
    expect(text).not.toContain('language=');
  }

  const invited = newAddress();
  await admin.call('POST authentication/register', {
    body: { role: 'client', email: invited, company_names: [company_name] },
  });
  await clientGets(invited);
  await anonymous.call('POST authentication/forgot-password', { body: { email: client.user.email } });
  await clientGets();
  const moved = newAddress();
  await client.call('POST authentication/change-email', { body: { email: moved, current_password: PASSWORD } });
  await clientGets(moved);

  const settings = { params: { company_name }, body: { approval_required: true } };
  await admin.call('PATCH articles/streaming_settings/{company_name}', settings);
  const item = await tenant.addItem({ title: '1', action: 'queue' });
  const params = { item_id: item.id };
  await admin.call('POST articles/queue/ask-for-review', { body: { company_name } });
  await clientGets();
  clock.advance(4 * DAY);
  await processQueues(platform, { companyId: company.id });
  await clientGets();
  await client.call('POST items/{item_id}/request-changes', { params, body: { version: item.version, note: '2' } });
  await staffGet(/asks for changes/);
  const [{ id: thread_id }] = (await client.call('GET items/{item_id}/threads', { params })).items;
  await admin.call('POST threads/{thread_id}/comments', { params: { thread_id }, body: { text: '3' } });
  await clientGets();
  await client.call('POST threads/{thread_id}/comments', { params: { thread_id }, body: { text: '4' } });
  await staffGet(/replied on/);

  const { draft, act } = composing(tenant);
  const at = new Date(clock.now().getTime() + DAY).toISOString();
  const post = await act('schedule', await draft({ text: '5' }), { scheduled_at: at });
  await clientGets();
  await act('request-changes', post, { note: '6' }, client);
  await staffGet(/asks for changes to the post/);

  await newVisitor(tenant, { name: '7' });
  await deliverEvents(platform, leadAnnouncer);
  await clientGets();
  await sendEnquiry(tenant, { name: '8', message: '9' });
  await clientGets();

  await client.call('PATCH results/mail', { body: { company_name, monthly_report: true } });
  const period = clock.now().toISOString().slice(0, 7);
  const report = await client.call('GET results/report', { params: { company_name, month: period } });
  expectTranslated(await textOfPdf(report.download_link));
  clock.advance(50 * DAY);
  await checkConnections(platform, { companyId: company.id });
  await mailDueReports(platform);
  expect((await clientGets()).attachments).toHaveLength(1);
  clock.advance(11 * DAY);
  await checkConnections(platform, { companyId: company.id });
  expectTranslated((await tenant.check(client)).linkedin.problem);
  expect((await tenant.check()).linkedin.problem).toBe('The connection to LinkedIn has expired.');

  const [theirs, ours] = [await tenant.news(client), await tenant.news()];
  expect(theirs.length).toBeGreaterThanOrEqual(7);
  expectTranslated(theirs.join('\n'));
  expect(ours).toContain('Casey Client asks for changes to “1”.');
  expectEnglish(ours.join('\n'));

  await client.call('POST authentication/change-password', {
    body: { current_password: PASSWORD, password: PASSWORD },
  });
  await clientGets();
  await turnOnTwoFactor(client);
  await clientGets();
});

test('a client reads refusals, stored problems and spreadsheets in their language, and an export still imports', async () => {
  const tenant = await foreignTenant();
  const { admin, client, company_name, platform } = tenant;
  const importing = (who, text: string) =>
    who.send('POST newsletter/subscribers/import', { params: { company_name }, form: { file: new File([text], 'x') } });
  const [stays, left] = [newAddress(), newAddress()];
  const { body: imported } = await importing(
    client,
    `Email,1\n${stays},subscribed\n${left},unsubscribed\n${stays},subscribed\n2,`,
  );
  expect(imported.skipped).toHaveLength(3);
  expectTranslated(imported.skipped.map(({ reason }) => reason.replace('“unsubscribed”', '')).join('\n'));

  await sendEnquiry(tenant, { name: '3', message: '4' });
  async function sheet(who, what: string) {
    const { download_link } = await who.call(`GET ${what}/export`, { params: { company_name } });
    return (await fetch(download_link)).text();
  }
  for (const what of ['leads', 'enquiries', 'newsletter/subscribers']) {
    expectTranslated((await sheet(client, what)).replaceAll(',', ' '));
    expect(await sheet(admin, what)).toMatch(/^[\w ,-]*Email[\w ,-]*\r\n/);
  }
  const other = await foreignTenant();
  const form = { file: new File([await sheet(client, 'newsletter/subscribers')], 'x') };
  const again = { params: { company_name: other.company_name }, form };
  expect(await other.admin.call('POST newsletter/subscribers/import', again)).toMatchObject({ added: 1, opted_out: 1 });

  const item = await tenant.publish({ title: '5' });
  const draft = (fields?) =>
    client.call('POST newsletter/', { body: { company_name, subject: '6', item_ids: [item.id], ...fields } });
  const of = ({ id }) => ({ params: { newsletter_id: id } });
  const [refused, late] = [await draft(), await draft()];
  mailServer.faults[stays] = ['drop after'];
  await client.call('POST newsletter/{newsletter_id}/send', { ...of(refused), body: {} });
  await expect.poll(() => tenant.news()).toEqual(['The newsletter “6” ended with 1 uncertain copy.']);
  const send_at = new Date(clock.now().getTime() + DAY).toISOString();
  await client.call('POST newsletter/{newsletter_id}/send', { ...of(late), body: { send_at } });
  await tenant.move(item, 'archive');
  clock.advance(2 * DAY);
  await startDueNewsletters(platform);
  const problemFor = async (who) => (await who.call('GET newsletter/{newsletter_id}', of(late))).problem;
  expect(await problemFor(admin)).toBe('Write the letter, or choose at least one item that is on the stream.');
  expectTranslated([await problemFor(client), ...(await tenant.news(client))].join('\n'));

  const refusals = await Promise.all([
    client.send('POST newsletter/{newsletter_id}/send', { ...of(refused), body: {} }),
    client.send('POST newsletter/{newsletter_id}/test', of(await draft({ subject: '{{name' }))),
    client.send('POST authentication/change-password', { body: { current_password: '7', password: PASSWORD } }),
    client.send('PUT newsletter/sender', { body: { company_name, from_address: '8' } }),
    client.send('GET newsletter/sender/check', { params: { company_name } }),
    client.send('POST items/{item_id}/approve', { params: { item_id: item.id }, body: { version: 1 } }),
    client.send('POST client_socials/test', { body: { company_name, network: 'facebook' } }),
    importing(client, '9'),
    importing(client, `Email\n"${stays}\n${left}`),
  ]);
  for (const { status, body } of refusals) {
    expect(status).toBeGreaterThanOrEqual(400);
    expectTranslated(Array.isArray(body.detail) ? body.detail.map(({ msg }) => msg).join('\n') : body.detail);
  }
});
