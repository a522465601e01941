import { and, desc, eq, inArray, isNotNull, or, type SQL } from 'drizzle-orm';
import type { Reply } from '../../../../api/contract/index.ts';
import type { OfferClaim } from '../../../../api/contract/offers.ts';
import type { Staff } from '../../../http/caller.ts';
import { conflict, notFound } from '../../../http/errors.ts';
import type { Window } from '../../../http/paging.ts';
import { fromNow, MINUTE } from '../../../platform/clock.ts';
import { only } from '../../../platform/database/database.ts';
import { recordEvent } from '../../../platform/events/events.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { users } from '../../accounts/index.ts';
import { type Company, companies, visibleTo } from '../../companies/index.ts';
import { items } from '../../content/index.ts';
import { recordActivity } from '../contacts/contacts.ts';
import { isFoundBy } from '../contacts/search.ts';
import { offerRedeemed } from '../events.ts';
import { contactActivities, contacts, type OfferClaimRow, offerClaims } from '../tables.ts';
import { codeContains } from './codes.ts';

/** Within this time, the same person redeeming again is a call whose reply was lost. */
const REPEATED_WITHIN = MINUTE;

/** Newest first. */
export async function findOfferClaims(
  { db, clock }: Platform,
  wanted: SQL | undefined,
  window: Window = { offset: 0, limit: 1 },
): Promise<OfferClaim[]> {
  const rows = await db
    .select({
      claim: offerClaims,
      lead: { id: contacts.id, name: contacts.name, email: contacts.email },
      offer: { id: items.id, endsAt: items.endsAt },
      by: { name: users.name, email: users.email },
    })
    .from(offerClaims)
    .leftJoin(contacts, eq(contacts.id, offerClaims.contactId))
    .leftJoin(items, eq(items.id, offerClaims.itemId))
    .leftJoin(users, eq(users.id, offerClaims.redeemedBy))
    .where(wanted)
    .orderBy(desc(offerClaims.claimedAt), offerClaims.id)
    .offset(window.offset)
    .limit(window.limit);
  return rows.map(({ claim, lead, offer, by }) => {
    // Extending an offer extends its codes, but cutting it short does not take back what people were told.
    const ends = [claim.endsAt, (offer ?? claim).endsAt].map((end) => end?.getTime() ?? Number.POSITIVE_INFINITY);
    const end = Math.max(...ends);
    return {
      id: claim.id,
      offer: { id: claim.itemId, title: claim.title },
      terms: claim.terms,
      code: claim.code,
      lead,
      claimed_at: claim.claimedAt.toISOString(),
      ends_at: Number.isFinite(end) ? new Date(end).toISOString() : null,
      has_ended: end <= clock.now().getTime(),
      redeemed_at: claim.redeemedAt?.toISOString() ?? null,
      redeemed_by: by && (by.name || by.email),
    };
  });
}

export async function listOfferClaims(
  platform: Platform,
  company: Company,
  { search, offer_id, ...window }: { search?: string; offer_id?: string } & Window,
): Promise<Reply<'GET offer_claims/'>> {
  const { db } = platform;
  const people = db
    .select({ id: contacts.id })
    .from(contacts)
    .where(and(eq(contacts.companyId, company.id), isFoundBy(search)));
  const wanted = and(
    eq(offerClaims.companyId, company.id),
    offer_id ? eq(offerClaims.itemId, offer_id) : undefined,
    search ? or(codeContains(search), inArray(offerClaims.contactId, people)) : undefined,
  );
  return {
    items: await findOfferClaims(platform, wanted, window),
    total_count: await db.$count(offerClaims, wanted),
    redeemed_count: await db.$count(offerClaims, and(wanted, isNotNull(offerClaims.redeemedAt))),
  };
}

export function setRedeemed(platform: Platform, staff: Staff, id: string, redeemed: boolean): Promise<OfferClaim> {
  const { db, clock } = platform;
  const isThis = eq(offerClaims.id, id);
  return platform.transaction(async () => {
    const [found] = await db
      .select({ claim: offerClaims })
      .from(offerClaims)
      .innerJoin(companies, eq(companies.id, offerClaims.companyId))
      .where(and(isThis, visibleTo(staff)))
      .for('no key update', { of: offerClaims });
    if (!found) throw notFound('Claim');
    const { redeemedAt, redeemedBy } = found.claim;
    const isRepeat =
      redeemedBy === staff.userId && redeemedAt !== null && redeemedAt > fromNow(clock, -REPEATED_WITHIN);
    if (redeemed && redeemedAt && !isRepeat)
      throw conflict('already_redeemed', t('This code has been redeemed already.'));
    if (redeemed !== Boolean(redeemedAt))
      await (redeemed ? redeem(platform, found.claim, staff.userId) : unredeem(platform, found.claim));
    return only(await findOfferClaims(platform, isThis));
  });
}

async function redeem(platform: Platform, claim: OfferClaimRow, redeemedBy: string): Promise<void> {
  const { id, companyId, contactId, itemId, title } = claim;
  await platform.db
    .update(offerClaims)
    .set({ redeemedAt: platform.clock.now(), redeemedBy })
    .where(eq(offerClaims.id, id));
  if (contactId)
    await recordActivity(platform, { companyId, contactId, claimId: null }, 'redeemed', { id: itemId, title });
  await recordEvent(platform, offerRedeemed, { companyId, contactId: contactId ?? undefined }, { offerClaimId: id });
}

async function unredeem({ db }: Platform, claim: OfferClaimRow): Promise<void> {
  const { contactId, kind, itemTitle } = contactActivities;
  await db.update(offerClaims).set({ redeemedAt: null, redeemedBy: null }).where(eq(offerClaims.id, claim.id));
  await db
    .delete(contactActivities)
    .where(and(eq(contactId, claim.contactId ?? ''), eq(kind, 'redeemed'), eq(itemTitle, claim.title)));
}
