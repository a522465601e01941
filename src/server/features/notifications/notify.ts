import { inArray, lt } from 'drizzle-orm';
import type { Role } from '../../../api/contract/authentication.ts';
import type { Notification } from '../../../api/contract/notifications.ts';
import { DAY, fromNow } from '../../platform/clock.ts';
import { defineJob, worker } from '../../platform/jobs/jobs.ts';
import { inLanguage, languageFor, STAFF_LANGUAGE } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { notifications, readMarks } from './tables.ts';

const KEPT_FOR = 90 * DAY;

interface News {
  /** The dashboard screen to open, with the company chosen. */
  path: string;
  tone?: Notification['tone'];
  /** Also for writers: it is about drafts, and leads to a screen that they have. */
  forWriters?: boolean;
  /** A notification with the same key is announced only the first time. */
  once?: string;
}

interface About {
  partnerId: string;
  id?: string;
  language?: string;
}

interface Addressed<To extends Role, Text> {
  text: Text;
  /** The admins who have the company, unless `client` asks for its clients. Without a company, those who have all. */
  audience?: To;
  /** For this person alone, writer or not, in place of an audience. */
  to?: { id: string; role: To };
}

/** A text that a client may get is a function, which runs in its reader's language. */
export type NewNotification = News & (Addressed<'admin', string> | Addressed<Role, () => string>);

/** `about` is a company, or just a partner. Joins the current transaction. False if the `once` key was already used. */
export function notify(platform: Platform, about: About, news: News & Addressed<'admin', string>): Promise<boolean>;
export function notify(platform: Platform, company: Required<About>, news: NewNotification): Promise<boolean>;
export async function notify(
  { db, clock }: Platform,
  { language = STAFF_LANGUAGE, ...about }: About,
  { tone = 'info', to, audience = to?.role ?? 'admin', text, ...news }: NewNotification,
): Promise<boolean> {
  const added = await db
    .insert(notifications)
    .values({
      ...news,
      text: typeof text === 'string' ? text : inLanguage(languageFor(audience, { language }), text),
      tone,
      audience,
      userId: to?.id,
      partnerId: about.partnerId,
      companyId: about.id,
      createdAt: clock.now(),
    })
    .onConflictDoNothing()
    .returning({ id: notifications.id });
  return added.length > 0;
}

export async function forgetNotifications({ db }: Platform, userIds: string[]): Promise<void> {
  await db.delete(readMarks).where(inArray(readMarks.userId, userIds));
  await db.delete(notifications).where(inArray(notifications.userId, userIds));
}

export const notificationSweeper = worker(
  defineJob('notifications.sweep', { cron: '23 3 * * *' }),
  async ({ db, clock }) => {
    await db.delete(notifications).where(lt(notifications.createdAt, fromNow(clock, -KEPT_FOR)));
    await db.delete(readMarks).where(lt(readMarks.until, fromNow(clock, -KEPT_FOR)));
  },
);
