import type { Staff } from '../../http/caller.ts';
import { invalidField } from '../../http/errors.ts';
import { STAFF_LANGUAGE } from '../../platform/languages/current.ts';
import { writeLetter } from '../../platform/mail/letter.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import type { Platform } from '../../platform/platform.ts';
import { staffOf, type UserRow, userById } from '../accounts/index.ts';
import { agencyLetterhead, type Company } from '../companies/index.ts';
import { notify } from '../notifications/index.ts';

/** The admins and writers who have the company. The install's owner can take work in any agency. */
export async function teamOf(platform: Platform, viewer: Staff, company: Company): Promise<UserRow[]> {
  const team = (await staffOf(platform, company)).filter(({ role }) => role === 'admin');
  return team.some(({ id }) => id === viewer.userId) ? team : [...team, await userById(platform, viewer.userId)];
}

export async function teamMember(
  platform: Platform,
  viewer: Staff,
  company: Company,
  field: string,
  id: string,
): Promise<UserRow> {
  const member = (await teamOf(platform, viewer, company)).find((user) => user.id === id);
  if (!member) throw invalidField(field, `Choose someone on the team of ${company.name}.`);
  return member;
}

export interface News {
  subject: string;
  details: string[];
  path: string;
}

/** By mail too, since a freelancer does not keep the dashboard open. */
export async function tell(
  platform: Platform,
  company: Company,
  to: UserRow,
  { subject, details, path }: News,
): Promise<void> {
  await notify(platform, company, { to: { id: to.id, role: 'admin' }, text: `${subject}.`, path });
  const from = await agencyLetterhead(platform, company);
  const letter = writeLetter(STAFF_LANGUAGE, () => ({
    from,
    subject,
    paragraphs: details.filter(Boolean),
    facts: { Client: company.name },
    button: { label: 'Open it', url: platform.config.publicUrl + path },
  }));
  await queueMail(platform, { to: to.email, ...letter }, { about: [company.id, to.id] });
}
