import { and, eq, inArray, sql } from 'drizzle-orm';
import type { ReceiptState } from '../../../api/contract/newsletter.ts';
import { msg } from '../../../api/messages.ts';
import type { Staff } from '../../http/caller.ts';
import { conflict, invalidField, notFound } from '../../http/errors.ts';
import { only } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { contacts } from '../audience/index.ts';
import { type Company, companies, visibleTo } from '../companies/index.ts';
import { readyToMail } from './clicks/links.ts';
import { liveItems } from './compose.ts';
import { readyEveryone } from './failures.ts';
import { faultOf, refusalOf } from './letters/faults.ts';
import { audienceOf } from './segments.ts';
import { sendNewslettersJob } from './sender.ts';
import { newsletterOf } from './settings.ts';
import { type NewsletterRow, NO_TROUBLE, newsletters, receipts, sequences } from './tables.ts';

export interface Found {
  newsletter: NewsletterRow;
  company: Company;
}

/** The tenancy check for one newsletter. In a transaction, it locks the row. */
export async function newsletterFor({ db }: Platform, staff: Staff, id: string): Promise<Found> {
  const [found] = await db
    .select({ newsletter: newsletters, company: companies })
    .from(newsletters)
    .innerJoin(companies, eq(companies.id, newsletters.companyId))
    .where(and(eq(newsletters.id, id), visibleTo(staff)))
    .for('no key update', { of: newsletters });
  if (!found) throw notFound('Newsletter');
  return found;
}

export async function updateNewsletter(
  { db }: Platform,
  { id }: NewsletterRow,
  changes: Partial<NewsletterRow>,
): Promise<NewsletterRow> {
  return only(await db.update(newsletters).set(changes).where(eq(newsletters.id, id)).returning());
}

const inSequence = (): Error =>
  conflict('in_sequence', msg('This letter belongs to a sequence. Change or pause it there.'));

export function mustBeDraft({ status, sequenceId }: NewsletterRow): void {
  if (sequenceId) throw inSequence();
  if (status === 'scheduled') throw conflict('not_a_draft', msg('This newsletter is scheduled. Cancel that first.'));
  if (status !== 'draft') throw conflict('not_a_draft', msg('This newsletter has already gone out.'));
}

/** Why the newsletter cannot be sent as things stand, if there is a reason. */
export async function obstacleTo(platform: Platform, found: Found): Promise<Error | undefined> {
  const { newsletter, company } = found;
  return (await obstacleInLetter(platform, found)) ?? (await audienceOf(platform, company, newsletter.segment)).refusal;
}

/** The same, whomever it is for. */
export async function obstacleInLetter(platform: Platform, { newsletter, company }: Found): Promise<Error | undefined> {
  const fault = await faultOf(platform, company, newsletter);
  if (fault) return refusalOf(fault);
  if (!(await newsletterOf(platform, company)).sender.postal_address) {
    return conflict(
      'no_postal_address',
      msg('A newsletter must show the company’s postal address. Add it in the newsletter’s settings.'),
    );
  }
  return undefined;
}

export async function sendDraft(platform: Platform, found: Found, sendAt?: Date): Promise<NewsletterRow> {
  const obstacle = await obstacleTo(platform, found);
  if (obstacle) throw obstacle;
  if (!sendAt) return startSending(platform, found);
  if (sendAt <= platform.clock.now() || sendAt.getUTCFullYear() > 2099) {
    throw invalidField('send_at', msg('Choose a time that is still to come, before 2100.'));
  }
  return updateNewsletter(platform, found.newsletter, { status: 'scheduled', sendAt, problem: null });
}

/** Freezes the mail and stores every recipient, in the caller's transaction, before anything is sent. */
export async function startSending(platform: Platform, { newsletter, company }: Found): Promise<NewsletterRow> {
  const { db, clock, jobs, mailer } = platform;
  const now = clock.now();
  const audience = await audienceOf(platform, company, newsletter.segment);
  const recipients = db
    .select({
      id: sql<string>`gen_random_uuid()`.as('id'),
      newsletterId: sql<string>`${newsletter.id}`.as('newsletter_id'),
      contactId: contacts.id,
      state: sql<'waiting'>`'waiting'`.as('state'),
      attempts: sql<number>`0`.as('attempts'),
      problem: sql<null>`null`.as('problem'),
      at: sql<Date>`${now.toISOString()}::timestamptz`.as('at'),
    })
    .from(contacts)
    .where(audience.recipients);
  await db.insert(receipts).select(recipients);
  await jobs.enqueue(sendNewslettersJob, {});
  const mail = await readyToMail(platform, company, newsletter);
  return updateNewsletter(platform, newsletter, {
    status: 'sending',
    sendAt: now,
    problem: null,
    itemIds: (await liveItems(platform, company, newsletter.itemIds)).map(({ id }) => id),
    mail,
    segmentNames: audience.names,
    outboxOnly: mailer.kind === 'outbox',
  });
}

/**
 * `seen` is the status that the caller saw, since cancelling a scheduled newsletter differs from stopping one midway.
 */
export async function cancelSending(
  platform: Platform,
  newsletter: NewsletterRow,
  seen?: NewsletterRow['status'],
): Promise<NewsletterRow> {
  if (newsletter.sequenceId) throw inSequence();
  if (seen === 'scheduled' && newsletter.mail)
    throw conflict('already_started', msg('This newsletter has started to go out.'));
  if (newsletter.status === 'scheduled')
    return updateNewsletter(platform, newsletter, { status: 'draft', sendAt: null });
  if (newsletter.status !== 'sending') return newsletter;
  await skipWaiting(platform, newsletter);
  return updateNewsletter(platform, newsletter, { status: 'stopped', ...NO_TROUBLE });
}

export async function skipWaiting({ db, clock }: Platform, { id }: NewsletterRow): Promise<void> {
  await db
    .update(receipts)
    .set({ state: 'skipped', problem: msg('Sending was stopped.'), at: clock.now() })
    .where(and(eq(receipts.newsletterId, id), eq(receipts.state, 'waiting')));
}

/** Ends a pause or a wait for the mail server now, as after its settings were mended. */
export async function resumeSending(platform: Platform, newsletter: NewsletterRow): Promise<NewsletterRow> {
  if (newsletter.status !== 'sending') return newsletter;
  await readyEveryone(platform, newsletter.id);
  await platform.jobs.enqueue(sendNewslettersJob, {});
  return updateNewsletter(platform, newsletter, { pausedUntil: newsletter.pausedUntil && platform.clock.now() });
}

/**
 * Queues the copies in that state again. `count` is the number that the caller saw, which makes a repeated call
 * harmless.
 */
export async function resendCopies(
  platform: Platform,
  newsletter: NewsletterRow,
  { state, count }: { state: ReceiptState; count?: number },
): Promise<NewsletterRow> {
  const { db, clock, mailer } = platform;
  const inState = and(eq(receipts.newsletterId, newsletter.id), eq(receipts.state, state));
  if (count !== undefined && count !== (await db.$count(receipts, inState))) {
    throw conflict('stale_count', msg('These copies have changed since you looked. Check them again.'));
  }
  if (newsletter.mail && newsletter.outboxOnly !== (mailer.kind === 'outbox')) {
    throw conflict('other_mailer', msg('A mail server has been set or removed since. Send a new newsletter instead.'));
  }
  const { sequenceId, delayDays } = newsletter;
  if (
    sequenceId &&
    (delayDays === null || !(await db.$count(sequences, and(eq(sequences.id, sequenceId), sequences.isOn))))
  ) {
    throw conflict('sequence_off', msg('Copies are sent again only while their sequence is on.'));
  }
  const subscribed = db
    .select({ id: contacts.id })
    .from(contacts)
    .where(and(eq(contacts.companyId, newsletter.companyId), eq(contacts.subscription, 'subscribed')));
  const { rowCount } = await db
    .update(receipts)
    .set({ state: 'waiting', attempts: 0, at: clock.now() })
    .where(and(inState, inArray(receipts.contactId, subscribed)));
  if (!rowCount) throw conflict('nothing_to_resend', msg('No such copy is for someone who is still subscribed.'));
  return resumeSending(platform, await updateNewsletter(platform, newsletter, { status: 'sending', problem: null }));
}
