import { setTimeout as sleep } from 'node:timers/promises';
import { and, eq, getTableColumns, gt, isNotNull, lte, notExists, notInArray, sql } from 'drizzle-orm';
import { msg } from '../../../api/messages.ts';
import { SECOND } from '../../platform/clock.ts';
import { outlastOutage } from '../../platform/database/outage.ts';
import { defineJob, worker } from '../../platform/jobs/jobs.ts';
import { withoutAddress } from '../../platform/mail/refusals.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Contact, contacts } from '../audience/index.ts';
import { ownAddressOf } from '../senders/index.ts';
import { hasWorked, recordFailure, recordRecovery } from './failures.ts';
import { referenceTo } from './late-news.ts';
import { copyTo } from './letters/copies.ts';
import { settle } from './settle.ts';
import { type NewsletterRow, newsletters, type Receipt, receipts } from './tables.ts';
import { type Contender, whoseTurn } from './turns.ts';

/** How long one job sends before it marks the finished newsletters as sent. */
const SLICE = 10 * SECOND;
/** How soon a newsletter that starts meanwhile joins in. */
const LOOK_EVERY = SECOND / 2;
/** Also the most mails that one crash can leave uncertain. */
const AT_ONCE = 4;

/** One sender for the whole install, which is what makes NEWSLETTER_RATE hold across nodes. */
export const sendNewslettersJob = defineJob('newsletter.send', {
  cron: '* * * * *',
  single: true,
  // So that another node takes over from a dead one without waiting for the next minute.
  retryLimit: 2,
  retryDelay: 1,
  retryBackoff: false,
});

interface Sending extends Contender {
  newsletter: NewsletterRow;
  /** Read anew by each job, so that the owner can withdraw it in the middle of a send. */
  fromAddress?: string;
}

export async function sendNewsletters(platform: Platform): Promise<void> {
  const interval = SECOND / platform.config.settings.NEWSLETTER_RATE;
  const endsAt = performance.now() + SLICE;
  const sendings: Sending[] = [];
  const copies = new Set<Promise<unknown>>();
  const errors: unknown[] = [];
  let [nextStart, nextLook] = [0, 0];
  const hasTime = (): boolean => Math.max(nextStart, performance.now()) < endsAt && !platform.jobs.stopping.aborted;

  async function takeTurn(next: Sending): Promise<void> {
    const start = Math.max(nextStart, performance.now());
    nextStart = start + interval;
    next.lastTurn = nextStart;
    next.inFlight++;
    try {
      await sleep(start - performance.now());
      if (!(await sendNext(platform, next))) next.isDone = true;
    } finally {
      next.inFlight--;
    }
  }

  try {
    while (hasTime() && errors.length === 0) {
      if (performance.now() >= nextLook) {
        sendings.push(...(await newcomers(platform, sendings)));
        nextLook = performance.now() + LOOK_EVERY;
      }
      const next = copies.size < AT_ONCE ? whoseTurn(sendings) : undefined;
      if (next) {
        const copy: Promise<unknown> = takeTurn(next)
          .catch((error: unknown) => errors.push(error))
          .finally(() => copies.delete(copy));
        copies.add(copy);
      } else if (copies.size === 0) break;
      else await Promise.race([...copies, sleep(LOOK_EVERY, undefined, { ref: false })]);
    }
  } finally {
    await Promise.all(copies);
  }
  if (errors.length > 0) throw errors[0];
  await settle(platform);
  // Wait out the rate limit here, since the next job, on any node, does not know this one's timing.
  if (sendings.length > 0) await sleep(Math.max(0, nextStart - performance.now()));
  if (sendings.some(({ isDone }) => !isDone)) await platform.jobs.enqueue(sendNewslettersJob, {});
}

/** The newsletters that are being sent, apart from those that this job has already taken up. */
async function newcomers(platform: Platform, known: Sending[]): Promise<Sending[]> {
  const ids = known.map(({ newsletter }) => newsletter.id);
  const found = await platform.db
    .select()
    .from(newsletters)
    .where(and(eq(newsletters.status, 'sending'), notInArray(newsletters.id, ids)))
    // More companies may be sending than one job has turns, and none must always come last.
    .orderBy(sql`random()`);
  const sendings: Sending[] = [];
  for (const newsletter of found) {
    const { id, companyId, pausedUntil, run } = newsletter;
    const isSmooth = !pausedUntil && run.length === 0 && (await hasWorked(platform, id));
    const fromAddress = await ownAddressOf(platform, companyId);
    sendings.push({
      newsletter,
      fromAddress,
      companyId,
      room: isSmooth ? AT_ONCE : 1,
      inFlight: 0,
      lastTurn: 0,
      isDone: false,
    });
  }
  return sendings;
}

/** Claims one recipient, sends, and records the receipt. False when nobody is ready. */
async function sendNext(platform: Platform, sending: Sending): Promise<boolean> {
  const { id, mail } = sending.newsletter;
  const { db, clock, mailer } = platform;
  const claimed = mail && (await claim(platform, id));
  if (!claimed) return false;
  const { person, ...receipt } = claimed;
  // The provider's notice of a bounce can come before its mail server's reply.
  const isOpen = and(eq(receipts.id, receipt.id), notInArray(receipts.state, ['bounced', 'complained']));
  const close = (state: Receipt['state'], problem: string | null): Promise<unknown> =>
    outlastOutage(() => db.update(receipts).set({ state, problem, at: clock.now() }).where(isOpen));

  // They may have unsubscribed since the recipients were stored.
  if (person.subscription !== 'subscribed') {
    await close('skipped', msg('No longer subscribed.'));
    return true;
  }
  const copy = copyTo(platform, mail, person);
  const delivery = await mailer.deliver({ ...copy, fromAddress: sending.fromAddress, reference: referenceTo(receipt) });

  if (delivery.outcome === 'sent') {
    await close('sent', null);
    if (sending.room === 1) await outlastOutage(() => recordRecovery(platform, id));
    sending.room = AT_ONCE;
  } else {
    sending.room = 1;
    const failure = { ...delivery, reason: withoutAddress(delivery.reason, person.email) };
    await outlastOutage(() => recordFailure(platform, receipt, failure));
    sending.room = 1;
  }
  return true;
}

type Claimed = Receipt & { person: Pick<Contact, 'id' | 'email' | 'name' | 'subscription'> };

async function claim({ db, clock }: Platform, id: string): Promise<Claimed | undefined> {
  const now = clock.now();
  const pause = db
    .select({ id: newsletters.id })
    .from(newsletters)
    .where(and(eq(newsletters.id, id), gt(newsletters.pausedUntil, now)));
  const isReady = and(eq(receipts.state, 'waiting'), lte(receipts.at, now), isNotNull(receipts.contactId));
  const next = db
    .select({ id: receipts.id })
    .from(receipts)
    .where(and(eq(receipts.newsletterId, id), isReady, notExists(pause)))
    .orderBy(receipts.at)
    .limit(1)
    .for('update', { skipLocked: true });
  const [claimed] = await db
    .update(receipts)
    .set({ state: 'sending', attempts: sql`${receipts.attempts} + 1`, at: now })
    .from(contacts)
    .where(and(eq(receipts.id, next), eq(contacts.id, receipts.contactId)))
    .returning({
      ...getTableColumns(receipts),
      person: { id: contacts.id, email: contacts.email, name: contacts.name, subscription: contacts.subscription },
    });
  return claimed;
}

export const newsletterSender = worker(sendNewslettersJob, sendNewsletters);
