import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { Attendance } from '../../../api/contract/audience.ts';
import { conflict } from '../../http/errors.ts';
import { only } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Company } from '../companies/tables.ts';
import { type ItemHead, items } from '../content/tables.ts';
import { companyOf, contactWithId, recordActivity } from './contacts.ts';
import { invitationTo, mailAttendee, onceTold } from './invitations.ts';
import { hasEnded, shownItem } from './shown-items.ts';
import { signUps } from './tables.ts';

export const isGoing = eq(signUps.status, 'going');
export const nextSequence = sql`${signUps.sequence} + 1`;

export function seatOf(contactId: string, itemId: string): SQL {
  return sql`${and(eq(signUps.contactId, contactId), eq(signUps.itemId, itemId))}`;
}

export async function attendanceAt(platform: Platform, item: ItemHead, contactId?: string): Promise<Attendance> {
  const { db, mailer } = platform;
  const signedUp = contactId !== undefined && (await db.$count(signUps, and(isGoing, seatOf(contactId, item.id)))) > 0;
  const taken = (): Promise<number> => db.$count(signUps, and(isGoing, eq(signUps.itemId, item.id)));
  return {
    signed_up: signedUp,
    seats_left: item.capacity === null ? null : Math.max(0, item.capacity - (await taken())),
    join_url: (signedUp && item.joinUrl) || null,
    mail_is_set_up: mailer.kind === 'smtp',
  };
}

/** Signing up again changes nothing and mails nothing. */
export function takeSeat(
  platform: Platform,
  company: Company,
  { contactId, itemId, type }: { contactId: string; itemId: string; type: 'events' | 'webinars' },
): Promise<Attendance> {
  const { db, clock } = platform;
  return platform.transaction(async () => {
    // Those who want a seat count the free ones one after another.
    await db.select({ id: items.id }).from(items).where(eq(items.id, itemId)).for('no key update');
    const item = await shownItem(platform, company, itemId, type);
    const contact = await contactWithId(platform, contactId);
    const before = await attendanceAt(platform, item, contactId);
    if (before.signed_up) return before;
    if (hasEnded(item, clock.now())) throw conflict('has_ended', 'This has already taken place.');
    if (before.seats_left === 0) throw conflict('fully_booked', 'Sorry, every place is taken.');

    const seat = { status: 'going' as const, ...onceTold(invitationTo(platform, company, item), clock.now()) };
    const rows = await db
      .insert(signUps)
      .values({ ...seat, companyId: company.id, contactId, itemId, createdAt: clock.now() })
      .onConflictDoUpdate({ target: [signUps.itemId, signUps.contactId], set: { ...seat, sequence: nextSequence } })
      .returning();
    await recordActivity(platform, contact, 'signed_up', item);
    await mailAttendee(platform, company, { signUp: only(rows), to: contact.email, news: 'confirmed' });
    return attendanceAt(platform, item, contactId);
  });
}

/** Does nothing if the seat is free already. */
export function giveSeatBack(platform: Platform, seat: SQL): Promise<void> {
  const { db } = platform;
  return platform.transaction(async () => {
    const [held] = await db.select().from(signUps).where(and(isGoing, seat));
    if (!held) return;
    // The contact before the seat, in the order that signing up and erasure lock them.
    const contact = await contactWithId(platform, held.contactId);
    const changes = { status: 'cancelled' as const, sequence: nextSequence, remindAt: null };
    const [signUp] = await db.update(signUps).set(changes).where(and(isGoing, seat)).returning();
    if (!signUp) return;
    await recordActivity(platform, contact, 'cancelled', { id: signUp.itemId, title: signUp.told.title });
    await mailAttendee(platform, await companyOf(platform, signUp), { signUp, to: contact.email, news: 'withdrawn' });
  });
}
