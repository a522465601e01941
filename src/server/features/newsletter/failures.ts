// A recipient's first rejection counts against them only once it is clear that the mail server is not at fault.

import { and, eq, gt, inArray, lte, or, type SQL } from 'drizzle-orm';
import { fromNow, MINUTE } from '../../platform/clock.ts';
import { backoff } from '../../platform/jobs/retries.ts';
import type { Failure } from '../../platform/mail/mailer.ts';
import type { Platform } from '../../platform/platform.ts';
import { contacts, setSubscription } from '../audience/index.ts';
import { announce } from './announce.ts';
import { blamesServer, LONGEST_PAUSE, pauseLength, type Run } from './pause-rules.ts';
import { type NewsletterRow, NO_TROUBLE, newsletters, type Receipt, receipts } from './tables.ts';

const MAX_ATTEMPTS = 10;

const inState = (id: string, state: Receipt['state']): SQL | undefined =>
  and(eq(receipts.newsletterId, id), eq(receipts.state, state));

async function hasReceipt({ db }: Platform, wanted: SQL | undefined): Promise<boolean> {
  return (await db.select({ id: receipts.id }).from(receipts).where(wanted).limit(1)).length > 0;
}

export const hasWorked = (platform: Platform, id: string): Promise<boolean> =>
  hasReceipt(platform, inState(id, 'sent'));

function underLock(platform: Platform, id: string, work: (newsletter: NewsletterRow) => Promise<void>): Promise<void> {
  return platform.transaction(async () => {
    const [newsletter] = await platform.db
      .select()
      .from(newsletters)
      .where(eq(newsletters.id, id))
      .for('no key update');
    if (newsletter) await work(newsletter);
  });
}

async function change({ db }: Platform, { id }: NewsletterRow, changes: Partial<NewsletterRow>): Promise<void> {
  await db.update(newsletters).set(changes).where(eq(newsletters.id, id));
}

export function recordFailure(platform: Platform, receipt: Receipt, { outcome, reason }: Failure): Promise<void> {
  const { db, clock } = platform;
  const { id, attempts } = receipt;
  // Update only a receipt that is still `sending`. One marked unknown meanwhile may belong to a finished newsletter.
  const update = (changes: Partial<Receipt>): Promise<unknown> =>
    db
      .update(receipts)
      .set({ ...changes, problem: reason })
      .where(and(eq(receipts.id, id), eq(receipts.state, 'sending')));

  return underLock(platform, receipt.newsletterId, async (newsletter) => {
    const { status, run, pausedUntil } = newsletter;
    // A failed copy that is sent again and refused in the same words says nothing new about the server.
    const failsAgain = outcome === 'rejected' && attempts === 1 && receipt.problem === reason;
    const isInDoubt =
      !failsAgain && (attempts === 1 || pausedUntil !== null || run.some(({ receiptId }) => receiptId === id));
    if (outcome === 'unknown') {
      await update({ state: 'unknown', at: clock.now() });
    } else if (outcome === 'unavailable' || (isInDoubt && status === 'sending')) {
      // A mail server outage does not count as an attempt for the recipient.
      const counted = outcome === 'unavailable' ? attempts - 1 : 1;
      await update({ state: 'waiting', attempts: counted, at: fromNow(clock, MINUTE) });
    } else {
      if (outcome === 'bounced') await markBounced(platform, receipt);
      const isRetried = outcome === 'later' && attempts < MAX_ATTEMPTS;
      const state = isRetried ? 'waiting' : outcome === 'bounced' ? 'bounced' : 'failed';
      await update({ state, at: fromNow(clock, isRetried ? backoff(attempts) : 0) });
      return;
    }

    // Failures of copies already in flight when the pause began do not extend it.
    if (status !== 'sending' || (pausedUntil && pausedUntil > clock.now())) return;
    const longer = [...run, { receiptId: id, outcome, reason }];
    if (!(await pauseIfBlamed(platform, newsletter, longer, false)))
      await change(platform, newsletter, { run: longer });
  });
}

/** Called when the server accepts a copy. The rejections just before it become final, unless they caused a pause. */
export function recordRecovery(platform: Platform, id: string): Promise<void> {
  return underLock(platform, id, async (newsletter) => {
    await change(platform, newsletter, NO_TROUBLE);
    if (!newsletter.pausedUntil) return recordAsRefused(platform, newsletter.run);
    await readyEveryone(platform, id);
    await announce(platform, newsletter, { kind: 'resumed', once: `resumed ${today(platform)}` });
  });
}

/** With no recipient left to try, decides whether the latest failures pause the newsletter or become final. */
export function resolveFailureRun(platform: Platform, id: string): Promise<void> {
  return underLock(platform, id, async (newsletter) => {
    const isReady = and(inState(id, 'waiting'), lte(receipts.at, platform.clock.now()));
    const { run } = newsletter;
    if (run.length === 0 || (await hasReceipt(platform, or(isReady, inState(id, 'sending'))))) return;
    if (await pauseIfBlamed(platform, newsletter, run, true)) return;
    await recordAsRefused(platform, run);
    await change(platform, newsletter, { run: run.filter(({ outcome }) => outcome === 'unavailable') });
  });
}

export async function readyEveryone({ db, clock }: Platform, id: string): Promise<void> {
  await db
    .update(receipts)
    .set({ at: clock.now(), problem: null })
    .where(and(inState(id, 'waiting'), gt(receipts.at, clock.now())));
}

async function pauseIfBlamed(
  platform: Platform,
  newsletter: NewsletterRow,
  run: Run,
  isAtEnd: boolean,
): Promise<boolean> {
  const { id, pausedUntil, pauses } = newsletter;
  const last = run.at(-1);
  const circumstances = { isProbing: pausedUntil !== null, hasWorked: await hasWorked(platform, id), isAtEnd };
  if (!last || !blamesServer(run, circumstances) || !(await hasReceipt(platform, inState(id, 'waiting')))) return false;

  const pausedSince = newsletter.pausedSince ?? platform.clock.now();
  if (pausedSince <= fromNow(platform.clock, -LONGEST_PAUSE)) {
    await giveUp(platform, newsletter, last.reason);
    return true;
  }
  await change(platform, newsletter, {
    run: [],
    pausedSince,
    pauses: pauses + 1,
    pauseReason: last.reason,
    pausedUntil: fromNow(platform.clock, pauseLength(last.outcome, pauses)),
  });
  await announce(platform, newsletter, {
    kind: 'paused',
    reason: last.reason,
    tone: 'danger',
    once: `paused ${today(platform)}`,
  });
  return true;
}

/** Marks the remaining copies as failed. Their recipients stay subscribed. */
async function giveUp(platform: Platform, newsletter: NewsletterRow, problem: string): Promise<void> {
  const failed = { state: 'failed', problem, at: platform.clock.now() } as const;
  await platform.db.update(receipts).set(failed).where(inState(newsletter.id, 'waiting'));
  await change(platform, newsletter, NO_TROUBLE);
}

/** Limits notifications to one a day, since a throttling server can cause a pause every minute. */
const today = ({ clock }: Platform): string => clock.now().toISOString().slice(0, 10);

async function recordAsRefused(platform: Platform, run: Run): Promise<void> {
  const { db, clock } = platform;
  for (const [refusal, state] of [
    ['bounced', 'bounced'],
    ['rejected', 'failed'],
  ] as const) {
    const ids = run.filter(({ outcome }) => outcome === refusal).map(({ receiptId }) => receiptId);
    if (ids.length === 0) continue;
    const refused = and(inArray(receipts.id, ids), eq(receipts.state, 'waiting'));
    // Lock contacts before receipts, in the same order as erasure, to avoid a deadlock.
    if (state === 'bounced') {
      for (const receipt of await db.select().from(receipts).where(refused)) await markBounced(platform, receipt);
    }
    await db.update(receipts).set({ state, at: clock.now() }).where(refused);
  }
}

async function markBounced(platform: Platform, { contactId }: Receipt): Promise<void> {
  if (!contactId) return;
  const [contact] = await platform.db.select().from(contacts).where(eq(contacts.id, contactId)).for('no key update');
  // Staff can undo a bounce, so it must not overwrite an opt-out made during the send.
  if (contact?.subscription === 'subscribed') await setSubscription(platform, contact, 'bounced');
}
