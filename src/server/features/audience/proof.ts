import { eq } from 'drizzle-orm';
import type { Visitor } from '../../http/caller.ts';
import type { Platform } from '../../platform/platform.ts';
import { changeContact, recordActivity } from './contacts.ts';
import { type Contact, providerAccounts, visitorSignIns } from './tables.ts';

/**
 * Someone has shown that the address is theirs. Unless they also hold the unverified sign-in, a stranger may have
 * registered it first, so every way in that was made until now ends, and `name` replaces the stranger's.
 */
export async function proveAddress(
  platform: Platform,
  contact: Contact,
  { holder, name }: { holder?: Visitor; name?: string },
): Promise<Contact> {
  const supplants = !contact.verifiedAt && holder?.contactId !== contact.id;
  if (supplants) await dropCredentials(platform, contact);
  if (!contact.verifiedAt) await recordActivity(platform, contact, 'verified');
  return changeContact(platform, contact, {
    verifiedAt: contact.verifiedAt ?? platform.clock.now(),
    name: (supplants ? name || contact.name : contact.name || name) ?? '',
  });
}

export async function dropCredentials(platform: Platform, contact: Contact): Promise<void> {
  await platform.db.delete(visitorSignIns).where(eq(visitorSignIns.contactId, contact.id));
  await platform.db.delete(providerAccounts).where(eq(providerAccounts.contactId, contact.id));
  await changeContact(platform, contact, { passwordHash: null });
}
