import { and, eq, notExists, sql } from 'drizzle-orm';
import { typesWith } from '../../../../api/content-types.ts';
import type { OfferStanding } from '../../../../api/contract/offers.ts';
import { msg } from '../../../../api/messages.ts';
import { conflict } from '../../../http/errors.ts';
import { only } from '../../../platform/database/database.ts';
import { recordEvent } from '../../../platform/events/events.ts';
import { t } from '../../../platform/languages/current.ts';
import { spellOut } from '../../../platform/languages/dates.ts';
import type { Platform } from '../../../platform/platform.ts';
import { addressOf, type Company } from '../../companies/index.ts';
import { hasExpired, type ItemHead, items, shownItem } from '../../content/index.ts';
import type { VisitorRef } from '../contacts/claims.ts';
import { contactWithId, recordOnce } from '../contacts/contacts.ts';
import { mailAsCompany } from '../contacts/mail.ts';
import { offerClaimed } from '../events.ts';
import { type Contact, contactActivities, type OfferClaimRow, offerClaims } from '../tables.ts';
import { newCode } from './codes.ts';

const REFUSALS = {
  upcoming: msg('This offer has not started yet.'),
  gone: msg('Sorry, this offer has been claimed as often as it can be.'),
  ended: msg('This offer has ended.'),
};

async function stateOf({ db, clock }: Platform, offer: ItemHead): Promise<OfferStanding['state']> {
  if (hasExpired(offer, clock.now())) return 'ended';
  if (offer.startsAt && offer.startsAt > clock.now()) return 'upcoming';
  const isGone =
    offer.capacity !== null && (await db.$count(offerClaims, eq(offerClaims.itemId, offer.id))) >= offer.capacity;
  return isGone ? 'gone' : 'open';
}

async function claimOf({ db }: Platform, offer: ItemHead, contactId: string): Promise<OfferClaimRow | undefined> {
  const [claim] = await db
    .select()
    .from(offerClaims)
    .where(and(eq(offerClaims.itemId, offer.id), eq(offerClaims.contactId, contactId)));
  return claim;
}

/**
 * Anyone can register with any address. So an unverified visitor learns only of what they did themselves, and gets the
 * code by mail. Without a mail server, the first to claim it sees it.
 */
export async function standingOn(platform: Platform, offer: ItemHead, visitor?: VisitorRef): Promise<OfferStanding> {
  const standing = { state: await stateOf(platform, offer), mail_is_set_up: platform.mailer.kind === 'smtp' };
  const claim = visitor && (await claimOf(platform, offer, visitor.contactId));
  if (!claim) return { ...standing, claimed: false, code: null };
  if (visitor.claimId === null) return { ...standing, claimed: true, code: claim.code };

  const { contactId, kind, itemId, claimId, at } = contactActivities;
  const askers = await platform.db
    .select({ claimId })
    .from(contactActivities)
    .where(and(eq(contactId, visitor.contactId), eq(kind, 'claimed'), eq(itemId, offer.id)))
    .orderBy(at);
  const turn = askers.findIndex((asker) => asker.claimId === visitor.claimId);
  return { ...standing, claimed: turn >= 0, code: turn === 0 && !standing.mail_is_set_up ? claim.code : null };
}

/** Claiming again changes nothing, and mails the code only if asked to. */
export function claimOffer(
  platform: Platform,
  company: Company,
  { actor, offerId, mailAgain }: { actor: VisitorRef; offerId: string; mailAgain?: boolean },
): Promise<OfferStanding> {
  return platform.transaction(async () => {
    // Lock the offer, so that concurrent claims cannot exceed its limit.
    await platform.db.select({ id: items.id }).from(items).where(eq(items.id, offerId)).for('no key update');
    const offer = await shownItem(platform, company, offerId, typesWith('claimable'));
    const contact = await contactWithId(platform, actor.contactId);
    const before = await standingOn(platform, offer, actor);
    if (before.claimed && !mailAgain) return before;
    if (!before.claimed && before.state !== 'open') throw conflict(`offer_${before.state}`, REFUSALS[before.state]);

    await recordOnce(platform, actor, 'claimed', offer);
    const claim = (await claimOf(platform, offer, contact.id)) ?? (await addClaim(platform, offer, contact));
    await mailCode(platform, company, { claim, offer, to: contact.email, claimId: actor.claimId });
    return standingOn(platform, offer, actor);
  });
}

async function addClaim(
  platform: Platform,
  offer: ItemHead,
  { id: contactId, channel }: Contact,
): Promise<OfferClaimRow> {
  const { id: itemId, companyId, title, terms, endsAt, sharedCode } = offer;
  const values = { companyId, contactId, itemId, title, terms, endsAt, channel, code: sharedCode || newCode() };
  const claim = only(
    await platform.db
      .insert(offerClaims)
      .values({ ...values, claimedAt: platform.clock.now() })
      .returning(),
  );
  await recordEvent(platform, offerClaimed, { companyId, contactId }, { offerClaimId: claim.id });
  return claim;
}

function mailCode(
  platform: Platform,
  company: Company,
  { claim, offer, ...recipient }: { claim: OfferClaimRow; offer: ItemHead; to: string; claimId: string | null },
): Promise<void> {
  const zone = offer.timeZone ?? company.timeZone;
  return mailAsCompany(platform, company, () => ({
    ...recipient,
    subject: t('Your code for “{title}”', { title: offer.title }),
    heading: offer.title,
    paragraphs: [t('Show or quote this code at {company}.', { company: company.name })],
    code: claim.code,
    facts: {
      [t('Use it by')]: offer.endsAt ? spellOut(offer.endsAt, zone, 'moment') : '',
      [t('Address')]: addressOf(company),
      [t('Phone')]: company.profile.business_phone ?? '',
    },
    footnote: claim.terms,
  }));
}

/** After someone has erased their own registration: the codes that only it had asked for no longer name the contact. */
export async function unlinkUnaskedClaims({ db }: Platform, contact: Contact): Promise<void> {
  const { contactId, kind, itemId } = contactActivities;
  const asked = db
    .select()
    .from(contactActivities)
    .where(
      and(eq(contactId, contact.id), eq(kind, 'claimed'), sql`${itemId} is not distinct from ${offerClaims.itemId}`),
    );
  await db
    .update(offerClaims)
    .set({ contactId: null })
    .where(and(eq(offerClaims.contactId, contact.id), notExists(asked)));
}
