import { eq } from 'drizzle-orm';
import { HOUR } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Company } from '../companies/index.ts';
import { readyToMail } from './clicks/links.ts';
import { recordVisit } from './clicks/record.ts';
import { updateNewsletter } from './drafts.ts';
import { letterLinks, type NewsletterRow, receipts } from './tables.ts';

/** For the sample: records a draft as sent, without any mail. `clicks` are the places of the links that each reader opened. */
export async function recordAsSent(
  platform: Platform,
  company: Company,
  draft: NewsletterRow,
  readers: { contactId: string; clicks: number[] }[],
): Promise<void> {
  const { db, clock } = platform;
  const sentAt = clock.now();
  const mail = await readyToMail(platform, company, draft);
  await updateNewsletter(platform, draft, { status: 'sent', sendAt: sentAt, mail });
  const links = await db.select().from(letterLinks).where(eq(letterLinks.letterId, draft.id));
  for (const { contactId, clicks } of readers) {
    await db.insert(receipts).values({ newsletterId: draft.id, contactId, state: 'sent', attempts: 1, at: sentAt });
    for (const link of links.filter(({ position }) => clicks.includes(position))) {
      const later = { now: () => new Date(sentAt.getTime() + (link.position + 1) * HOUR) };
      await recordVisit({ ...platform, clock: later }, link, { linkId: link.id, contactId, sentAt });
    }
  }
}
