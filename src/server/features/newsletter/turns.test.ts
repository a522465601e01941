import { expect, onTestFinished, test } from 'vitest';
import { mailServer, mailsTo, nextMail } from '../../../../tests/support/services/mail.ts';
import { tenantWithReaders } from '../../../../tests/support/tenants/newsletters.ts';
import { newAddress } from '../../../../tests/support/tenants/visitors.ts';
import { TRIBUTARY, writeLetter } from '../../platform/mail/letter.ts';
import { placesInLongSend, queueMail } from '../../platform/mail/queue-mail.ts';
import { whoseTurn } from './turns.ts';

/** The mail server answers for these addresses only one by one, when `letGo` is called, and for all after `end`. */
function holdBack(addresses: string[]) {
  const held = [];
  mailServer.hooks.onMail = ({ recipient }) => addresses.includes(recipient) && new Promise((go) => held.push(go));
  function end() {
    delete mailServer.hooks.onMail;
    for (const go of held) go();
  }
  onTestFinished(end);
  return { end, letGo: () => held.shift()(), holds: (count) => expect.poll(() => held.length).toBe(count) };
}

test('a company with three sends gets no more turns than a company with one', () => {
  const sends = ['a', 'a', 'a', 'b'].map((companyId) => ({
    companyId,
    room: 4,
    inFlight: 0,
    lastTurn: 0,
    isDone: false,
  }));
  const order = [1, 2, 3, 4, 5, 6].map((lastTurn) => sends.indexOf(Object.assign(whoseTurn(sends), { lastTurn })));
  expect(order).toEqual([0, 3, 1, 3, 2, 3]);
});

test('while one company’s newsletter hangs, another’s goes out, and so does a sign-in link', async () => {
  const [slow, other] = [await tenantWithReaders(5), await tenantWithReaders(2)];
  const { holds, end } = holdBack(slow.readers);
  const newsletter = await slow.draft();
  await slow.send(newsletter);
  await holds(1);

  await other.send(await other.draft());
  for (const email of other.readers) await nextMail(email);
  const [email] = other.readers;
  await other.anonymous.call('POST stream_plugin/magic-link', {
    params: { company_name: other.company_name },
    body: { email },
  });
  await nextMail(email, /sign in/i);
  end();
  await slow.reaches(newsletter, { status: 'sent', receipts: { sent: 5 } });
});

test('in the queue, a single mail goes first, then companies take turns, each in its own order', async () => {
  const { platform } = await tenantWithReaders(0);
  const hello = writeLetter('en', () => ({ from: TRIBUTARY, subject: 'Hello', paragraphs: [] }));
  const everyone = Array.from({ length: 8 }, () => newAddress());
  const [a1, a2, a3, a4, correction, b1, b2, single] = everyone;
  const { holds, letGo } = holdBack(everyone);
  async function longSend(companyId, addresses) {
    const nextPlace = placesInLongSend(platform);
    for (const to of addresses)
      await queueMail(platform, { to, ...hello }, { about: [companyId], place: await nextPlace(companyId) });
  }
  await longSend('a', [a1]);
  await holds(1);
  await longSend('a', [a2, a3, a4]);
  await holds(2);
  await longSend('a', [correction]);
  await longSend('b', [b1, b2]);
  await queueMail(platform, { to: single, ...hello });

  for (const to of [single, b1, a3, b2, a4, correction]) {
    expect(mailsTo(to)).toEqual([]);
    letGo();
    await nextMail(to);
  }
});
