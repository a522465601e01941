import { eq } from 'drizzle-orm';
import type { NewsletterSettings } from '../../../api/contract/newsletter.ts';
import { invalidField } from '../../http/errors.ts';
import { addDays, localDay, momentOf } from '../../platform/days.ts';
import type { Platform } from '../../platform/platform.ts';
import { addressOf, type Company } from '../companies/index.ts';
import { faultInText } from './letters/merge-tags.ts';
import { newsletterSettings } from './tables.ts';

const DEFAULTS: NewsletterSettings = {
  postal_address: '',
  reply_to: '',
  count_clicks: true,
  digest: 'off',
  digest_weekday: 2,
  digest_day: 1,
  digest_time: '10:00',
  digest_subject: '',
  digest_introduction: '',
};

const SCHEDULE = ['digest', 'digest_weekday', 'digest_day', 'digest_time'] as const;

export interface CompanyNewsletter {
  settings: NewsletterSettings;
  sender: { name: string; postal_address: string; reply_to: string };
  nextDigestAt?: Date;
}

/** In a transaction, this locks the settings. */
export async function newsletterOf({ db }: Platform, company: Company): Promise<CompanyNewsletter> {
  const [row] = await db
    .select()
    .from(newsletterSettings)
    .where(eq(newsletterSettings.companyId, company.id))
    .for('update');
  const settings = { ...DEFAULTS, ...row?.chosen };
  return {
    settings,
    sender: {
      name: company.name,
      postal_address: settings.postal_address || addressOf(company),
      reply_to: settings.reply_to || company.profile.client_email || '',
    },
    nextDigestAt: row?.digestCheckedAt ? digestAfter(row.digestCheckedAt, settings, company.timeZone) : undefined,
  };
}

/** Takes no lock, since every click asks. */
export async function countsClicks({ db }: Platform, companyId: string): Promise<boolean> {
  const [row] = await db.select().from(newsletterSettings).where(eq(newsletterSettings.companyId, companyId));
  return row?.chosen.count_clicks ?? DEFAULTS.count_clicks;
}

function digestAfter(
  after: Date,
  { digest, digest_weekday, digest_day, digest_time }: NewsletterSettings,
  zone: string,
): Date {
  for (let day = localDay(after, zone); ; day = addDays(day, 1)) {
    const date = new Date(day);
    const isDigestDay =
      digest === 'weekly' ? (date.getUTCDay() || 7) === digest_weekday : date.getUTCDate() === digest_day;
    if (isDigestDay && momentOf(day, digest_time, zone) > after) return momentOf(day, digest_time, zone);
  }
}

export function changeNewsletterSettings(
  platform: Platform,
  company: Company,
  changes: Partial<NewsletterSettings>,
): Promise<void> {
  // Nobody is there to mend a digest at its time.
  for (const field of ['digest_subject', 'digest_introduction'] as const) {
    const fault = faultInText(changes[field] ?? '');
    if (fault) throw invalidField(field, fault);
  }
  return platform.transaction(async () => {
    const { db, clock } = platform;
    // Make sure that the row exists, so that two concurrent first saves have something to lock.
    await db.insert(newsletterSettings).values({ companyId: company.id, chosen: {} }).onConflictDoNothing();
    const { settings } = await newsletterOf(platform, company);
    const chosen = { ...settings, ...changes };
    // Only a schedule change resets the timing. Other changes must not skip a digest that is due now.
    const isRescheduled = SCHEDULE.some((name) => chosen[name] !== settings[name]);
    const timing = isRescheduled ? { digestCheckedAt: chosen.digest === 'off' ? null : clock.now() } : {};
    await db
      .update(newsletterSettings)
      .set({ chosen, ...timing })
      .where(eq(newsletterSettings.companyId, company.id));
  });
}
