import { and, eq, inArray, isNotNull, isNull } from 'drizzle-orm';
import type { Lead } from '../../../api/contract/insights.ts';
import { HOUR, MINUTE } from '../../platform/clock.ts';
import { subscriber } from '../../platform/events/subscribers.ts';
import { t } from '../../platform/languages/current.ts';
import { writeLetter } from '../../platform/mail/letter.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import type { Platform } from '../../platform/platform.ts';
import { contacts, leadCreated, markAnnounced } from '../audience/index.ts';
import { agencyLetterhead, brandedUrl, type Company, companyOf } from '../companies/index.ts';
import { notify } from '../notifications/index.ts';
import { findLeads } from './leads.ts';
import { lastMorning, mailSettingsOf } from './mailings.ts';

const MOST_LISTED = 10;

/** Leads that arrive meanwhile go into the same mail. */
const GATHER_FOR = 15 * MINUTE;

/** One mail to each client for all the leads since the last, however many they are. */
export const leadAnnouncer = subscriber('insights.announce-lead', {
  to: [leadCreated],
  delay: GATHER_FOR,
  async run(platform, { contactId }) {
    const isUnannounced = and(
      eq(contacts.id, contactId ?? ''),
      isNotNull(contacts.leadSince),
      isNull(contacts.announcedAt),
    );
    const [lead] = await platform.db.select().from(contacts).where(isUnannounced);
    if (!lead) return;
    const company = await companyOf(platform, lead);
    await platform.transaction(() => announce(platform, company));
    if (!(await platform.db.$count(contacts, isUnannounced))) return;
    // Defer to the morning mail, but check again in case the client changes the setting.
    const nextMorning = lastMorning(platform, company).plus({ days: 1 }).toMillis();
    return { againIn: Math.min(nextMorning - platform.clock.now().getTime(), HOUR) };
  },
});

async function announce(platform: Platform, company: Company): Promise<void> {
  const { clock } = platform;
  const { new_leads, recipients } = await mailSettingsOf(platform, company);
  const until = new_leads === 'daily' ? lastMorning(platform, company).toJSDate() : clock.now();
  const claimed = await markAnnounced(platform, company.id, until);
  if (claimed.length === 0) return;

  const count = claimed.length;
  const text = (): string => t('{count, plural, =1 {A new lead} other {# new leads}} from your stream.', { count });
  await notify(platform, company, { text, audience: 'client', path: '/client/leads' });
  if (new_leads === 'off') return;

  const about = claimed.slice(0, MOST_LISTED);
  const listed = await findLeads(platform, inArray(contacts.id, about), { offset: 0, limit: MOST_LISTED });
  const unlisted = claimed.length - listed.length;
  const from = await agencyLetterhead(platform, company);
  // What visitors wrote goes only into the body, where it is escaped.
  const letter = writeLetter(company.language, () => ({
    from,
    subject: t('{count, plural, =1 {A new lead} other {# new leads}} for {company}', { count, company: company.name }),
    paragraphs: [
      ...listed.map(describe),
      ...(unlisted > 0 ? [t('And {count, number} more.', { count: unlisted })] : []),
    ],
    button: {
      label: t('See your leads'),
      url: brandedUrl(platform, company, `/client/leads?company=${company.id}`, company.language),
    },
    footnote: t('To get this mail once a day or not at all, choose Mail settings on that page.'),
  }));
  for (const to of recipients) await queueMail(platform, { ...letter, to }, { about: [company.id, ...about] });
}

function describe({ name, email, item }: Lead): string {
  return [name, email, item && t('Came from “{title}”', { title: item.title })].filter(Boolean).join('\n');
}
