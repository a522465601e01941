import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { TypeWith } from '../../../../api/content-types.ts';
import type { Attendance } from '../../../../api/contract/audience.ts';
import type { FilledIn } from '../../../../api/contract/forms.ts';
import { conflict } from '../../../http/errors.ts';
import { only } from '../../../platform/database/database.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, companyOf } from '../../companies/index.ts';
import { hasEnded, type ItemHead, items, shownItem } from '../../content/index.ts';
import { signUpAnswers, signUpFormOf } from '../../forms/index.ts';
import { type Maker, madeBy, type VisitorRef, visitorRefOf } from '../contacts/claims.ts';
import { contactWithId, recordActivity } from '../contacts/contacts.ts';
import { type Claim, type Contact, type SignUp, signUps } from '../tables.ts';
import { tagByForm } from '../tagging/contact-tags.ts';
import { columnsOnceInvited, invitationTo, mailAttendee } from './invitations.ts';

export const isGoing = eq(signUps.status, 'going');
export const nextSequence = sql`${signUps.sequence} + 1`;

export function seatOf(actor: Maker, itemId: string): SQL {
  return sql`${and(madeBy(signUps, actor), eq(signUps.itemId, itemId))}`;
}

export async function attendanceAt(platform: Platform, item: ItemHead, actor?: VisitorRef): Promise<Attendance> {
  const { db, mailer } = platform;
  const signedUp = actor !== undefined && (await db.$count(signUps, and(isGoing, seatOf(actor, item.id)))) > 0;
  const taken = (): Promise<number> => db.$count(signUps, and(isGoing, eq(signUps.itemId, item.id)));
  return {
    signed_up: signedUp,
    seats_left: item.capacity === null ? null : Math.max(0, item.capacity - (await taken())),
    join_url: (signedUp && item.joinUrl) || null,
    form: await signUpFormOf(platform, item),
    mail_is_set_up: mailer.kind === 'smtp',
  };
}

/** Whether this email address has a seat. Reveal that only in mail to the address, never in an API reply. */
async function hasPlace(
  { db }: Platform,
  { contactId, itemId }: Pick<SignUp, 'contactId' | 'itemId'>,
): Promise<boolean> {
  if (!itemId) return false;
  return (await db.$count(signUps, and(isGoing, eq(signUps.contactId, contactId), eq(signUps.itemId, itemId)))) > 0;
}

interface SeatRequest {
  actor: VisitorRef;
  itemId: string;
  type: TypeWith<'scheduled'>;
  filledIn?: FilledIn;
}

/** Signing up again changes nothing and mails nothing. */
export function takeSeat(
  platform: Platform,
  company: Company,
  { actor, itemId, type, filledIn }: SeatRequest,
): Promise<Attendance> {
  const { db, clock } = platform;
  const { contactId, claimId } = actor;
  return platform.transaction(async () => {
    // Lock the item, so that concurrent sign-ups cannot exceed its capacity.
    await db.select({ id: items.id }).from(items).where(eq(items.id, itemId)).for('no key update');
    const item = await shownItem(platform, company, itemId, [type]);
    const contact = await contactWithId(platform, contactId);
    const before = await attendanceAt(platform, item, actor);
    if (before.signed_up) return before;
    if (hasEnded(item, clock.now())) throw conflict('has_ended', t('This has already taken place.'));
    if (before.seats_left === 0) throw conflict('fully_booked', t('Sorry, every place is taken.'));

    const news = (await hasPlace(platform, { contactId, itemId })) ? 'confirmedAgain' : 'confirmed';
    const seat = {
      status: 'going' as const,
      answers: await signUpAnswers(platform, item, filledIn),
      ...columnsOnceInvited(invitationTo(platform, company, item), clock.now()),
    };
    const [retaken] = await db
      .update(signUps)
      .set({ ...seat, sequence: nextSequence })
      .where(seatOf(actor, itemId))
      .returning();
    const values = { ...seat, companyId: company.id, contactId, claimId, itemId, createdAt: clock.now() };
    const signUp = retaken ?? only(await db.insert(signUps).values(values).returning());
    await recordActivity(platform, actor, 'signed_up', item);
    if (before.form) await tagByForm(platform, actor, before.form.id);
    await mailAttendee(platform, company, { signUp, to: contact.email, news });
    return attendanceAt(platform, item, actor);
  });
}

/** Does nothing if the seat is free already. */
export function giveSeatBack(platform: Platform, seat: SQL): Promise<void> {
  const { db } = platform;
  return platform.transaction(async () => {
    const [held] = await db.select().from(signUps).where(and(isGoing, seat));
    if (!held) return;
    // Lock the contact before the seat, in the same order as sign-up and erasure, to avoid a deadlock.
    const contact = await contactWithId(platform, held.contactId);
    const changes = { status: 'cancelled' as const, sequence: nextSequence, remindAt: null };
    const [signUp] = await db.update(signUps).set(changes).where(and(isGoing, seat)).returning();
    if (!signUp) return;
    await recordActivity(platform, visitorRefOf(contact, signUp.claimId), 'cancelled', {
      id: signUp.itemId,
      title: signUp.told.title,
    });
    const news = (await hasPlace(platform, signUp)) ? 'spareWithdrawn' : 'withdrawn';
    await mailAttendee(platform, await companyOf(platform, signUp), { signUp, to: contact.email, news });
  });
}

/**
 * Moves the seats of unverified claims to the verified owner, one per item. The owner's own wins, or else the oldest.
 */
export async function mergeSeats(platform: Platform, contact: Contact, own?: Claim): Promise<void> {
  const { db, clock } = platform;
  const ofContact = eq(signUps.contactId, contact.id);
  const rank = ({ status, claimId }: SignUp): number =>
    status === 'going' ? (claimId === null ? 0 : claimId === own?.id ? 1 : 2) : 3;
  const seats = await db.select().from(signUps).where(ofContact).orderBy(signUps.createdAt).for('update');
  const kept = new Set<string>();
  for (const seat of seats.sort((a, b) => rank(a) - rank(b))) {
    const item = seat.itemId ?? seat.id;
    if (!kept.has(item)) {
      kept.add(item);
      continue;
    }
    await db.delete(signUps).where(eq(signUps.id, seat.id));
    const isOver = seat.told.calledOff || (seat.toldUntil !== null && seat.toldUntil <= clock.now());
    if (seat.status !== 'going' || isOver) continue;
    const signUp = { ...seat, sequence: seat.sequence + 1 };
    await mailAttendee(platform, await companyOf(platform, seat), {
      signUp,
      to: contact.email,
      news: 'spareWithdrawn',
    });
  }
  await db.update(signUps).set({ claimId: null }).where(ofContact);
}
