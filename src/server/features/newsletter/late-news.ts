import { and, between, desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { isOneOf } from '../../platform/database/columns.ts';
import { recordEvent } from '../../platform/events/events.ts';
import type { LateNews, LetterKind } from '../../platform/mail/reference.ts';
import type { Platform } from '../../platform/platform.ts';
import { contacts, setSubscription } from '../audience/index.ts';
import { companies } from '../companies/index.ts';
import { newsletterReported } from './events.ts';
import { newsletters, type Receipt, receipts } from './tables.ts';

const NAME = 'newsletter';

/** A receipt's id is random and leaves the server only in its copy, so whoever names it has had that copy. */
export const referenceTo = ({ id }: Pick<Receipt, 'id'>): string => `${NAME}.${id}`;

async function record(platform: Platform, reference: string, news: LateNews): ReturnType<LetterKind['record']> {
  const { db } = platform;
  const id = z.uuid().safeParse(reference.slice(NAME.length + 1)).data;
  if (!id) return 'unmatched';
  // Lock the contact before the receipt, in the same order as erasure, to avoid a deadlock.
  const [found] = await db
    .select({ contact: contacts, subject: newsletters.subject })
    .from(receipts)
    .innerJoin(contacts, eq(contacts.id, receipts.contactId))
    .innerJoin(newsletters, eq(newsletters.id, receipts.newsletterId))
    .where(and(eq(receipts.id, id), eq(contacts.email, news.to)))
    .for('no key update', { of: contacts });
  const [receipt] = found ? await db.select().from(receipts).where(eq(receipts.id, id)).for('no key update') : [];
  if (!found || !receipt) return 'unmatched';
  const { contact, subject } = found;
  if (receipt.state === 'complained' || (receipt.state === 'bounced' && news.kind === 'bounce')) return 'known';

  if (news.kind === 'complaint') {
    await db.update(receipts).set({ state: 'complained', problem: null }).where(eq(receipts.id, id));
    await setSubscription(platform, contact, 'unsubscribed');
    await recordEvent(platform, newsletterReported, { companyId: contact.companyId }, { subject });
    return 'recorded';
  }
  if (news.kind === 'opt-out') {
    // Only the reader's own later subscription outweighs it, and nothing that staff did.
    const hasOptedIn = contact.subscription === 'subscribed' && (contact.optedInAt ?? 0) > receipt.at;
    if (!hasOptedIn) await setSubscription(platform, contact, 'unsubscribed');
    return 'recorded';
  }
  // The bounce of an old copy must not undo a later Restore, or a new subscription.
  const hasReturned = (contact.subscriptionChangedAt ?? 0) > receipt.at;
  await db.update(receipts).set({ state: 'bounced', problem: news.reason }).where(eq(receipts.id, id));
  // Staff can undo a bounce, so it must not overwrite an opt-out.
  if (contact.subscription === 'subscribed' && !hasReturned) await setSubscription(platform, contact, 'bounced');
  return 'recorded';
}

export const newsletterCopies: LetterKind = {
  name: NAME,
  record,
  async copiesTo({ db }, to, from, until) {
    const found = await db
      .select({ id: receipts.id, companyId: companies.id })
      // Contacts are indexed by company and address.
      .from(companies)
      .innerJoin(contacts, and(eq(contacts.companyId, companies.id), eq(contacts.email, to)))
      .innerJoin(receipts, eq(receipts.contactId, contacts.id))
      .where(
        and(isOneOf(receipts.state, ['sent', 'unknown', 'bounced', 'complained']), between(receipts.at, from, until)),
      )
      .orderBy(desc(receipts.at));
    return found.map((copy) => ({ reference: referenceTo(copy), companyId: copy.companyId }));
  },
};
