import { createHash, randomBytes } from 'node:crypto';

const ID_BYTES = 12;

/** 96 random bits: unguessable, and safe in addresses and on file systems that ignore case. */
export function newId(): string {
  return randomBytes(ID_BYTES).toString('hex');
}

/** Looks like any other id, but is the same for the same parts. */
export function idFrom(...parts: string[]): string {
  return createHash('sha256').update(parts.join(' ')).digest().toString('hex', 0, ID_BYTES);
}

export function newSecret(bytes = 32): string {
  return randomBytes(bytes).toString('base64url');
}
