import { setTimeout as sleep } from 'node:timers/promises';
import { and, eq, inArray, lt, lte, notExists, type SQL, sql } from 'drizzle-orm';
import type { ReceiptState } from '../../../api/contract/newsletter.ts';
import { fromNow, MINUTE, SECOND } from '../../platform/clock.ts';
import { outlastOutage } from '../../platform/database/outage.ts';
import { defineJob, worker } from '../../platform/jobs.ts';
import type { Delivery } from '../../platform/mail/mailer.ts';
import type { Platform } from '../../platform/platform.ts';
import { setSubscription } from '../audience/subscriptions.ts';
import { contacts } from '../audience/tables.ts';
import { copyFor } from './compose.ts';
import { type NewsletterRow, newsletters, receipts } from './tables.ts';
import { unsubscribeUrl } from './unsubscribe.ts';

/** Short, so that a newsletter that has just started soon gets its share. */
const SLICE = 10 * SECOND;
/** Also the most mails that one crash can leave uncertain. */
const AT_ONCE = 4;
const MAX_ATTEMPTS = 10;
/** After so many in a row the mail server is taken to be down, and the rest wait for the next minute. */
const MAX_DEFERRALS = 5;
/** The one sender looks only between its own sends, so what it finds in flight was left by one that died. */
const IN_FLIGHT_FOR = 15 * SECOND;

/** One sender for the whole install, which is what makes NEWSLETTER_RATE hold across nodes. */
export const sendNewslettersJob = defineJob('newsletter.send', {
  cron: '* * * * *',
  single: true,
  // So that another node takes over from a dead one without waiting for the next minute.
  retryLimit: 2,
  retryDelay: 1,
  retryBackoff: false,
});

export async function sendNewsletters(platform: Platform): Promise<void> {
  const sending = await platform.db.select().from(newsletters).where(eq(newsletters.status, 'sending'));
  const interval = SECOND / platform.config.settings.NEWSLETTER_RATE;
  const endsAt = performance.now() + SLICE;
  const unfinished = new Set(sending);
  let [nextStart, turn, deferrals] = [0, 0, 0];

  async function sendInTurns(): Promise<void> {
    while (unfinished.size > 0 && deferrals < MAX_DEFERRALS && !platform.jobs.stopping.aborted) {
      const start = Math.max(nextStart, performance.now());
      if (start >= endsAt) return;
      nextStart = start + interval;
      await sleep(start - performance.now());
      const newsletter = [...unfinished][turn++ % unfinished.size];
      if (!newsletter) return;
      const state = await sendNext(platform, newsletter);
      if (!state) unfinished.delete(newsletter);
      else deferrals = state === 'waiting' ? deferrals + 1 : 0;
    }
  }

  const lanes = await Promise.allSettled(Array.from({ length: AT_ONCE }, sendInTurns));
  for (const lane of lanes) if (lane.status === 'rejected') throw lane.reason;
  await settle(platform);
  // The next run, on whichever node, knows nothing of this one's pace.
  if (sending.length > 0) await sleep(Math.max(0, nextStart - performance.now()));
  if (unfinished.size > 0 && deferrals < MAX_DEFERRALS) await platform.jobs.enqueue(sendNewslettersJob, {});
}

/** Claims one recipient, sends, and records the receipt. Undefined when nobody is ready. */
async function sendNext(platform: Platform, { id, mail }: NewsletterRow): Promise<ReceiptState | undefined> {
  const { db, clock, mailer } = platform;
  const ofNewsletter = eq(receipts.newsletterId, id);
  const next = db
    .select({ id: receipts.contactId })
    .from(receipts)
    .where(and(ofNewsletter, eq(receipts.state, 'waiting'), lte(receipts.at, clock.now())))
    .orderBy(receipts.at)
    .limit(1)
    .for('update', { skipLocked: true });
  const [claimed] = await db
    .update(receipts)
    .set({ state: 'sending', attempts: sql`${receipts.attempts} + 1`, at: clock.now() })
    .from(contacts)
    .where(and(ofNewsletter, eq(receipts.contactId, next), eq(contacts.id, receipts.contactId)))
    .returning({
      attempts: receipts.attempts,
      contactId: contacts.id,
      email: contacts.email,
      subscription: contacts.subscription,
    });
  if (!claimed || !mail) return undefined;
  const { attempts, contactId, email, subscription } = claimed;

  // They may have left since the recipients were stored.
  const delivery =
    subscription === 'subscribed'
      ? await mailer
          .deliver(copyFor(mail, email, unsubscribeUrl(platform, contactId)))
          .catch((error: Error): Delivery => ({ outcome: 'later', reason: error.message }))
      : undefined;

  const state = stateAfter(delivery, attempts);
  const problem = delivery ? ('reason' in delivery ? delivery.reason : null) : 'No longer subscribed.';
  const at = state === 'waiting' ? fromNow(clock, 2 ** (attempts - 1) * MINUTE) : clock.now();
  // A receipt that was given up for unknown in the meantime may be in a closed newsletter, where none can wait.
  const isOpen = state === 'waiting' ? eq(receipts.state, 'sending') : undefined;
  await outlastOutage(async () => {
    if (state === 'bounced') await markBounced(platform, contactId);
    await db
      .update(receipts)
      .set({ state, problem, at })
      .where(and(ofNewsletter, eq(receipts.contactId, contactId), isOpen));
  });
  return state;
}

function markBounced(platform: Platform, contactId: string): Promise<void> {
  return platform.transaction(async () => {
    const [contact] = await platform.db.select().from(contacts).where(eq(contacts.id, contactId)).for('no key update');
    // Staff can undo a bounce, so it must not replace an opt-out made while the mail was leaving.
    if (contact?.subscription === 'subscribed') await setSubscription(platform, contact, 'bounced');
  });
}

function stateAfter(delivery: Delivery | undefined, attempts: number): ReceiptState {
  if (!delivery) return 'skipped';
  if (delivery.outcome === 'later') return attempts < MAX_ATTEMPTS ? 'waiting' : 'failed';
  return delivery.outcome === 'rejected' ? 'failed' : delivery.outcome;
}

/** Flags what a crash caught in flight, and closes the newsletters that have nobody left. */
async function settle({ db, clock }: Platform): Promise<void> {
  const withStatus = (status: NewsletterRow['status'][]): SQL =>
    inArray(
      receipts.newsletterId,
      db.select({ id: newsletters.id }).from(newsletters).where(inArray(newsletters.status, status)),
    );
  await db
    .update(receipts)
    .set({ state: 'unknown', problem: 'Tributary stopped while sending it.' })
    .where(
      and(
        withStatus(['sending', 'stopped']),
        eq(receipts.state, 'sending'),
        lt(receipts.at, fromNow(clock, -IN_FLIGHT_FOR)),
      ),
    );
  await db
    .update(receipts)
    .set({ state: 'skipped' })
    .where(and(withStatus(['stopped']), eq(receipts.state, 'waiting')));

  const open = and(eq(receipts.newsletterId, newsletters.id), inArray(receipts.state, ['waiting', 'sending']));
  await db
    .update(newsletters)
    .set({ status: 'sent' })
    .where(and(eq(newsletters.status, 'sending'), notExists(db.select().from(receipts).where(open))));
}

export const newsletterSender = worker(sendNewslettersJob, sendNewsletters);
