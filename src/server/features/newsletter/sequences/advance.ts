// A sequence's letter is a newsletter that gains recipients as they come due. One receipt for each person and letter is
// what keeps it from repeating, and the newsletters' sender does the rest.

import { and, eq, exists, inArray, isNotNull, notExists, or, sql } from 'drizzle-orm';
import { msg } from '../../../../api/messages.ts';
import type { Install } from '../../../platform/backup/installation.ts';
import { defineJob, worker } from '../../../platform/jobs/jobs.ts';
import type { Platform } from '../../../platform/platform.ts';
import { companies } from '../../companies/index.ts';
import { announce } from '../announce.ts';
import { readyToMail } from '../clicks/links.ts';
import { obstacleInLetter, updateNewsletter } from '../drafts.ts';
import { sendNewslettersJob } from '../sender.ts';
import { enrolments, type NewsletterRow, newsletters, receipts, sequences } from '../tables.ts';
import { type Context, dueFor, enrolNewcomers, isUnbroken } from './timing.ts';

export const advanceSequencesJob = defineJob('sequences.advance', { cron: '* * * * *', retryLimit: 0 });

export function lettersOf({ db }: Platform, sequenceId: string): Promise<NewsletterRow[]> {
  return db
    .select()
    .from(newsletters)
    .where(and(eq(newsletters.sequenceId, sequenceId), isNotNull(newsletters.delayDays)))
    .orderBy(newsletters.delayDays);
}

const isWaiting = eq(receipts.state, 'waiting');

/** For a pause. Without their receipts, people come due again when it ends. */
export async function recallCopies({ db }: Platform, sequenceId: string): Promise<void> {
  const letters = db.select({ id: newsletters.id }).from(newsletters).where(eq(newsletters.sequenceId, sequenceId));
  await db.delete(receipts).where(and(inArray(receipts.newsletterId, letters), isWaiting));
}

export async function advanceSequences(platform: Platform): Promise<void> {
  const { db, log } = platform;
  const underWay = and(eq(newsletters.sequenceId, sequences.id), eq(newsletters.status, 'sending'));
  const found = await db
    .select({ id: sequences.id, company: companies })
    .from(sequences)
    .innerJoin(companies, eq(companies.id, sequences.companyId))
    .where(or(sequences.isOn, exists(db.select().from(newsletters).where(underWay))));
  for (const { id, company } of found) {
    await platform
      .transaction(async () => {
        const [sequence] = await db.select().from(sequences).where(eq(sequences.id, id)).for('no key update');
        // A copy that was in flight at the pause may have come back to wait.
        if (!sequence?.isOn) return recallCopies(platform, id);
        await enrolNewcomers(platform, { company, sequence });
        for (const letter of await lettersOf(platform, id))
          await advanceLetter(platform, { company, sequence }, letter);
      })
      .catch((error: unknown) => log.error(error, 'A sequence could not be advanced'));
  }
}

async function advanceLetter(platform: Platform, context: Context, letter: NewsletterRow): Promise<void> {
  const { db, clock, jobs } = platform;
  const waiting = and(eq(receipts.newsletterId, letter.id), isWaiting);
  const isTheirs = and(eq(enrolments.sequenceId, context.sequence.id), eq(enrolments.contactId, receipts.contactId));
  const goesOn = db
    .select()
    .from(enrolments)
    .where(and(isTheirs, isUnbroken(platform)));
  await db
    .update(receipts)
    .set({ state: 'skipped', problem: msg('No longer subscribed.'), at: clock.now() })
    .where(and(waiting, notExists(goesOn)));

  await addRecipients(platform, context, letter);
  // Every time, since the sender may have closed the letter just as it gained recipients.
  const open = and(eq(receipts.newsletterId, letter.id), inArray(receipts.state, ['waiting', 'sending']));
  if ((await db.$count(receipts, open)) === 0) return;
  await updateNewsletter(platform, letter, { status: 'sending' });
  await jobs.enqueue(sendNewslettersJob, {});
}

async function addRecipients(platform: Platform, context: Context, letter: NewsletterRow): Promise<void> {
  const { db, clock, mailer } = platform;
  const { company } = context;
  const due = dueFor(platform, context, letter);
  if ((await db.$count(enrolments, due)) === 0) return;

  const obstacle = await obstacleInLetter(platform, { company, newsletter: letter });
  if (obstacle) {
    if (letter.problem === obstacle.message) return;
    await updateNewsletter(platform, letter, { problem: obstacle.message });
    await announce(platform, letter, { kind: 'unsent', reason: obstacle.message, tone: 'danger' });
    return;
  }
  // Composed anew, so that it has today's items, logo and postal address.
  const mail = await readyToMail(platform, company, letter);
  await updateNewsletter(platform, letter, { mail, problem: null, outboxOnly: mailer.kind === 'outbox' });
  const recipients = db
    .select({
      id: sql<string>`gen_random_uuid()`.as('id'),
      newsletterId: sql<string>`${letter.id}`.as('newsletter_id'),
      contactId: enrolments.contactId,
      state: sql<'waiting'>`'waiting'`.as('state'),
      attempts: sql<number>`0`.as('attempts'),
      problem: sql<null>`null`.as('problem'),
      at: sql<Date>`${clock.now().toISOString()}::timestamptz`.as('at'),
    })
    .from(enrolments)
    .where(due);
  await db.insert(receipts).select(recipients).onConflictDoNothing();
}

export async function holdSequences({ db, clock }: Install, problem: string): Promise<void> {
  await db.update(sequences).set({ heldAt: clock.now() }).where(isNotNull(sequences.startedAt));
  await db.update(sequences).set({ isOn: false, problem }).where(eq(sequences.isOn, true));
}

export const sequenceAdvancer = worker(advanceSequencesJob, advanceSequences);
