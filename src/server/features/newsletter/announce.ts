import { msg } from '../../../api/messages.ts';
import { t } from '../../platform/languages/current.ts';
import { retold } from '../../platform/languages/stored.ts';
import type { Platform } from '../../platform/platform.ts';
import { companyOf } from '../companies/index.ts';
import { type NewNotification, notify } from '../notifications/index.ts';
import type { NewsletterRow } from './tables.ts';

/** What is said of a newsletter, and of a sequence's letter. Each takes the `subject`. */
const NEWS = {
  unsent: [
    msg('The newsletter “{subject}” was not sent. {reason}'),
    msg('The letter “{subject}” of a sequence was not sent. {reason}'),
  ],
  paused: [
    msg('The newsletter “{subject}” is paused, and goes on when the mail server takes it. The reason: {reason}'),
    msg(
      'The letter “{subject}” of a sequence is paused, and goes on when the mail server takes it. The reason: {reason}',
    ),
  ],
  resumed: [
    msg('The newsletter “{subject}” is being sent again.'),
    msg('The letter “{subject}” of a sequence is being sent again.'),
  ],
  shortfall: [
    msg('The newsletter “{subject}” ended with {copies}.'),
    msg('The letter “{subject}” of a sequence has {copies}.'),
  ],
} as const;

interface News extends Pick<NewNotification, 'tone' | 'once'> {
  kind: keyof typeof NEWS;
  /** In English, as it is stored. */
  reason?: string;
  copies?(): string;
}

/** Notifies the company's clients and admins, including the owner. */
export async function announce(
  platform: Platform,
  newsletter: NewsletterRow,
  { kind, reason = '', copies, tone, once }: News,
): Promise<void> {
  const company = await companyOf(platform, newsletter);
  const { id, subject, sequenceId } = newsletter;
  for (const audience of ['admin', 'client'] as const) {
    await notify(platform, company, {
      text: () => t(NEWS[kind][sequenceId ? 1 : 0], { subject, reason: retold(reason), copies: copies?.() ?? '' }),
      tone,
      audience,
      path: sequenceId ? `/${audience}/newsletter/sequences/${sequenceId}` : `/${audience}/newsletter/edit/${id}`,
      once: once && `newsletter ${id} ${audience} ${once}`,
    });
  }
}
