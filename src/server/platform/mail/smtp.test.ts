import { expect, onTestFinished, test } from 'vitest';
import { clock } from '../../../../tests/support/clock.ts';
import { freePort, scratchFolder } from '../../../../tests/support/run/scratch.ts';
import { mailServer, mailsTo, nextMail } from '../../../../tests/support/services/mail.ts';
import { newAddress } from '../../../../tests/support/tenants/visitors.ts';
import { checkMail } from '../../cli/doctor/services.ts';
import { readSettings } from '../settings/settings.ts';
import { broadcastRoute } from './broadcasts.ts';
import { createMailer } from './mailer.ts';

const settingsWith = (changes) =>
  readSettings({ DATA_DIR: scratchFolder(), SMTP_URL: mailServer.url, MAIL_FROM: 'hello@agency.example', ...changes });
const deliver = (mail, changes?) =>
  createMailer({ settings: settingsWith(changes) }, clock).deliver({ subject: 'Hi', text: 'Hi', html: 'Hi', ...mail });

// The tests' own server, which offers no STARTTLS, under a name that does not say loopback.
const AS_IF_REMOTE = mailServer.url.replace('127.0.0.1', '0.0.0.0');

test.each(['', '?ignoreTLS=true', '?requireTLS=false', '?opportunisticTLS=true'])(
  'a password is not sent in clear beyond loopback, whatever the address adds: “%s”',
  async (query) => {
    const [to, SMTP_URL] = [newAddress(), AS_IF_REMOTE + query];
    const why = expect.stringContaining('offers no encryption');
    expect(await deliver({ to }, { SMTP_URL })).toEqual({ outcome: 'unavailable', reason: why });
    expect(await checkMail(settingsWith({ SMTP_URL }))).toEqual(['fail', why]);
    expect(mailsTo(to)).toEqual([]);
  },
);

test('a wrong password or an absent server is the sender’s trouble, and names its cause', async () => {
  const through = (SMTP_URL) => deliver({ to: newAddress() }, { SMTP_URL });
  expect(await through(mailServer.url.replace('word', 'phrase'))).toEqual({
    outcome: 'unavailable',
    reason: expect.stringContaining('Wrong password'),
  });
  expect(await through(`smtp://127.0.0.1:${await freePort()}`)).toEqual({
    outcome: 'unavailable',
    reason: expect.stringContaining('ECONNREFUSED'),
  });
});

test('a server that hangs once it has the message leaves it uncertain', async () => {
  mailServer.hooks.onMail = () => new Promise(() => {});
  onTestFinished(() => void delete mailServer.hooks.onMail);
  expect(await deliver({ to: newAddress() }, { SMTP_URL: `${mailServer.url}?socketTimeout=2000` })).toEqual({
    outcome: 'unknown',
    reason: expect.stringContaining('did not answer in time'),
  });
});

test.each([
  [{ PUBLIC_URL: 'http://content.agency.example' }, 'content.agency.example'],
  [{ PUBLIC_URL: 'http://127.0.0.1:3000' }, 'agency.example'],
  [{ MAIL_FROM: 'Shop <info@bücher.example>' }, 'xn--bcher-kva.example'],
  [{ SMTP_URL: `${mailServer.url}?name=out.agency.example` }, 'out.agency.example'],
])('the greeting is a full domain name: %#', async (settings, name) => {
  const to = newAddress();
  await deliver({ to }, settings);
  expect((await nextMail(to)).greeting).toBe(name);
});

test('no header is folded straight after its colon', async () => {
  const [to, link] = [newAddress(), `<https://content.agency.example/unsubscribe/${'x'.repeat(150)}>`];
  await deliver({ to, headers: { 'List-Unsubscribe': link } });
  const lines = (await nextMail(to)).headerLines.map(({ line }) => line);
  expect(lines).toContain(`List-Unsubscribe: ${link}`);
  expect(lines.join('\n')).not.toMatch(/^[\w-]+:\s*$/m);
});

test.each([
  ['RCPT 550 5.1.1 <al@example.com>: Recipient address rejected: User unknown in relay recipient table', 'bounced'],
  ['RCPT 550 No such user: spam-sender@example.com', 'bounced'],
  ['RCPT 550 5.2.1 This account is disabled', 'bounced'],
  ['RCPT 556 5.1.10 Recipient address has null MX', 'bounced'],
  ['RCPT 550 mailbox unavailable. Failure sending mail. Try again later', 'later'],
  ['RCPT 552 Mailbox full', 'later'],
  ['RCPT 450 4.1.1 User unknown', 'later'],
  ['RCPT 550 Requested action not taken: mailbox unavailable', 'rejected'],
  ['RCPT 550 Administrative prohibition', 'rejected'],
  ['RCPT 554 5.7.1 Access denied', 'rejected'],
  ['DATA 554 5.7.1 Message looks like spam', 'rejected'],
  ['RCPT 550 relay not permitted', 'unavailable'],
  ['RCPT 550 5.1.0 <news@example.com>: Sender address rejected: User unknown', 'unavailable'],
  ['RCPT 550 Hourly sending limit reached', 'unavailable'],
  ['DATA 550 5.4.5 Daily sending limit exceeded', 'unavailable'],
])('“%s” is %s', async (reply, outcome) => {
  const to = newAddress();
  mailServer.faults[to] = [reply];
  expect(await deliver({ to })).toEqual({ outcome, reason: reply.slice(5) });
});

test('through Postmark, mail to a list takes a broadcast stream, and single mails do not', async () => {
  expect(broadcastRoute({ host: 'smtp.postmarkapp.com', port: 587 }, {})).toEqual({
    options: { host: 'smtp-broadcasts.postmarkapp.com', port: 587 },
    headers: { 'X-PM-Message-Stream': 'broadcast' },
  });
  async function streamOf(headers, settings?) {
    const to = newAddress();
    await deliver({ to, headers }, settings);
    return (await nextMail(to)).headers.get('x-pm-message-stream');
  }
  const [toList, named] = [{ 'List-Unsubscribe': '<https://a.example>' }, { POSTMARK_BROADCAST_STREAM: 'news' }];
  expect([await streamOf(toList, named), await streamOf({}, named), await streamOf(toList)]).toEqual([
    'news',
    undefined,
    undefined,
  ]);
});
