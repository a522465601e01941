import { msg } from '../../../api/messages.ts';
import type { Staff } from '../../http/caller.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { conflict } from '../../http/errors.ts';
import { recordEvent } from '../../platform/events/events.ts';
import type { Platform } from '../../platform/platform.ts';
import { changePartner, partnerFor } from '../companies/index.ts';
import { confirmPassword } from './credentials.ts';
import { twoFactorRequired } from './events.ts';
import { personFor } from './people.ts';
import { secondFactorOf, spendCode } from './second-factor.ts';
import type { UserRow } from './tables.ts';
import { disableTwoFactor, enableTwoFactor, replaceRecoveryCodes, startSetup } from './two-factor.ts';

interface ProvingCall {
  platform: Platform;
  caller: Staff;
  body: { current_password: string; code?: string };
}

/** A signed-in browser is not enough to change what guards the account. */
async function confirmIdentity({ platform, caller, body }: ProvingCall): Promise<UserRow> {
  const user = await confirmPassword(platform, caller, body.current_password);
  await spendCode(platform, user, body.code);
  return user;
}

async function isRequiredOf(platform: Platform, staff: Staff): Promise<boolean> {
  return staff.role === 'admin' && (await partnerFor(platform, staff)).requiresTwoFactor;
}

export const twoFactorEndpoints: Endpoint[] = [
  on('GET authentication/two-factor', async ({ platform, caller }) => {
    const factor = await secondFactorOf(platform, caller.userId);
    return {
      is_on: factor !== undefined,
      is_required: await isRequiredOf(platform, caller),
      recovery_codes_left: factor?.recoveryHashes.length ?? 0,
    };
  }),

  on('POST authentication/two-factor/setup', async (call) =>
    startSetup(call.platform, call.caller, await confirmIdentity(call)),
  ),

  on('POST authentication/two-factor/enable', ({ platform, caller, body }) =>
    enableTwoFactor(platform, caller, body.token, body.code),
  ),

  on('POST authentication/two-factor/recovery-codes', async (call) => ({
    recovery_codes: await replaceRecoveryCodes(call.platform, await confirmIdentity(call)),
  })),

  on('POST authentication/two-factor/disable', async (call) => {
    const { platform, caller } = call;
    if (await isRequiredOf(platform, caller))
      throw conflict('is_required', msg('Your agency requires two-factor sign-in.'));
    await disableTwoFactor(platform, caller, await confirmIdentity(call));
  }),

  on('DELETE people/{user_id}/two-factor', async ({ platform, caller, params }) => {
    const user = await personFor(platform, caller, params.user_id);
    if (user.id === caller.userId) throw conflict('is_self', 'Change your own under Account Settings.');
    if (user.isOwner) throw conflict('is_owner', 'The owner’s is turned off on the command line.');
    await disableTwoFactor(platform, caller, user);
  }),

  on('PUT partners/{partner_id}/two-factor', async ({ platform, caller, params, body }) => {
    const partner = await partnerFor(platform, caller, params.partner_id);
    if (body.is_required && partner.id === caller.partnerId && !(await secondFactorOf(platform, caller.userId))) {
      throw conflict('two_factor_off', 'Set up your own two-factor sign-in first, under Account Settings.');
    }
    const isRequired = body.is_required;
    if (isRequired === partner.requiresTwoFactor) return;
    await platform.transaction(async () => {
      await changePartner(platform, partner, { requiresTwoFactor: isRequired });
      await recordEvent(platform, twoFactorRequired, { companyId: null, partnerId: partner.id }, { isRequired });
    });
  }),
];
