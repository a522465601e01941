import { and, arrayContains, eq, not, sql } from 'drizzle-orm';
import { msg } from '../../../api/messages.ts';
import { invalidField } from '../../http/errors.ts';
import { RATES } from '../../http/limits.ts';
import { throttle } from '../../http/throttle.ts';
import { t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { defineSeal } from '../../platform/security/sealing.ts';
import { mailSecurityNotice } from './mails.ts';
import { plainCode, recoveryHash, stepOf } from './one-time-codes.ts';
import { type SecondFactor, secondFactors, type UserRow } from './tables.ts';

export const appSecretSeal = defineSeal<string>('authenticator secret');

export async function secondFactorOf({ db }: Platform, userId: string): Promise<SecondFactor | undefined> {
  const [factor] = await db.select().from(secondFactors).where(eq(secondFactors.userId, userId));
  return factor;
}

export function wrongCode(): Error {
  return invalidField('code', msg('This code is not right. Enter the one that your app shows now.'), 'wrong_code');
}

/**
 * Spends a code from the app or a recovery code, if the user has two-factor sign-in. Call it only once the password or
 * a mailed link is proved, so that a stranger's guesses lock nobody out.
 */
export async function spendCode(platform: Platform, user: UserRow, typed = ''): Promise<void> {
  const factor = await secondFactorOf(platform, user.id);
  if (!factor) return;
  const code = plainCode(typed);
  if (!code) throw invalidField('code', msg('Enter the code from your authenticator app.'), 'code_needed');
  const forgive = await throttle(platform, RATES.wrongCodes, user.id);
  const secret = appSecretSeal.open(platform, factor.sealedSecret);
  const step = secret === undefined ? undefined : stepOf(code, secret, platform.clock.now());
  await (step === undefined ? spendRecoveryCode(platform, user, code) : spendStep(platform, user, step));
  await forgive();
}

/** Spent steps are listed, since a highest step would lock people out once a fast clock is corrected. */
async function spendStep({ db }: Platform, user: UserRow, step: number): Promise<void> {
  const { rowCount } = await db
    .update(secondFactors)
    .set({ spentSteps: sql`(${step}::integer || ${secondFactors.spentSteps})[:3]` })
    .where(and(eq(secondFactors.userId, user.id), not(arrayContains(secondFactors.spentSteps, [step]))));
  if (!rowCount) throw invalidField('code', msg('This code has been used. Wait for the next one.'), 'wrong_code');
}

function spendRecoveryCode(platform: Platform, user: UserRow, code: string): Promise<void> {
  const hash = recoveryHash(code);
  return platform.transaction(async () => {
    const [spent] = await platform.db
      .update(secondFactors)
      .set({ recoveryHashes: sql`array_remove(${secondFactors.recoveryHashes}, ${hash})` })
      .where(and(eq(secondFactors.userId, user.id), arrayContains(secondFactors.recoveryHashes, [hash])))
      .returning();
    if (!spent) throw wrongCode();
    await mailSecurityNotice(platform, user, () => [
      t('A recovery code was used'),
      t('A recovery code of your account {email} has just been used. You have {left} left.', {
        email: user.email,
        left: spent.recoveryHashes.length,
      }),
    ]);
  });
}
