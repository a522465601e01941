import { createHash, timingSafeEqual } from 'node:crypto';

/** In base64url. Hashes are stored and mailed, so its form must never change. */
export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** Its time tells nothing about either. Hashing first makes their lengths equal. */
export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)));
}
