import { and, eq } from 'drizzle-orm';
import type { LinkSent, VisitorTokens } from '../../../api/contract/audience.ts';
import { PROVIDER_NAMES } from '../../../api/sign-in-providers.ts';
import type { Visitor } from '../../http/caller.ts';
import { conflict, HttpError } from '../../http/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { changeContact, companyOf, consentGiven, contactWithId, ensureContact, recordActivity } from './contacts.ts';
import { limitAddress } from './form-limits.ts';
import { proveAddress } from './proof.ts';
import { signInCode } from './provider-trips.ts';
import { register } from './registration.ts';
import { findShown } from './shown-items.ts';
import { startSignIn } from './sign-ins.ts';
import { type Contact, providerAccounts } from './tables.ts';
import { sha256 } from './tickets.ts';

/** Nothing is stored about a person until the browser that started their trip brings its code. */
export async function signInByCode(
  platform: Platform,
  { code, verifier, holder }: { code: string; verifier: string; holder?: Visitor },
): Promise<VisitorTokens | LinkSent> {
  const { db } = platform;
  const ticket = await signInCode.spend(platform, code);
  if (ticket?.challenge !== sha256(verifier)) {
    throw new HttpError(401, 'code_refused', 'This sign-in has expired, or was started in another browser.');
  }
  const { companyId, provider, page, identity } = ticket;
  const { subject, email, emailIsVerified, name } = identity;
  const company = await companyOf(platform, ticket);
  const item = await findShown(platform, company, ticket.itemId);

  const isThisAccount = and(
    eq(providerAccounts.companyId, companyId),
    eq(providerAccounts.provider, provider),
    eq(providerAccounts.subject, subject),
  );
  const link = async ({ id: contactId }: Contact): Promise<unknown> =>
    db.insert(providerAccounts).values({ companyId, provider, subject, contactId }).onConflictDoNothing();

  const returning = await platform.transaction(async () => {
    const [account] = await db.select().from(providerAccounts).where(isThisAccount);
    const contact = account && (await contactWithId(platform, account.contactId));
    // Asked again under the contact's lock, since a proof of the address may just have ended the link.
    if (!contact || !(await db.$count(providerAccounts, isThisAccount))) return undefined;
    await recordActivity(platform, contact, 'signed_in', item);
    return startSignIn(platform, contact);
  });
  if (returning) return returning;

  if (!email) throw conflict('no_email', `${PROVIDER_NAMES[provider]} did not share an email address. Use yours here.`);
  const arrival = { email, name, item, source: provider };
  if (!emailIsVerified) {
    await limitAddress(platform, email);
    return register(platform, company, { ...arrival, page }, link);
  }
  return platform.transaction(async () => {
    const { contact } = await ensureContact(platform, company, arrival);
    await recordActivity(platform, contact, contact.consentedAt ? 'signed_in' : 'registered', item);
    await proveAddress(platform, contact, { holder, name });
    await changeContact(platform, contact, consentGiven(platform, company));
    await link(contact);
    return startSignIn(platform, contact);
  });
}
