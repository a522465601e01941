import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { clock } from '../../../../tests/support/clock.ts';
import { sharedServer } from '../../../../tests/support/server.ts';
import { mailServer, mailsTo, nextMail } from '../../../../tests/support/services/mail.ts';
import { newAddress } from '../../../../tests/support/tenants/visitors.ts';
import { HOUR } from '../clock.ts';
import { newId } from '../ids.ts';
import { TRIBUTARY, writeLetter } from './letter.ts';
import { attemptMail, queueMail, sweepMail, troubledMail } from './queue-mail.ts';
import { outgoingMail } from './tables.ts';

const { platform } = await sharedServer();
const hello = writeLetter('en', () => ({ from: TRIBUTARY, subject: 'Hello', paragraphs: ['A secret link'] }));

async function queueWith(...faults) {
  const to = newAddress();
  mailServer.faults[to] = faults;
  await queueMail(platform, { to, ...hello });
  const trouble = async () => (await troubledMail(platform)).find(({ mail }) => mail.to === to);
  await expect.poll(trouble).toBeDefined();
  return { to, trouble, ...(await trouble()) };
}

test('an own address gives way to the usual one for an invitation, and at Apple’s relay', async () => {
  const calendar = { method: 'REQUEST', content: 'BEGIN:VCALENDAR' };
  const senders = [];
  for (const mail of [
    { to: newAddress() },
    { to: newAddress(), calendar },
    { to: `${newId()}@privaterelay.appleid.com` },
  ]) {
    await queueMail(platform, { ...hello, ...mail, fromAddress: 'news@client.example' });
    senders.push((await nextMail(mail.to)).from.value[0].address);
  }
  expect(senders).toEqual(['news@client.example', 'hello@agency.example', 'hello@agency.example']);
});

test('what people typed stays text in headers and in HTML', async () => {
  const to = newAddress();
  const from = { name: 'Søren "&" <Sons>\r\nBcc: x@example.com' };
  const letter = writeLetter('en', () => ({
    from,
    subject: 'Price < $9\r\nX-Extra: yes',
    paragraphs: ['<script>alert(1)</script>'],
  }));
  await queueMail(platform, { to, ...letter });

  const mail = await nextMail(to);
  expect(mail.from.value).toEqual([
    { address: 'hello@agency.example', name: expect.stringContaining('Søren "&" <Sons>') },
  ]);
  expect(mail.subject).toMatch(/^Price < \$9\s+X-Extra: yes$/);
  expect([mail.headers.has('bcc'), mail.headers.has('x-extra')]).toEqual([false, false]);
  expect(mail.html).toContain('&lt;script&gt;');
  expect(mail.text).toContain('<script>alert(1)</script>');
});

test('mail from a transaction that rolls back is never sent', async () => {
  const to = newAddress();
  const work = platform.transaction(async () => {
    await queueMail(platform, { to, ...hello, subject: 'Rolled back' });
    throw new Error('Stop');
  });
  await expect(work).rejects.toThrow('Stop');
  await queueMail(platform, { to, ...hello });
  await nextMail(to, /Hello/);
  expect(mailsTo(to)).toHaveLength(1);
});

test.each([451, 'drop'])('after %s the mail waits, encrypted, and then arrives once', async (fault) => {
  const { id, to, state, trouble } = await queueWith(fault);
  expect(state).toBe('waiting');
  const [{ sealed }] = await platform.db.select().from(outgoingMail).where(eq(outgoingMail.id, id));
  expect(Buffer.from(sealed, 'base64').toString()).not.toContain('secret link');

  await Promise.all([attemptMail(platform, { id }), attemptMail(platform, { id })]);
  expect([mailsTo(to).length, await trouble()]).toEqual([1, undefined]);
});

test.each([
  [550, 'failed', 0],
  ['drop after', 'unknown', 1],
])('after %s the mail is marked %s, and not sent again', async (fault, expected, copies) => {
  const { id, to, state } = await queueWith(fault);
  await attemptMail(platform, { id });
  expect([state, mailsTo(to).length]).toEqual([expected, copies]);
});

test('mail that a crash caught in flight is flagged', async () => {
  const { id, trouble } = await queueWith(451);
  await platform.db.update(outgoingMail).set({ state: 'sending' }).where(eq(outgoingMail.id, id));
  clock.advance(HOUR);
  await sweepMail(platform);
  expect(await trouble()).toMatchObject({ state: 'unknown', problem: 'The server stopped while sending it.' });
});

test('a spent daily limit keeps a mail waiting', async () => {
  const { state, problem } = await queueWith('DATA 550 5.4.5 Daily sending limit exceeded');
  expect([state, problem]).toEqual(['waiting', '550 5.4.5 Daily sending limit exceeded']);
});
