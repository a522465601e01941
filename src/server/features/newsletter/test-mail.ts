import type { Reply } from '../../../api/contract/index.ts';
import type { Staff } from '../../http/caller.ts';
import { RATES } from '../../http/limits.ts';
import { throttle } from '../../http/throttle.ts';
import { t } from '../../platform/languages/current.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import type { Platform } from '../../platform/platform.ts';
import { presentUser } from '../accounts/index.ts';
import type { Company } from '../companies/index.ts';
import { ownAddressOf } from '../senders/index.ts';
import { composeNewsletter, type Letter } from './compose.ts';
import { sampleCopy } from './letters/copies.ts';
import { refusalOf, tagFaults } from './letters/faults.ts';
import type { Reader } from './letters/readers.ts';

/** Previews and tests are filled in for whoever asks. */
export async function readerOf(platform: Platform, { name, userId }: Staff): Promise<Reader> {
  return { name, email: (await presentUser(platform, userId)).email };
}

export async function mailTest(
  platform: Platform,
  caller: Staff,
  company: Company,
  letter: Letter,
): Promise<Reply<'POST newsletter/{newsletter_id}/test'>> {
  const [fault] = tagFaults(letter);
  if (fault) throw refusalOf(fault);
  await throttle(platform, RATES.mailsFromNetwork, `newsletter tests ${caller.userId}`);
  const mail = sampleCopy(
    platform,
    await composeNewsletter(platform, company, letter),
    await readerOf(platform, caller),
  );
  const fromAddress = await ownAddressOf(platform, company.id);
  await queueMail(
    platform,
    { ...mail, fromAddress, subject: t('[Test] {subject}', { subject: mail.subject }) },
    { about: [company.id] },
  );
  return { email: mail.to, mail_is_set_up: platform.mailer.kind === 'smtp' };
}
