import { and, eq, isNotNull } from 'drizzle-orm';
import type { Removed } from '../../../../api/contract/audience.ts';
import type { Visitor } from '../../../http/caller.ts';
import { DAY, fromNow } from '../../../platform/clock.ts';
import type { Platform } from '../../../platform/platform.ts';
import { mergeSeats } from '../attendance/sign-ups.ts';
import { claimsOn } from '../contacts/claims.ts';
import { changeContact, recordActivity } from '../contacts/contacts.ts';
import { type Claim, type Contact, claims, contactActivities, providerAccounts, visitorSignIns } from '../tables.ts';
import { settleTags } from '../tagging/contact-tags.ts';

/** How long a removed password is reported, in case the first reply was lost and the visitor uses another link. */
const REMOVAL_TOLD_FOR = DAY;

/**
 * Marks the address as verified, and gives its owner the data of all its claims. The owner keeps the credentials of
 * their own claim. Other claims may be a stranger's, so their sign-ins, passwords and provider links are removed.
 */
export async function proveAddress(
  platform: Platform,
  contact: Contact,
  { holder, name }: { holder?: Visitor; name?: string },
): Promise<{ contact: Contact; removed: Removed }> {
  const { db, clock } = platform;
  const all = await claimsOn(platform, contact);
  const own = all.find(({ id }) => id === holder?.claimId);
  if (own) {
    await db.update(visitorSignIns).set({ claimId: null }).where(eq(visitorSignIns.claimId, own.id));
    await db.update(providerAccounts).set({ claimId: null }).where(eq(providerAccounts.claimId, own.id));
  }
  const unlinked = await db
    .delete(providerAccounts)
    .where(and(eq(providerAccounts.contactId, contact.id), isNotNull(providerAccounts.claimId)))
    .returning();
  if (all.length > 0) await endClaims(platform, contact, own);
  if (!contact.verifiedAt) await recordActivity(platform, contact, 'verified');

  const [offered, passwordWent] = [name || own?.name, all.some(({ passwordHash }) => passwordHash)];
  const proved = await changeContact(platform, contact, {
    verifiedAt: contact.verifiedAt ?? clock.now(),
    name: (contact.verifiedAt ? contact.name || offered : offered || contact.name) ?? '',
    ...(own && { consentedAt: own.consentedAt, consentText: own.consentText }),
    ...(passwordWent && { passwordRemovedAt: clock.now() }),
    ...(own?.passwordHash && { passwordHash: own.passwordHash, passwordRemovedAt: null }),
  });
  const removed = {
    password_removed: proved.passwordRemovedAt !== null && proved.passwordRemovedAt > fromNow(clock, -REMOVAL_TOLD_FOR),
    providers_removed: [...new Set(unlinked.map(({ provider }) => provider))],
  };
  return { contact: proved, removed };
}

/** Moves the claims' seats, tags and history to the owner, and deletes the claims with their sign-ins. */
async function endClaims(platform: Platform, contact: Contact, own?: Claim): Promise<void> {
  const { db } = platform;
  await mergeSeats(platform, contact, own);
  await settleTags(platform, contact.id);
  const areClaimed = and(eq(contactActivities.contactId, contact.id), isNotNull(contactActivities.claimId));
  await db.update(contactActivities).set({ claimId: null }).where(areClaimed);
  await db.delete(claims).where(eq(claims.contactId, contact.id));
}
