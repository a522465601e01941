import { and, eq } from 'drizzle-orm';
import { slugOf } from '../../../../api/slugs.ts';
import type { Platform } from '../../../platform/platform.ts';
import { contacts } from '../../audience/index.ts';
import type { Company } from '../../companies/index.ts';
import {
  clicksByLink,
  composeNewsletter,
  copyFor,
  type NewsletterRow,
  NO_READER,
  newsletters,
  receipts,
} from '../../newsletter/index.ts';
import { inBatches } from './batches.ts';
import { fileName, withOwnImages } from './pages.ts';
import { ROWS_AT_ONCE, sheet } from './sheet.ts';
import { type Entries, jsonEntry } from './zip.ts';

const BATCH = 20;

/** Without an extension. */
export function newsletterPath({ subject, id }: Pick<NewsletterRow, 'subject' | 'id'>): string {
  return `newsletters/${fileName(slugOf(subject, 'newsletter'), id)}`;
}

export async function* newsletterEntries(platform: Platform, company: Company): Entries {
  const batches = inBatches(BATCH, { id: newsletters.id }, (unread) =>
    platform.db
      .select()
      .from(newsletters)
      .where(and(eq(newsletters.companyId, company.id), unread)),
  );
  for await (const batch of batches) for (const newsletter of batch) yield* entriesOf(platform, company, newsletter);
}

async function* entriesOf(platform: Platform, company: Company, newsletter: NewsletterRow): Entries {
  const {
    id,
    subject,
    introduction,
    content,
    status,
    mail,
    segment,
    segmentNames: segment_names,
    itemIds: item_ids,
    fullText: full_text,
    sendAt: send_at,
  } = newsletter;
  const path = newsletterPath(newsletter);
  const { html, text } = copyFor(mail ?? (await composeNewsletter(platform, company, newsletter)), NO_READER, {
    unsubscribe: '#',
  });
  yield { path: `${path}.html`, content: withOwnImages(platform, company, html) };
  const clicks = await clicksByLink(platform, id);
  yield jsonEntry(`${path}.json`, {
    id,
    subject,
    introduction,
    content,
    item_ids,
    full_text,
    segment,
    segment_names,
    status,
    send_at,
    text,
    clicks,
  });
  if (!mail) return;

  const { contactId, state, at } = receipts;
  const recipients = inBatches(ROWS_AT_ONCE, { contactId }, (unread) =>
    platform.db
      .select({ contactId, state, at, email: contacts.email })
      .from(receipts)
      .innerJoin(contacts, eq(contacts.id, contactId))
      .where(and(eq(receipts.newsletterId, id), unread)),
  );
  yield sheet(`${path}-recipients.csv`, recipients, { Email: 'email', Outcome: 'state', Time: 'at' });
}
