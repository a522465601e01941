// For whom a sequence starts, and when each of its letters is due.

import { and, eq, exists, gt, gte, inArray, isNull, lte, notExists, or, type SQL, sql } from 'drizzle-orm';
import { DAY, fromNow, HOUR } from '../../../platform/clock.ts';
import type { Platform } from '../../../platform/platform.ts';
import { contactActivities, contacts, isGoing, signUps } from '../../audience/index.ts';
import type { Company } from '../../companies/index.ts';
import { ITEM_END, items } from '../../content/index.ts';
import { isLiveAt } from '../compose.ts';
import { subscribersOf } from '../segments.ts';
import { enrolments, type NewsletterRow, newsletters, receipts, type SequenceRow } from '../tables.ts';

/** How long ago someone may have acted. As long as a confirmation link lasts, so that they can subscribe afterwards. */
const STARTS_WITHIN = 7 * DAY;
/** A letter that is later than this is left out, so that a pause or an outage ends without a backlog. */
const LATEST = 2 * DAY;
/** Between two letters to one person. Less than a day, so that letters that are late catch up. */
const LEAST_GAP = 20 * HOUR;

export interface Context {
  company: Company;
  sequence: SequenceRow;
}

const timeOf = (date: Date): SQL => sql`${date.toISOString()}::timestamptz`;
const latestOf = (...dates: (Date | null)[]): Date => new Date(Math.max(...dates.map((date) => date?.getTime() ?? 0)));

/** They confirmed their present subscription themselves. */
const hasOptedIn = gte(contacts.optedInAt, contacts.subscriptionChangedAt);
/** Otherwise an import or a restored address would start the sequence. */
const agreedBy = (moment: SQL): SQL | undefined => or(lte(contacts.subscriptionChangedAt, moment), hasOptedIn);

function areNew({ db }: Platform, { company, sequence }: Context): SQL | undefined {
  const earlier = and(eq(enrolments.sequenceId, sequence.id), eq(enrolments.contactId, contacts.id));
  return and(subscribersOf(company), notExists(db.select().from(enrolments).where(earlier)));
}

/** An unproved sign-up may be a stranger's, who must not use up the one time that the sequence starts. */
function areAttending(platform: Platform, context: Context): SQL | undefined {
  const { company, sequence } = context;
  const isTheEvent = sequence.itemId ? eq(items.id, sequence.itemId) : undefined;
  return and(areNew(platform, context), isGoing, isNull(signUps.claimId), isLiveAt(company), isTheEvent);
}

/** Starts the sequence for those who have lately done what it follows. */
export async function enrolNewcomers(platform: Platform, context: Context): Promise<void> {
  const { db, clock } = platform;
  const { company, sequence } = context;
  const since = latestOf(sequence.startedAt, sequence.heldAt, fromNow(clock, -STARTS_WITHIN));
  const now = timeOf(clock.now());
  const rowOf = (eventId: SQL, startedAt: SQL) => ({
    sequenceId: sql<string>`${sequence.id}`.as('sequence_id'),
    contactId: contacts.id,
    eventId: eventId.as('event_id'),
    subscribedAt: sql`${contacts.subscriptionChangedAt}`.as('subscribed_at'),
    startedAt: startedAt.as('started_at'),
  });

  if (sequence.trigger === 'attended') {
    const hasEnded = and(gte(ITEM_END, timeOf(since)), lte(ITEM_END, now));
    const attendees = db
      .select(rowOf(sql`${items.id}`, ITEM_END))
      .from(signUps)
      .innerJoin(items, eq(items.id, signUps.itemId))
      .innerJoin(contacts, eq(contacts.id, signUps.contactId))
      .where(and(areAttending(platform, context), hasEnded, agreedBy(ITEM_END)));
    await db.insert(enrolments).select(attendees).onConflictDoNothing();
    return;
  }

  const download = and(
    eq(contactActivities.companyId, company.id),
    eq(contactActivities.contactId, contacts.id),
    eq(contactActivities.kind, 'downloaded'),
    isNull(contactActivities.claimId),
    gte(contactActivities.at, since),
    sequence.itemId ? eq(contactActivities.itemId, sequence.itemId) : undefined,
    agreedBy(sql`${contactActivities.at}`),
  );
  const hasActed =
    sequence.trigger === 'subscribed'
      ? and(hasOptedIn, gte(contacts.optedInAt, since))
      : exists(db.select().from(contactActivities).where(download));
  const people = db
    .select(rowOf(sql`null`, now))
    .from(contacts)
    .where(and(areNew(platform, context), hasActed));
  await db.insert(enrolments).select(people).onConflictDoNothing();
}

/** How many the sequence is to start for, once their event has ended. */
export async function countExpected(platform: Platform, context: Context): Promise<number> {
  if (context.sequence.trigger !== 'attended') return 0;
  const [found] = await platform.db
    .select({ people: sql`count(distinct ${contacts.id})`.mapWith(Number) })
    .from(signUps)
    .innerJoin(items, eq(items.id, signUps.itemId))
    .innerJoin(contacts, eq(contacts.id, signUps.contactId))
    .where(and(areAttending(platform, context), gt(ITEM_END, timeOf(platform.clock.now()))));
  return found?.people ?? 0;
}

/** A condition on `enrolments`: they have stayed subscribed ever since it started. */
export function isUnbroken({ db }: Platform): SQL {
  const theirs = and(
    eq(contacts.id, enrolments.contactId),
    eq(contacts.subscription, 'subscribed'),
    eq(contacts.subscriptionChangedAt, enrolments.subscribedAt),
  );
  return exists(db.select().from(contacts).where(theirs));
}

/** What a person's days are counted from. An event that is put off afterwards counts from its new end, if they still go. */
function startOf({ db }: Platform, { company, sequence }: Context): SQL {
  if (sequence.trigger !== 'attended') return sql`${enrolments.startedAt}`;
  const seat = and(eq(signUps.itemId, items.id), eq(signUps.contactId, enrolments.contactId), isGoing);
  const isStillOn = and(isLiveAt(company), exists(db.select().from(signUps).where(seat)));
  const newEnd = db
    .select({ end: sql`case when ${isStillOn} then ${ITEM_END} else '-infinity' end` })
    .from(items)
    .where(and(eq(items.id, enrolments.eventId), gt(ITEM_END, enrolments.startedAt)));
  return sql`coalesce(${newEnd}, ${enrolments.startedAt})`;
}

const delayOf = ({ delayDays }: NewsletterRow): number => (delayDays ?? 0) * DAY;

/** A condition on `enrolments`: those who have not had the letter, and still may. */
export function awaiting(platform: Platform, context: Context, letter: NewsletterRow): SQL | undefined {
  const { db, clock } = platform;
  const earliestDue = latestOf(letter.createdAt, context.sequence.heldAt, fromNow(clock, -LATEST));
  const copy = and(eq(receipts.newsletterId, letter.id), eq(receipts.contactId, enrolments.contactId));
  return and(
    eq(enrolments.sequenceId, context.sequence.id),
    gte(startOf(platform, context), timeOf(new Date(earliestDue.getTime() - delayOf(letter)))),
    isUnbroken(platform),
    notExists(db.select().from(receipts).where(copy)),
  );
}

/** A condition on `enrolments`: those who are to get the letter now. */
export function dueFor(platform: Platform, context: Context, letter: NewsletterRow): SQL | undefined {
  const { db, clock } = platform;
  const recentCopy = db
    .select({ id: receipts.id })
    .from(receipts)
    .innerJoin(newsletters, eq(newsletters.id, receipts.newsletterId))
    .where(
      and(
        eq(receipts.contactId, enrolments.contactId),
        eq(newsletters.sequenceId, context.sequence.id),
        or(inArray(receipts.state, ['waiting', 'sending']), gt(receipts.at, fromNow(clock, -LEAST_GAP))),
      ),
    );
  return and(
    awaiting(platform, context, letter),
    lte(startOf(platform, context), timeOf(fromNow(clock, -delayOf(letter)))),
    notExists(recentCopy),
  );
}
