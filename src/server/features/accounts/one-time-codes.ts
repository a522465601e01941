import { randomBytes } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';
import { sha256 } from '../../platform/security/hashes.ts';

const RECOVERY_CODES = 10;

/** Apps show a code in groups, and people copy or type it with those gaps, in either case. */
export function plainCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();
}

export function newAppSecret(issuer: string, label: string): { secret: string; uri: string } {
  // In the address, a colon divides the issuer from the label.
  const totp = new TOTP({ issuer: issuer.replaceAll(':', ' '), label, secret: new Secret() });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/** The 30-second step in which the app showed this code. One step either way allows for clocks and typing. */
export function stepOf(code: string, secret: string, now: Date): number | undefined {
  if (!/^\d{6}$/.test(code)) return undefined;
  const timestamp = now.getTime();
  const delta = TOTP.validate({ token: code, secret: Secret.fromBase32(secret), timestamp, window: 1 });
  return delta === null ? undefined : TOTP.counter({ timestamp }) + delta;
}

/** Each has 80 random bits, so a fast hash is safe, and they outlast a lost secret key. */
export function newRecoveryCodes(): { codes: string[]; hashes: string[] } {
  const codes = Array.from({ length: RECOVERY_CODES }, () => randomBytes(10).toString('hex'));
  return { codes: codes.map((code) => code.replace(/.{5}(?!$)/g, '$&-')), hashes: codes.map(recoveryHash) };
}

export function recoveryHash(code: string): string {
  return sha256(code);
}
