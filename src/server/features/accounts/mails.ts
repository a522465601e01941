import { t } from '../../platform/languages/current.ts';
import { type Letter, writeLetter } from '../../platform/mail/letter.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import type { Platform } from '../../platform/platform.ts';
import { agencyLetterhead, brandedUrl } from '../companies/index.ts';
import { languageOfUser } from './language.ts';
import { invitationLink, newEmailLink, resetLink } from './mailed-links.ts';
import type { UserRow } from './tables.ts';

interface Invitation {
  inviter: string;
  partnerName: string;
  companyNames: string[];
  /** The companies that are new to a client, if not all are. */
  about?: string[];
}

async function send(
  platform: Platform,
  user: UserRow,
  language: string,
  write: () => Omit<Letter, 'from'>,
): Promise<void> {
  const from = await agencyLetterhead(platform, user);
  const letter = writeLetter(language, () => ({ from, ...write() }));
  await queueMail(platform, { to: user.email, ...letter }, { about: [user.id] });
}

function inviting(user: UserRow, { inviter, partnerName: agency, companyNames }: Invitation): string {
  if (user.role === 'admin') {
    return `${inviter} invites you to join ${agency} on Tributary${user.isWriter ? ' as a writer' : ''}, where the team writes and publishes its clients’ content.`;
  }
  const companies = new Intl.ListFormat(t.language).format(companyNames);
  return t('{inviter} invites you to follow the content that {agency} writes for {companies}.', {
    inviter,
    agency,
    companies,
  });
}

export async function mailInvitation(platform: Platform, user: UserRow, invitation: Invitation): Promise<void> {
  const language = await languageOfUser(platform, user, invitation.about);
  const url = user.passwordHash
    ? brandedUrl(platform, user, '/', language)
    : await invitationLink.urlFor(platform, user, language);
  await send(platform, user, language, () => ({
    subject: t('{agency} has invited you', { agency: invitation.partnerName }),
    paragraphs: [inviting(user, invitation)],
    button: { label: user.passwordHash ? t('Open the dashboard') : t('Accept the invitation'), url },
    footnote: user.passwordHash
      ? t('Sign in as you always do.')
      : t('The link works for seven days. If you did not expect it, you can ignore this mail.'),
  }));
}

export async function mailResetLink(platform: Platform, user: UserRow): Promise<void> {
  const language = await languageOfUser(platform, user);
  const url = await resetLink.urlFor(platform, user, language);
  await send(platform, user, language, () => ({
    subject: t('Set a new password'),
    paragraphs: [t('Someone asked for a new password for {email}.', { email: user.email })],
    button: { label: t('Choose a password'), url },
    footnote: t('The link works once, for an hour. If it was not you, ignore this mail: your password stays as it is.'),
  }));
}

export async function mailNewEmailLink(platform: Platform, user: UserRow, email: string): Promise<void> {
  const language = await languageOfUser(platform, user);
  const url = await newEmailLink.urlFor(platform, user, language, email);
  await send(platform, { ...user, email }, language, () => ({
    subject: t('Confirm your new address'),
    paragraphs: [t('Once you confirm, you sign in with {email}.', { email })],
    button: { label: t('Confirm this address'), url },
    footnote: t('The link works for a day. If it was not you, ignore this mail.'),
  }));
}

/** Tells the address that the account had, in case someone else made the change. */
export async function mailSecurityNotice(
  platform: Platform,
  user: UserRow,
  write: () => [subject: string, text: string],
): Promise<void> {
  await send(platform, user, await languageOfUser(platform, user), () => {
    const [subject, text] = write();
    return { subject, paragraphs: [text, t('If that was not you, tell your agency’s admin at once.')] };
  });
}

export function mailChangeNotice(platform: Platform, user: UserRow, what: 'password' | 'address'): Promise<void> {
  const { email } = user;
  return mailSecurityNotice(platform, user, () =>
    what === 'password'
      ? [t('Your password was changed'), t('The password of your account {email} has just been changed.', { email })]
      : [t('Your address was changed'), t('The address of your account {email} has just been changed.', { email })],
  );
}
