import type { VisitorTokens } from '../../../../api/contract/audience.ts';
import { HttpError } from '../../../http/errors.ts';
import { RATES } from '../../../http/limits.ts';
import { throttle } from '../../../http/throttle.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Company } from '../../companies/index.ts';
import { addClaim, type VisitorRef, visitorRefOf } from '../contacts/claims.ts';
import {
  type Arrival,
  consentGiven,
  contactWithAddress,
  contactWithId,
  ensureContact,
  recordActivity,
} from '../contacts/contacts.ts';
import { actorWith, type Hashes, hashesOf } from './passwords.ts';
import { startSignIn } from './sign-ins.ts';

/** Registers a known address like a new one. Only a matching password gives access to existing data. */
export function claimAddress(
  platform: Platform,
  company: Company,
  arrival: Arrival,
  hashes?: Hashes,
): Promise<VisitorRef> {
  const { name = '', ...nameless } = arrival;
  return platform.transaction(async () => {
    const { contact } = await ensureContact(platform, company, nameless);
    const returning = hashes && (await actorWith(platform, contact, hashes));
    const said = { name, passwordHash: hashes?.[0] ?? null, ...consentGiven(platform, company) };
    const actor = returning ?? visitorRefOf(contact, (await addClaim(platform, contact, said)).id);
    await recordActivity(platform, actor, returning ? 'signed_in' : 'registered', arrival.item);
    return actor;
  });
}

function countGuess(platform: Platform, company: Company, email: string, network: string): ReturnType<typeof throttle> {
  return throttle(platform, RATES.wrongPasswords, `${network} ${company.id} ${email}`);
}

export async function register(
  platform: Platform,
  company: Company,
  { password, ...arrival }: Arrival & { password?: string },
  network: string,
): Promise<VisitorTokens> {
  // Count it as a guess, or registering would bypass the limit on password attempts.
  if (password) await countGuess(platform, company, arrival.email, network);
  const hashes = password ? await hashesOf(platform, company, arrival.email, password) : undefined;
  return platform.transaction(async () =>
    startSignIn(platform, await claimAddress(platform, company, arrival, hashes)),
  );
}

export async function signInByPassword(
  platform: Platform,
  company: Company,
  { email, password }: { email: string; password: string },
  network: string,
): Promise<VisitorTokens> {
  const counted = [
    await throttle(platform, RATES.wrongPasswordsFromNetwork, `visitors ${network}`),
    await countGuess(platform, company, email, network),
  ];
  const hashes = await hashesOf(platform, company, email, password);
  const tokens = await platform.transaction(async () => {
    const found = await contactWithAddress(platform, company, email);
    const actor = found && (await actorWith(platform, await contactWithId(platform, found.id), hashes));
    if (!actor) throw new HttpError(401, 'wrong_credentials', t('Username or password is incorrect'));
    await recordActivity(platform, actor, 'signed_in');
    return startSignIn(platform, actor);
  });
  for (const forgive of counted) await forgive();
  return tokens;
}
