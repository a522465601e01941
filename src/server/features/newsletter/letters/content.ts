// The body of a letter, between the API and the database.
import { invalidField } from '../../../http/errors.ts';
import { keepImagesOf } from '../../../platform/mail/mailed-images.ts';
import type { Platform } from '../../../platform/platform.ts';
import { changesFrom, withText } from '../../content/index.ts';

interface Owner {
  id: string;
  companyId: string;
  /** What it holds now. */
  content?: string;
}

/**
 * Cleans a body that was sent to be saved, and copies the pictures that it shows from other sites, so call it outside
 * any transaction. Its pictures stay from now on, since any version may come back and be mailed.
 */
export async function contentToStore(
  platform: Platform,
  owner: Owner,
  sent?: string,
): Promise<{ content?: string; notices: string[] }> {
  if (sent === undefined) return { notices: [] };
  const { changes, notices } = await changesFrom(platform, owner, { content: sent });
  await keepImagesOf(platform, { html: changes.content ?? '' });
  return { content: changes.content, notices };
}

/** Cleans a body for a preview, which stores nothing. */
export async function contentToShow({ config }: Platform, content = ''): Promise<string> {
  const origins = { publicUrl: config.publicUrl, streamUrl: config.streamUrl };
  const cleaned = await withText('cleanBody', { sent: { content }, current: {}, origins });
  if ('refusal' in cleaned) throw invalidField('content', cleaned.refusal);
  return cleaned.body.content ?? '';
}

export function presentContent({ config }: Platform, stored: string): string {
  return stored.replaceAll('<img src="/files/', `<img src="${config.streamUrl}/files/`);
}
