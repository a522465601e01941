import { and, eq, ne } from 'drizzle-orm';
import type { LinkSent, VisitorTokens } from '../../../api/contract/audience.ts';
import type { Visitor } from '../../http/caller.ts';
import { HttpError, notSignedIn } from '../../http/errors.ts';
import { RATES } from '../../http/limits.ts';
import { throttle } from '../../http/throttle.ts';
import { hashPassword, passwordMatches } from '../../platform/passwords.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Company } from '../companies/tables.ts';
import {
  type Arrival,
  changeContact,
  consentGiven,
  contactWithAddress,
  contactWithId,
  ensureContact,
  recordActivity,
} from './contacts.ts';
import { mailMagicLink } from './magic-links.ts';
import { startSignIn } from './sign-ins.ts';
import { type Contact, visitorSignIns } from './tables.ts';

/** Nothing has proved the address, so a new one is signed in unverified, and a known one is left as it is. */
export async function register(
  platform: Platform,
  company: Company,
  { password, page, ...arrival }: Arrival & { password?: string; page?: string },
  onceMade?: (contact: Contact) => Promise<unknown>,
): Promise<VisitorTokens | LinkSent> {
  const { item, name = '' } = arrival;
  const passwordHash = password === undefined ? null : await hashPassword(password);
  return platform.transaction(async () => {
    const { contact, isNew } = await ensureContact(platform, company, arrival);
    if (!isNew) return mailMagicLink(platform, company, contact, { page, item, registration: { name } });
    await changeContact(platform, contact, { passwordHash, ...consentGiven(platform, company) });
    await recordActivity(platform, contact, 'registered', item);
    await onceMade?.(contact);
    return startSignIn(platform, contact);
  });
}

export async function signInByPassword(
  platform: Platform,
  company: Company,
  { email, password }: { email: string; password: string },
  network: string,
): Promise<VisitorTokens> {
  const wrong = new HttpError(401, 'wrong_credentials', 'Username or password is incorrect');
  const counted = [
    await throttle(platform, RATES.wrongPasswordsFromNetwork, `visitors ${network}`),
    await throttle(platform, RATES.wrongPasswords, `${network} ${company.id} ${email}`),
  ];
  const found = await contactWithAddress(platform, company, email);
  if (!(await passwordMatches(found?.passwordHash, password)) || !found) throw wrong;
  for (const forgive of counted) await forgive();

  return platform.transaction(async () => {
    const contact = await contactWithId(platform, found.id);
    // The address's owner may have ended this password while it was being checked.
    if (contact.passwordHash !== found.passwordHash) throw wrong;
    await recordActivity(platform, contact, 'signed_in');
    return startSignIn(platform, contact);
  });
}

export async function setPassword(platform: Platform, visitor: Visitor, password: string): Promise<Contact> {
  const { db } = platform;
  const passwordHash = await hashPassword(password);
  return platform.transaction(async () => {
    const contact = await contactWithId(platform, visitor.contactId);
    // As above: a proof may have ended this sign-in during the hashing.
    if (!(await db.$count(visitorSignIns, eq(visitorSignIns.id, visitor.signInId)))) throw notSignedIn();
    await db
      .delete(visitorSignIns)
      .where(and(eq(visitorSignIns.contactId, contact.id), ne(visitorSignIns.id, visitor.signInId)));
    return changeContact(platform, contact, { passwordHash });
  });
}
