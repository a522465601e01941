import type { Platform } from '../../platform/platform.ts';
import { companyOf } from '../companies/index.ts';
import { type NewNotification, notify } from '../notifications/index.ts';
import type { NewsletterRow } from './tables.ts';

/**
 * Notifies the company's clients and admins, including the owner. `text` continues a sentence that starts with the
 * newsletter's name.
 */
export async function announce(
  platform: Platform,
  newsletter: NewsletterRow,
  { text, tone, once }: Pick<NewNotification, 'text' | 'tone' | 'once'>,
): Promise<void> {
  const company = await companyOf(platform, newsletter);
  const { id, subject, sequenceId } = newsletter;
  for (const audience of ['admin', 'client'] as const) {
    await notify(platform, company, {
      text: sequenceId ? `The letter “${subject}” of a sequence ${text}` : `The newsletter “${subject}” ${text}`,
      tone,
      audience,
      path: sequenceId ? `/${audience}/newsletter/sequences/${sequenceId}` : `/${audience}/newsletter/edit/${id}`,
      once: once && `newsletter ${id} ${audience} ${once}`,
    });
  }
}
