import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { startMailProviders } from '../../../../tests/fakes/mail-providers.ts';
import { clock } from '../../../../tests/support/clock.ts';
import { sharedServer, startTestServer } from '../../../../tests/support/server.ts';
import { mailServer, nextMail } from '../../../../tests/support/services/mail.ts';
import { ownerOf } from '../../../../tests/support/tenants/callers.ts';
import { tenantWithReaders } from '../../../../tests/support/tenants/newsletters.ts';
import { subscribeAndConfirm, visitorWith } from '../../../../tests/support/tenants/visitors.ts';
import { MINUTE } from '../../platform/clock.ts';

const { providers, settings, snsUrl, fetched } = await startMailProviders();
const { ses, postmark, mailgun, sendgrid } = providers;
const server = await startTestServer(settings);
afterAll(() => server.close());

const post = async (key, call, { url } = server) =>
  (await fetch(`${url}/mail-notices/${key}`, { method: 'POST', ...call })).status;
const tell = (key, event, options?) => post(key, providers[key].wrap(event, options));
const sourceOf = async (key) =>
  (await (await ownerOf(server)).call('GET system/')).notice_sources.find(({ url }) => url.endsWith(key));

async function mailed(count: number, also: string[] = []) {
  const tenant = await tenantWithReaders(count, { server });
  const { company_name, client } = tenant;
  for (const email of also) await client.call('POST newsletter/subscribers', { body: { company_name, email } });
  const newsletter = await tenant.draft();
  await tenant.send(newsletter);
  await tenant.reaches(newsletter, { status: 'sent' });
  const mails = await Promise.all([...tenant.readers, ...also].map((email) => nextMail(email)));
  async function standing() {
    const statuses = await tenant.statuses();
    return mails.map(({ recipient }) => statuses[recipient]);
  }
  async function restore(email) {
    const { items } = await client.call('GET newsletter/subscribers', { params: { company_name } });
    const params = { subscriber_id: items.find((each) => each.email === email).id };
    await client.call('POST newsletter/subscribers/{subscriber_id}/restore', { params });
  }
  return { ...tenant, newsletter, mails, standing, restore };
}

test.each(Object.keys(providers))('%s: only authentic and final notices count, once, in any order', async (key) => {
  const { bounce, setback, complaint } = providers[key];
  const { mails, standing, read, newsletter, client, admin, company_name } = await mailed(4);
  const [dead, full, angry, both] = mails;
  const neighbour = await mailed(0, [dead.recipient, angry.recipient]);

  expect(await tell(key, complaint(full), { forged: true })).toBe(401);
  expect(await post(key, { body: '[' })).toBeOneOf([400, 401]);
  expect(await sourceOf(key)).toMatchObject({ heard_at: null, refusal: { reason: expect.any(String) } });

  const stranger = { ...dead, recipient: full.recipient };
  const events = [bounce(dead), setback(full), complaint(angry), bounce(angry), bounce(both), complaint(both)];
  for (const event of [...events, ...events, complaint(stranger)]) expect(await tell(key, event)).toBe(200);

  expect(await standing()).toEqual(['bounced', 'subscribed', 'unsubscribed', 'unsubscribed']);
  expect(await neighbour.standing()).toEqual(['subscribed', 'subscribed']);
  expect((await read(newsletter)).receipts).toMatchObject({ sent: 1, bounced: 1, complained: 2 });
  const params = { newsletter_id: newsletter.id, state: 'bounced' };
  expect((await client.call('GET newsletter/{newsletter_id}/receipts', { params })).items).toMatchObject([
    { email: dead.recipient, problem: '550 5.1.1 <recipient> is unknown' },
  ]);
  expect(await sourceOf(key)).toMatchObject({ bounces: 2, complaints: 2, unmatched: 1, refusal: null });
  expect(JSON.stringify(await admin.call('GET activity/', { params: { company_name } }))).toContain('spam complaint');
});

test('without its setting a provider is not heard, and mail carries nothing for it', async () => {
  const { readers, draft, send } = await tenantWithReaders(1);
  await send(await draft());
  expect([...(await nextMail(readers[0])).headers.keys()].filter((name) => name.startsWith('x-'))).toEqual([]);
  for (const key of Object.keys(providers))
    expect(await post(key, providers[key].wrap({}), await sharedServer())).toBe(404);
  expect(await post('sendgrid', { body: ' '.repeat(1_100_000) })).toBe(413);
});

test('a made-up reference, a repeat after Restore and the bounce of an older copy change nobody, but its opt-out does', async () => {
  const tenant = await mailed(1);
  const { mails, standing, restore, draft, send } = tenant;
  const [first] = mails;
  for (const tributary of [`newsletter.${randomUUID()}`, 'newsletter.x', 'other.1', 7]) {
    expect(await tell('postmark', { ...postmark.complaint(first), Metadata: { tributary } })).toBe(200);
  }
  await send(await draft());
  const second = await nextMail(first.recipient);
  await tell('postmark', postmark.bounce(second));
  expect(await standing()).toEqual(['bounced']);
  clock.advance(MINUTE);
  await restore(first.recipient);
  for (const mail of [second, first]) await tell('postmark', postmark.bounce(mail));
  expect(await standing()).toEqual(['subscribed']);

  const leave = () => tell('mailgun', { ...mailgun.complaint(first), event: 'unsubscribed' });
  await leave();
  expect(await standing()).toEqual(['unsubscribed']);
  await subscribeAndConfirm(visitorWith(tenant), first.recipient);
  await leave();
  expect(await standing()).toEqual(['subscribed']);
});

test('a bounce that overtakes the mail server’s reply stands', async () => {
  const { readers, draft, send, reaches } = await tenantWithReaders(1, { server });
  mailServer.hooks.onMail = (mail) => mail.recipient === readers[0] && tell('postmark', postmark.bounce(mail));
  const newsletter = await draft();
  await send(newsletter);
  await reaches(newsletter, { status: 'sent', receipts: { sent: 0, bounced: 1 } }).finally(
    () => delete mailServer.hooks.onMail,
  );
});

test('leaving by the provider’s own link unsubscribes, and is no complaint', async () => {
  const { mails, standing, read, newsletter } = await mailed(3);
  const change = { RecordType: 'SubscriptionChange', SuppressSending: true, SuppressionReason: 'ManualSuppression' };
  const { Metadata, Email } = postmark.bounce(mails[0]);
  await tell('postmark', { ...change, Origin: 'Recipient', Recipient: Email, Metadata });
  await tell('mailgun', { ...mailgun.complaint(mails[1]), event: 'unsubscribed' });
  await tell('sendgrid', { ...sendgrid.complaint(mails[2]), event: 'unsubscribe' });
  expect(await standing()).toEqual(['unsubscribed', 'unsubscribed', 'unsubscribed']);
  expect((await read(newsletter)).receipts.sent).toBe(3);
});

test('SES: only our topic is heard, and only its own host is fetched', async () => {
  const { mails, standing } = await mailed(2);
  const request = { Type: 'SubscriptionConfirmation', Token: 't', SubscribeURL: `${snsUrl}/?Action=Confirm` };
  expect(await tell('ses', 'Subscribe', { ...request, SignatureVersion: '1' })).toBe(200);
  expect(fetched.splice(0).at(-1)).toBe('/?Action=Confirm');

  const elsewhere = snsUrl.replace('127.0.0.1', 'localhost');
  for (const change of [
    { TopicArn: 'arn:aws:sns:eu-west-1:999999999999:bounces' },
    { SigningCertURL: `${elsewhere}/key.pem` },
    { SigningCertURL: `${snsUrl}@${new URL(elsewhere).host}/key.pem` },
    { SigningCertURL: `${snsUrl}/?Action=Publish&x=.pem` },
    { ...request, SubscribeURL: `${elsewhere}/?Action=Confirm` },
    { ...request, forged: true },
  ]) {
    expect(await tell('ses', ses.bounce(mails[0]), change)).toBe(401);
  }
  expect(await tell('ses', ses.bounce(mails[0]), { SigningCertURL: `${snsUrl}/moved.pem` })).toBe(503);
  expect(fetched).toEqual(['/moved.pem']);

  await tell('ses', ses.complaint(mails[0], { complaintFeedbackType: 'not-spam' }));
  await tell('ses', ses.complaint(mails[1], { complaintSubType: 'OnAccountSuppressionList' }), { Subject: 'Event' });
  expect(await standing()).toEqual(['subscribed', 'bounced']);
});

test('Mailgun: a signature that was overheard cannot carry another event', async () => {
  const { mails, standing } = await mailed(1);
  const token = randomUUID();
  await tell('mailgun', { event: 'delivered' }, { token });
  await tell('mailgun', mailgun.complaint(mails[0]), { token });
  expect(await tell('mailgun', mailgun.complaint(mails[0]), { timestamp: '1500000000' })).toBe(401);
  expect(await standing()).toEqual(['subscribed']);
  await tell('mailgun', { ...mailgun.bounce(mails[0]), reason: 'generic' });
  expect(await standing()).toEqual(['bounced']);
});

test('SendGrid: a bounce without a reference counts only where one company mailed the address', async () => {
  const { mails, standing } = await mailed(2);
  const neighbour = await mailed(0, [mails[1].recipient]);
  for (const { recipient } of mails)
    await tell('sendgrid', { event: 'bounce', type: 'bounce', email: recipient.toUpperCase() });
  expect([...(await standing()), ...(await neighbour.standing())]).toEqual(['bounced', 'subscribed', 'subscribed']);
});
