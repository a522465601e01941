import { inLanguage } from '../../../platform/languages/current.ts';
import { type Letter, writeLetter } from '../../../platform/mail/letter.ts';
import type { Mail } from '../../../platform/mail/mailer.ts';
import { queueMail } from '../../../platform/mail/queue-mail.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, letterheadOf } from '../../companies/index.ts';
import { ownAddressOf } from '../../senders/index.ts';
import { contactWithAddress } from './contacts.ts';

interface CompanyMail extends Omit<Letter, 'from'>, Pick<Mail, 'to' | 'calendar'> {
  /** The claim that caused it, with which it is erased. */
  claimId?: string | null;
  /** From `placesInLongSend`, if it is one of many. */
  place?: number;
}

/**
 * Mail from a company, which `write` makes in its language. Anyone can type any address into a form, so a letter never
 * repeats what a visitor wrote.
 */
export async function mailAsCompany(platform: Platform, company: Company, write: () => CompanyMail): Promise<void> {
  const { to, calendar, claimId, place, ...letter } = inLanguage(company.language, write);
  const contact = await contactWithAddress(platform, company, to);
  // The sample's contacts are made up, so never mail them.
  if (contact?.source === 'sample') return;
  const written = writeLetter(company.language, () => ({ ...letter, from: letterheadOf(platform, company) }));
  const replyTo = company.profile.client_email || undefined;
  const fromAddress = await ownAddressOf(platform, company.id);
  await queueMail(
    platform,
    { ...written, to, calendar, replyTo, fromAddress },
    { about: [company.id, contact?.id ?? [], claimId ?? []].flat(), place },
  );
}
