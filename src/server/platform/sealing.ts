import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import type { Platform } from './platform.ts';
import { deriveKey } from './tokens.ts';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export interface Seal<Value> {
  close(platform: Platform, value: Value): string;
  /** Undefined when it was sealed under another SECRET_KEY, or has been changed since. */
  open(platform: Platform, sealed: string): Value | undefined;
}

/** Encrypts JSON that the database keeps but a reader of the database must not see. */
export function defineSeal<Value>(purpose: string): Seal<Value> {
  return {
    close(platform, value) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, deriveKey(platform, purpose), nonce);
      const text = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
      return Buffer.concat([nonce, cipher.getAuthTag(), text]).toString('base64');
    },

    open(platform, sealed) {
      const bytes = Buffer.from(sealed, 'base64');
      try {
        const decipher = createDecipheriv(CIPHER, deriveKey(platform, purpose), bytes.subarray(0, NONCE_BYTES));
        decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
        const text = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
        return JSON.parse(text.toString());
      } catch {
        return undefined;
      }
    },
  };
}
