import { and, eq } from 'drizzle-orm';
import type { Removed, VisitorTokens } from '../../../../api/contract/audience.ts';
import { PROVIDER_NAMES, type ProviderKey } from '../../../../api/sign-in-providers.ts';
import type { Source } from '../../../../api/sources.ts';
import type { Visitor } from '../../../http/caller.ts';
import { conflict, HttpError, notSignedIn } from '../../../http/errors.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { sha256 } from '../../../platform/security/hashes.ts';
import { companyOf } from '../../companies/index.ts';
import { findShown } from '../../content/index.ts';
import { standingOf, type VisitorRef, visitorRefOf } from '../contacts/claims.ts';
import {
  changeContact,
  consentGiven,
  contactWithAddress,
  contactWithId,
  ensureContact,
  recordActivity,
} from '../contacts/contacts.ts';
import { proveAddress } from '../sign-in/proof.ts';
import { claimAddress } from '../sign-in/registration.ts';
import { startSignIn } from '../sign-in/sign-ins.ts';
import { providerAccounts } from '../tables.ts';
import { signInCode } from './oauth-attempts.ts';

interface Exchange {
  code: string;
  verifier: string;
  holder?: Visitor;
  /** Link the provider to the signed-in account, whatever email address the provider reports. */
  link?: boolean;
  channel: Source;
}

/** Nothing is stored about a person until the browser that started their attempt brings its code. */
export async function signInByCode(
  platform: Platform,
  { code, verifier, holder, link, channel }: Exchange,
): Promise<VisitorTokens & Partial<Removed>> {
  const { db } = platform;
  const token = await signInCode.spend(platform, code);
  if (token?.challenge !== sha256(verifier)) {
    throw new HttpError(401, 'code_refused', t('This sign-in has expired, or was started in another browser.'));
  }
  const { companyId, provider, identity } = token;
  const { subject, email, emailIsVerified, name } = identity;
  const company = await companyOf(platform, token);
  const item = await findShown(platform, company, token.itemId);

  async function linkAndSignIn(actor: VisitorRef): Promise<VisitorTokens> {
    const { contactId, claimId } = actor;
    const target = [providerAccounts.companyId, providerAccounts.provider, providerAccounts.subject];
    await db
      .insert(providerAccounts)
      .values({ companyId, provider, subject, contactId, claimId })
      .onConflictDoUpdate({ target, set: { contactId, claimId } });
    return startSignIn(platform, actor);
  }

  return platform.transaction(async () => {
    if (link && holder?.companyId !== companyId) throw notSignedIn();
    const isOwner =
      email &&
      holder?.claimId === null &&
      (await contactWithAddress(platform, company, email))?.id === holder.contactId;
    if (holder && (link || (isOwner && !emailIsVerified)))
      return linkAndSignIn((await standingOf(platform, holder)).actor);

    const returning = await linkedActor(platform, { companyId, provider, subject });
    if (returning) {
      await recordActivity(platform, returning, 'signed_in', item);
      return startSignIn(platform, returning);
    }
    if (!email) {
      throw conflict(
        'no_email',
        t('{provider} did not share an email address. Use yours here.', { provider: PROVIDER_NAMES[provider] }),
      );
    }
    const arrival = { email, name, item, channel, source: provider };
    if (!emailIsVerified) return linkAndSignIn(await claimAddress(platform, company, arrival));

    const { contact } = await ensureContact(platform, company, arrival);
    await recordActivity(platform, contact, contact.consentedAt ? 'signed_in' : 'registered', item);
    const { removed } = await proveAddress(platform, contact, { holder, name });
    await changeContact(platform, contact, consentGiven(platform, company));
    return { ...(await linkAndSignIn(visitorRefOf(contact))), ...removed };
  });
}

async function linkedActor(
  platform: Platform,
  { companyId, provider, subject }: { companyId: string; provider: ProviderKey; subject: string },
): Promise<VisitorRef | undefined> {
  const isThisAccount = and(
    eq(providerAccounts.companyId, companyId),
    eq(providerAccounts.provider, provider),
    eq(providerAccounts.subject, subject),
  );
  const find = async (): Promise<VisitorRef | undefined> =>
    (await platform.db.select().from(providerAccounts).where(isThisAccount))[0];
  const account = await find();
  if (!account) return undefined;
  // Look again under the contact's lock, since verifying the address may just have removed the link.
  await contactWithId(platform, account.contactId);
  return find();
}
