import { randomBytes } from 'node:crypto';

/** 96 random bits: unguessable, and safe in addresses and on file systems that ignore case. */
export function newId(): string {
  return randomBytes(12).toString('hex');
}

export function newSecret(bytes = 32): string {
  return randomBytes(bytes).toString('base64url');
}
