import { createHmac } from 'node:crypto';
import { SECOND } from '../../../platform/clock.ts';
import type { Platform } from '../../../platform/platform.ts';
import { isSameSecret } from '../../../platform/security/hashes.ts';
import { deriveKey, lasting } from '../../../platform/security/keys.ts';

const CLICKS = lasting('clicks');

/** One link in one reader's copy. It holds no address, so it cannot be made to lead elsewhere. */
export interface MailedLink {
  linkId: string;
  contactId: string;
  sentAt: Date;
}

function signed(platform: Platform, words: string): string {
  const proof = createHmac('sha256', deriveKey(platform, CLICKS)).update(words).digest('hex');
  return `${words}-${proof.slice(0, 20)}`;
}

export function clickUrl(platform: Platform, { linkId, contactId, sentAt }: MailedLink): string {
  const seconds = Math.floor(sentAt.getTime() / SECOND).toString(36);
  return `${platform.config.streamUrl}/click/${signed(platform, `${linkId}-${contactId}-${seconds}`)}`;
}

export function mailedLinkIn(platform: Platform, token: string): MailedLink | undefined {
  const [, words = '', linkId = '', contactId = '', seconds = ''] = /^((\w+)-(.+)-(\w+))-\w+$/.exec(token) ?? [];
  if (!isSameSecret(token, signed(platform, words))) return undefined;
  return { linkId, contactId, sentAt: new Date(Number.parseInt(seconds, 36) * SECOND) };
}
