import { and, eq, type SQL } from 'drizzle-orm';
import type { Role } from '../../../api/contract/authentication.ts';
import type { Enquiry } from '../../../api/contract/enquiries.ts';
import { phoneAddress } from '../../../api/phones.ts';
import { SOURCES } from '../../../api/sources.ts';
import { languageFor, t } from '../../platform/languages/current.ts';
import { type Letter, writeLetter } from '../../platform/mail/letter.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import type { Platform } from '../../platform/platform.ts';
import { hasAccess, seesCompany, users } from '../accounts/index.ts';
import { agencyLetterhead, brandedUrl, type Company } from '../companies/index.ts';
import { notify } from '../notifications/index.ts';

/** Without a role they have no account, so a link to the dashboard would be of no use. */
interface Recipients {
  addresses: string[];
  role?: Role;
}

/** The first of these that has anyone: the company's clients, the intake's address, its admins, the install's owner. */
async function recipientsOf({ db }: Platform, company: Company): Promise<Recipients> {
  async function staff(wanted: SQL | undefined): Promise<string[]> {
    const found = await db.select({ email: users.email }).from(users).where(and(hasAccess, wanted));
    return found.map(({ email }) => email);
  }
  const clients = await staff(and(seesCompany(company), eq(users.role, 'client')));
  if (clients.length > 0) return { addresses: clients, role: 'client' };
  if (company.profile.client_email) return { addresses: [company.profile.client_email] };
  // Writers may not see leads.
  const agency = await staff(and(seesCompany(company), eq(users.isWriter, false)));
  return { addresses: agency.length > 0 ? agency : await staff(eq(users.isOwner, true)), role: 'admin' };
}

/** Mails the company at once, whatever it has chosen for other leads: someone is waiting for an answer. */
export async function announceEnquiry(platform: Platform, company: Company, enquiry: Enquiry): Promise<void> {
  const { addresses, role } = await recipientsOf(platform, company);
  const language = languageFor(role, company);
  const url = brandedUrl(platform, company, `/${role}/leads?company=${company.id}&lead=${enquiry.lead_id}`, language);
  const from = await agencyLetterhead(platform, company);
  const letter = writeLetter(language, () => ({
    ...wordsOf(enquiry),
    from,
    button: role && { label: t('Open the lead'), url },
  }));
  const about = [company.id, enquiry.lead_id, enquiry.id];
  for (const to of addresses) await queueMail(platform, { ...letter, to, replyTo: enquiry.email }, { about });

  // It names nobody, since it outlasts an erasure.
  const audience = role ?? 'admin';
  await notify(platform, company, {
    text: () => t('A new enquiry.'),
    audience,
    path: `/${audience}/leads?show=enquiries`,
  });
}

function wordsOf({ name, email, phone, message, answers, form, item, source }: Enquiry): Omit<Letter, 'from'> {
  const dialled = phoneAddress(phone);
  return {
    subject: t('New enquiry from {name}', { name }),
    paragraphs: [message, ...answers.map(({ question, answer }) => `${question}\n${answer}`)].filter(Boolean),
    facts: {
      [t('Phone')]: dialled ? { label: phone, url: dialled } : phone,
      [t('Email')]: email,
      [t('Form')]: form.title,
      [t('Came from')]: item?.title ?? '',
      [t('Source')]: t(SOURCES[source]),
    },
    footnote: t('Reply to this mail to answer them. They typed the address themselves, and it has not been checked.'),
  };
}
