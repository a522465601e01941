import { and, desc, eq, lte } from 'drizzle-orm';
import { DAY, fromNow } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import { contacts } from '../audience/index.ts';
import type { Company } from '../companies/index.ts';
import { items, shownBy } from '../content/index.ts';
import { createDraft, recordAsSent } from '../newsletter/index.ts';
import { CLIENT } from './harbor-dental.ts';

const FICTIONAL = '<p><em>This practice is fictional, and so is this letter.</em></p>';
const SENT = {
  subject: 'Three short reads before your next visit',
  content: `<p>Hello {{first_name|there}},</p><p>These are the questions that we heard most at the front desk this month.</p>${FICTIONAL}`,
};
const DRAFT = {
  subject: 'We are closed on Monday',
  content: `<p>Hello {{first_name|there}},</p><p>The whole team is at a training day on Monday. We are back on Tuesday at 8.</p><p class="button"><a href="tel:+12075550142">Call us in an emergency</a></p>${FICTIONAL}`,
};
/** The links that the first few readers opened. */
const CLICKS = [[0], [0, 1], [], [0, 2], [], [1], [0]];

/** A newsletter with its clicks, and a plain letter as a draft. Nobody is mailed. */
export async function addSampleNewsletters(platform: Platform, company: Company): Promise<void> {
  const { db, clock } = platform;
  const at = fromNow(clock, -6 * DAY);
  const backThen = { ...platform, clock: { now: () => at } };
  const articles = await db
    .select({ id: items.id })
    .from(items)
    .where(and(shownBy(company), eq(items.type, 'articles'), lte(items.publishedOn, at)))
    .orderBy(desc(items.publishedOn))
    .limit(3);
  const readers = await db
    .select({ contactId: contacts.id })
    .from(contacts)
    .where(and(eq(contacts.companyId, company.id), lte(contacts.createdAt, at)))
    .orderBy(contacts.email);
  const sent = await createDraft(backThen, company, { ...SENT, item_ids: articles.map(({ id }) => id) }, CLIENT.name);
  await recordAsSent(
    backThen,
    company,
    sent,
    readers.map((reader, index) => ({ ...reader, clicks: CLICKS[index] ?? [] })),
  );
  await createDraft(platform, company, DRAFT, CLIENT.name);
}
