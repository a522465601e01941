import { and, eq, inArray, isNull, lte } from 'drizzle-orm';
import type { Lead } from '../../../api/contract/insights.ts';
import { formatCount } from '../../../api/figures.ts';
import { writeLetter } from '../../platform/mail/letter.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import type { Platform } from '../../platform/platform.ts';
import { letterheadOf } from '../audience/letterhead.ts';
import { contacts } from '../audience/tables.ts';
import { type Company, companies } from '../companies/tables.ts';
import { notify } from '../notifications/notify.ts';
import { findLeads, isLead } from './leads.ts';
import { lastMorning, mailSettingsOf } from './mailings.ts';

const MOST_LISTED = 10;

const isUnannounced = and(isLead, isNull(contacts.announcedAt));

/** One mail to each client for all the leads since the last, however many they are. */
export async function announceNewLeads(platform: Platform): Promise<void> {
  const { db, log } = platform;
  const withNews = db.select({ id: contacts.companyId }).from(contacts).where(isUnannounced);
  for (const company of await db.select().from(companies).where(inArray(companies.id, withNews))) {
    await platform
      .transaction(() => announce(platform, company))
      .catch((error: unknown) => log.error(error, 'New leads could not be announced'));
  }
}

async function announce(platform: Platform, company: Company): Promise<void> {
  const { db, clock, config } = platform;
  const { new_leads, recipients } = await mailSettingsOf(platform, company);
  const until = new_leads === 'daily' ? lastMorning(platform, company).toJSDate() : clock.now();
  const claimed = await db
    .update(contacts)
    .set({ announcedAt: clock.now() })
    .where(and(eq(contacts.companyId, company.id), isUnannounced, lte(contacts.leadSince, until)))
    .returning({ id: contacts.id });
  if (claimed.length === 0) return;

  const news = claimed.length === 1 ? 'A new lead' : `${formatCount(claimed.length)} new leads`;
  await notify(platform, company, { text: `${news} from your stream.`, audience: 'client', path: '/client/leads' });
  if (new_leads === 'off') return;

  const about = claimed.slice(0, MOST_LISTED).map(({ id }) => id);
  const listed = await findLeads(platform, inArray(contacts.id, about), { offset: 0, limit: MOST_LISTED });
  const unlisted = claimed.length - listed.length;
  // What visitors wrote goes only into the body, where it is escaped.
  const letter = writeLetter({
    from: letterheadOf(platform, company),
    subject: `${news} for ${company.name}`,
    paragraphs: [...listed.map(describe), ...(unlisted > 0 ? [`And ${formatCount(unlisted)} more.`] : [])],
    button: { label: 'See your leads', url: `${config.publicUrl}/client/leads?company=${company.id}` },
    footnote: 'To get this mail once a day or not at all, choose Mail settings on that page.',
  });
  for (const to of recipients) await queueMail(platform, { ...letter, to }, { about: [company.id, ...about] });
}

function describe({ name, email, item }: Lead): string {
  return [name, email, item && `Came from “${item.title}”`].filter(Boolean).join('\n');
}
