import { describe, expect, onTestFinished, test } from 'vitest';
import { clock } from '../../../../tests/support/clock.ts';
import { nextMail } from '../../../../tests/support/services/mail.ts';
import { caller, newStaff, newTenant, PASSWORD } from '../../../../tests/support/tenants/callers.ts';
import { newKey } from '../../../../tests/support/tenants/integrations.ts';
import { codeOf, turnOnTwoFactor } from '../../../../tests/support/tenants/two-factor.ts';
import { RATES } from '../../http/limits.ts';
import { DAY, MINUTE } from '../../platform/clock.ts';
import { resetLink } from './mailed-links.ts';
import { stepOf } from './one-time-codes.ts';

async function tenantWithTools() {
  const tenant = await newTenant();
  const { server, admin, anonymous } = tenant;
  const send = (fields = {}, headers = {}) =>
    anonymous.send('POST authentication/login', {
      body: { email: admin.user.email, password: PASSWORD, ...fields },
      headers,
    });
  return {
    ...tenant,
    /** The status, or the kind of fault in the code. */
    login: async (code?: string, fields = {}) => outcome(await send({ code, ...fields })),
    async browser(fields = {}, userAgent = 'test') {
      const { body } = await send(fields, { 'user-agent': userAgent });
      return { ...caller(server, async () => body.access_token), signIn: body };
    },
  };
}

const outcome = ({ status, body }) => (status === 422 ? body.detail[0].type : status);
const statusFor = async (who) => (await who.send('GET articles/companies_and_industries')).status;
const proof = (code?: string) => ({ body: { current_password: PASSWORD, code } });

test('codes are those of RFC 6238', () => {
  expect(stepOf('081804', 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ', new Date(1_111_111_109_000))).toBe(0x23523ec);
});

describe('signing in', () => {
  test('takes the password and a current code, each code once', async () => {
    const { admin, login } = await tenantWithTools();
    const { secret } = await turnOnTwoFactor(admin);
    expect(await login()).toBe('code_needed');
    expect(await login(codeOf(secret), { password: 'wrong' })).toBe(401);
    expect(await login(codeOf(secret, 2))).toBe('wrong_code');
    const spaced = codeOf(secret).replace(/.../, '$& ');
    expect((await Promise.all([login(spaced), login(spaced)])).sort()).toEqual([200, 'wrong_code']);
    expect(await login(codeOf(secret, -1))).toBe('wrong_code');
    expect(await login(codeOf(secret, 1))).toBe(200);
  });

  test('still works after a clock that ran ahead is corrected', async () => {
    const { admin, login } = await tenantWithTools();
    const { secret } = await turnOnTwoFactor(admin);
    clock.advance(DAY);
    expect(await login(codeOf(secret))).toBe(200);
    clock.advance(MINUTE - DAY);
    expect(await login(codeOf(secret))).toBe(200);
  });

  test('takes a recovery code once, however it is typed, and says so by mail', async () => {
    const { admin, login } = await tenantWithTools();
    const [first, second, third] = (await turnOnTwoFactor(admin)).recovery_codes;
    expect((await nextMail(admin.user.email)).subject).toBe('Two-factor sign-in is on');
    expect(await login(` ${first.toUpperCase().replaceAll('-', ' ')}`)).toBe(200);
    expect((await nextMail(admin.user.email)).text).toMatch(/9\s+left/);
    expect(await login(first)).toBe('wrong_code');

    const { recovery_codes } = await admin.call('POST authentication/two-factor/recovery-codes', proof(second));
    expect([await login(third), await login(recovery_codes[0])]).toEqual(['wrong_code', 200]);
  });

  test('stops after a few wrong codes, which someone without the password cannot spend', async () => {
    const { platform, admin, login } = await tenantWithTools();
    platform.config.settings.RATE_LIMITS = true;
    onTestFinished(() => void Object.assign(platform.config.settings, { RATE_LIMITS: false }));
    const { secret } = await turnOnTwoFactor(admin);
    expect(await login('nonsense', { password: 'wrong' })).toBe(401);
    for (let tries = 0; tries < RATES.wrongCodes.max; tries++) expect(await login('nonsense')).toBe('wrong_code');
    expect(await login(codeOf(secret))).toBe(429);
  });

  test('a reset link without a code changes nothing, and with one leaves two-factor on', async () => {
    const { platform, admin, anonymous, login } = await tenantWithTools();
    const { secret } = await turnOnTwoFactor(admin);
    const token = new URL(await resetLink.urlFor(platform, admin.user, 'en')).hash.slice(1);
    const password = 'another password';
    const reset = async (code?: string) =>
      outcome(await anonymous.send('POST authentication/reset-password', { body: { token, password, code } }));
    expect([await reset(), await reset('nonsense')]).toEqual(['code_needed', 'wrong_code']);
    expect([await login(undefined, { password }), await statusFor(admin)]).toEqual([401, 200]);
    expect(await reset(codeOf(secret))).toBe(200);
    expect(await login(undefined, { password })).toBe('code_needed');
  });
});

describe('setting it up', () => {
  test('changes nothing until a right code confirms it, and then ends the other sign-ins', async () => {
    const { platform, admin, login, browser } = await tenantWithTools();
    const other = await browser();
    const { token, secret, uri, recovery_codes } = await admin.call('POST authentication/two-factor/setup', proof());
    expect(uri).toMatch(/^otpauth:\/\/totp\/Example%20Agency:/);
    const enable = async (who, code) =>
      outcome(await who.send('POST authentication/two-factor/enable', { body: { token, code } }));
    expect([await enable(admin, 'nonsense'), await enable(other, codeOf(secret)), await login()]).toEqual([
      'wrong_code',
      409,
      200,
    ]);

    expect([await enable(admin, codeOf(secret)), await enable(admin, codeOf(secret))]).toEqual([204, 204]);
    expect([await statusFor(admin), await statusFor(other)]).toEqual([200, 401]);
    const stored = JSON.stringify(
      await platform.query('select * from second_factors where user_id = $1', [admin.user.id]),
    );
    expect(stored).toContain(admin.user.id);
    for (const hidden of [secret, recovery_codes[0].replaceAll('-', '')]) expect(stored).not.toContain(hidden);
  });

  test('changing the app or turning it off takes a code too', async () => {
    const { admin, login } = await tenantWithTools();
    const old = await turnOnTwoFactor(admin);
    for (const call of ['setup', 'disable', 'recovery-codes']) {
      expect(outcome(await admin.send(`POST authentication/two-factor/${call}`, proof()))).toBe('code_needed');
    }
    const { secret } = await turnOnTwoFactor(admin, codeOf(old.secret));
    expect([await login(codeOf(old.secret, 1)), await login(old.recovery_codes[0])]).toEqual([
      'wrong_code',
      'wrong_code',
    ]);
    await admin.call('POST authentication/two-factor/disable', proof(codeOf(secret)));
    expect(await login()).toBe(200);
  });

  test('a removed person leaves no secret behind', async () => {
    const { platform, admin, client } = await tenantWithTools();
    await turnOnTwoFactor(client);
    await admin.call('DELETE people/{user_id}', { params: { user_id: client.user.id } });
    expect((await platform.query('select from second_factors where user_id = $1', [client.user.id])).rows).toEqual([]);
  });
});

describe('an agency that requires it', () => {
  test('holds its team, signed in or not, at the set-up, and leaves clients and keys alone', async () => {
    const tenant = await tenantWithTools();
    const { server, partner, admin, client, browser } = tenant;
    const writer = await newStaff(server, { partnerId: partner.id, isWriter: true });
    const key = await newKey(tenant, ['content:read'], { maker: await newStaff(server, { partnerId: partner.id }) });
    const require = () =>
      admin.send('PUT partners/{partner_id}/two-factor', {
        params: { partner_id: partner.id },
        body: { is_required: true },
      });
    expect((await require()).body.code).toBe('two_factor_off');
    const { secret } = await turnOnTwoFactor(admin);
    await require();

    expect(await Promise.all([admin, writer, client, key].map(statusFor))).toEqual([200, 403, 200, 200]);
    expect((await browser({ email: writer.user.email })).signIn.needs_two_factor).toBe(true);
    await turnOnTwoFactor(writer);
    expect(await statusFor(writer)).toBe(200);
    expect((await admin.send('POST authentication/two-factor/disable', proof(codeOf(secret)))).body.code).toBe(
      'is_required',
    );
  });

  test('can let a colleague back in, but nobody skips their own proof that way', async () => {
    const { server, partner, admin, login } = await tenantWithTools();
    await turnOnTwoFactor(admin);
    const params = { user_id: admin.user.id };
    expect((await admin.send('DELETE people/{user_id}/two-factor', { params })).body.code).toBe('is_self');
    await (await newStaff(server, { partnerId: partner.id })).call('DELETE people/{user_id}/two-factor', { params });
    expect([await statusFor(admin), await login()]).toEqual([401, 200]);
  });
});

test('people see their own sign-ins, and end one or all the others', async () => {
  const { admin, client, browser } = await tenantWithTools();
  const laptop = await browser({}, 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0');
  clock.advance(MINUTE);
  const tablet = await browser({}, '');
  const { items } = await admin.call('GET authentication/sign-ins');
  expect(items).toMatchObject([
    { is_current: true },
    { device: null },
    { device: 'Firefox on Windows', is_current: false },
  ]);

  const params = { sign_in_id: items[2].id };
  await client.call('DELETE authentication/sign-ins/{sign_in_id}', { params });
  expect(await statusFor(laptop)).toBe(200);
  await admin.call('DELETE authentication/sign-ins/{sign_in_id}', { params });
  expect(await Promise.all([admin, laptop, tablet].map(statusFor))).toEqual([200, 401, 200]);
  await admin.call('DELETE authentication/sign-ins');
  expect(await Promise.all([admin, tablet, client].map(statusFor))).toEqual([200, 401, 200]);
});
