import { msg } from '../../api/messages.ts';
import { features } from '../features/index.ts';
import type { Install } from '../platform/backup/installation.ts';
import { holdMail } from '../platform/mail/queue-mail.ts';

const REASON = msg('Held back by a restore, since it may have gone out after the backup was made.');

/** Holds everything that was waiting to be sent for a person to review, since it may have gone out after the backup. */
export async function holdSending(install: Install): Promise<void> {
  await holdMail(install, REASON);
  for (const feature of features) await feature.holdSending?.(install, REASON);
}
