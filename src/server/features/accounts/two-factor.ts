import { eq } from 'drizzle-orm';
import type { TwoFactorSetup } from '../../../api/contract/two-factor.ts';
import { msg } from '../../../api/messages.ts';
import type { Staff } from '../../http/caller.ts';
import { conflict } from '../../http/errors.ts';
import { HOUR } from '../../platform/clock.ts';
import { recordEvent } from '../../platform/events/events.ts';
import { t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { defineToken } from '../../platform/security/tokens.ts';
import { partnerFor } from '../companies/index.ts';
import { twoFactorChanged } from './events.ts';
import { mailSecurityNotice } from './mails.ts';
import { newAppSecret, newRecoveryCodes, plainCode, stepOf } from './one-time-codes.ts';
import { appSecretSeal, secondFactorOf, wrongCode } from './second-factor.ts';
import { endSessionsOf } from './sessions.ts';
import { secondFactors, type UserRow } from './tables.ts';
import { userById } from './users.ts';

const setupToken = defineToken<{ sessionId?: string; secret: string; hashes: string[] }>('two-factor set-up', HOUR);

/** Stores nothing, so an abandoned set-up leaves the old app working. The recovery codes come first, and cannot be missed. */
export async function startSetup(platform: Platform, staff: Staff, user: UserRow): Promise<TwoFactorSetup> {
  const { secret, uri } = newAppSecret((await partnerFor(platform, staff)).name, user.email);
  const { codes, hashes } = newRecoveryCodes();
  const token = await setupToken.sign(platform, { sessionId: staff.sessionId, secret, hashes });
  return { secret, uri, token, recovery_codes: codes };
}

export async function enableTwoFactor(platform: Platform, staff: Staff, token: string, code = ''): Promise<void> {
  const { userId, sessionId } = staff;
  const setup = await setupToken.verify(platform, token);
  if (!setup || setup.sessionId !== sessionId)
    throw conflict('setup_expired', msg('This set-up has expired. Start again.'));
  const current = await secondFactorOf(platform, userId);
  // A repeat, after a reply that was lost.
  if (current && appSecretSeal.open(platform, current.sealedSecret) === setup.secret) return;
  const step = stepOf(plainCode(code), setup.secret, platform.clock.now());
  if (step === undefined) throw wrongCode();
  const sealedSecret = appSecretSeal.close(platform, setup.secret);
  const factor = { userId, sealedSecret, recoveryHashes: setup.hashes, spentSteps: [step] };
  await platform.transaction(async () => {
    await platform.db
      .insert(secondFactors)
      .values(factor)
      .onConflictDoUpdate({ target: secondFactors.userId, set: factor });
    await endSessionsOf(platform, userId, sessionId);
    const user = await userById(platform, userId);
    await recordChange(platform, user, true);
    await mailSecurityNotice(platform, user, () => [
      t('Two-factor sign-in is on'),
      t('An authenticator app has just been set up for your account {email}.', { email: user.email }),
    ]);
  });
}

export async function replaceRecoveryCodes({ db }: Platform, user: UserRow): Promise<string[]> {
  const { codes, hashes } = newRecoveryCodes();
  const { rowCount } = await db
    .update(secondFactors)
    .set({ recoveryHashes: hashes })
    .where(eq(secondFactors.userId, user.id));
  if (!rowCount) throw conflict('two_factor_off', msg('Turn two-factor sign-in on first.'));
  return codes;
}

/** `by` is the user, or a colleague who vouches for them. The user is then signed out wherever else they are. */
export function disableTwoFactor(platform: Platform, by: Staff, user: UserRow): Promise<void> {
  return platform.transaction(async () => {
    const { rowCount } = await platform.db.delete(secondFactors).where(eq(secondFactors.userId, user.id));
    if (!rowCount) return;
    await endSessionsOf(platform, user.id, by.sessionId);
    await recordChange(platform, user, false);
    await mailSecurityNotice(platform, user, () => [
      t('Two-factor sign-in is off'),
      t('{name} has just turned off two-factor sign-in for your account {email}.', {
        name: by.name,
        email: user.email,
      }),
    ]);
  });
}

function recordChange(platform: Platform, { id, partnerId }: UserRow, isOn: boolean): Promise<void> {
  return recordEvent(platform, twoFactorChanged, { companyId: null, partnerId }, { userId: id, isOn });
}
