import { and, eq, isNull, lte, sql } from 'drizzle-orm';
import type { ActivityKind } from '../../../../api/contract/insights.ts';
import type { Source } from '../../../../api/sources.ts';
import type { Visitor } from '../../../http/caller.ts';
import { notSignedIn } from '../../../http/errors.ts';
import { only } from '../../../platform/database/database.ts';
import { actingAs, recordEvent } from '../../../platform/events/events.ts';
import { newId } from '../../../platform/ids.ts';
import { inLanguage, t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Company } from '../../companies/index.ts';
import type { ItemHead } from '../../content/index.ts';
import { leadCreated } from '../events.ts';
import { type Claim, type Contact, type ContactSource, contactActivities, contacts } from '../tables.ts';
import { madeBy, standingOf, type VisitorRef, visitorRefOf } from './claims.ts';

export interface Arrival {
  email: string;
  name?: string;
  source: ContactSource;
  /** The item that brought them. */
  item?: ItemHead;
  channel?: Source;
}

/** The contact with this address, made if there is none, and locked until the transaction ends. */
export async function ensureContact(
  platform: Platform,
  company: Company,
  { item, ...person }: Arrival,
): Promise<{ contact: Contact; isNew: boolean }> {
  const { db, clock } = platform;
  const values = { ...person, companyId: company.id, sourceItemId: item?.id, createdAt: clock.now() };
  const [made] = await db.insert(contacts).values(values).onConflictDoNothing().returning();
  if (made) return { contact: made, isNew: true };
  const known = await db
    .select()
    .from(contacts)
    .where(and(eq(contacts.companyId, company.id), eq(contacts.email, person.email)))
    .for('no key update');
  return { contact: await withChannel(platform, only(known), person.channel), isNew: false };
}

/** A contact keeps the channel that first brought them. Someone who is only on the mailing list gets it as they become a lead. */
export async function withChannel(platform: Platform, contact: Contact, channel?: Source): Promise<Contact> {
  return channel && !contact.leadSince && contact.channel === 'unknown'
    ? changeContact(platform, contact, { channel })
    : contact;
}

export async function contactWithAddress(
  { db }: Platform,
  company: Company,
  email: string,
): Promise<Contact | undefined> {
  const [contact] = await db
    .select()
    .from(contacts)
    .where(and(eq(contacts.companyId, company.id), eq(contacts.email, email)));
  return contact;
}

/** In a transaction, this locks the contact. */
export async function contactWithId({ db }: Platform, id: string): Promise<Contact> {
  const [contact] = await db.select().from(contacts).where(eq(contacts.id, id)).for('no key update');
  // The contact was erased during this request.
  if (!contact) throw notSignedIn();
  return contact;
}

export async function changeContact({ db }: Platform, { id }: Contact, changes: Partial<Contact>): Promise<Contact> {
  return only(await db.update(contacts).set(changes).where(eq(contacts.id, id)).returning());
}

export function consentText({ name, language }: Company): string {
  return inLanguage(language, () =>
    t('I agree that {name} may keep my name and email address, and contact me about what I ask for here.', { name }),
  );
}

export function consentGiven({ clock }: Platform, company: Company): Pick<Claim, 'consentedAt' | 'consentText'> {
  return { consentedAt: clock.now(), consentText: consentText(company) };
}

/** Activities that only the visitor can perform. Subscribing is not one, since staff and imports also do it. */
export const VISITOR_ACTIVITIES: ActivityKind[] = [
  'enquired',
  'registered',
  'signed_in',
  'opened',
  'downloaded',
  'signed_up',
  'claimed',
];

/** Changes nothing for someone who is a lead already. */
export async function makeLead(platform: Platform, contactId: string, itemId?: string | null): Promise<void> {
  const { db, clock } = platform;
  await platform.transaction(async () => {
    const [lead] = await db
      .update(contacts)
      .set({ leadSince: clock.now(), sourceItemId: sql`coalesce(${itemId ?? null}, ${contacts.sourceItemId})` })
      .where(and(eq(contacts.id, contactId), isNull(contacts.leadSince)))
      .returning({ companyId: contacts.companyId });
    const asVisitor = actingAs(platform, { kind: 'visitor', id: contactId });
    if (lead) await recordEvent(asVisitor, leadCreated, { companyId: lead.companyId, contactId }, {});
  });
}

/** Marks the company's leads up to `until` as announced, and resolves to the ids of those that were not yet. */
export async function markAnnounced({ db, clock }: Platform, companyId: string, until: Date): Promise<string[]> {
  const marked = await db
    .update(contacts)
    .set({ announcedAt: clock.now() })
    .where(and(eq(contacts.companyId, companyId), isNull(contacts.announcedAt), lte(contacts.leadSince, until)))
    .returning({ id: contacts.id });
  return marked.map(({ id }) => id);
}

/** Resolves to the activity's id. */
export async function recordActivity(
  platform: Platform,
  who: Contact | VisitorRef,
  kind: ActivityKind,
  item?: { id: string | null; title: string },
  channel?: Source,
): Promise<string> {
  const { companyId, contactId, claimId } = 'id' in who ? visitorRefOf(who) : who;
  const about = { itemId: item?.id, itemTitle: item?.title, channel };
  if (VISITOR_ACTIVITIES.includes(kind)) await makeLead(platform, contactId, item?.id);
  const id = newId();
  await platform.db
    .insert(contactActivities)
    .values({ id, contactId, claimId, companyId, kind, ...about, at: platform.clock.now() });
  return id;
}

/** Like `recordActivity`, but only the first time. */
export async function recordOnce(
  platform: Platform,
  actor: VisitorRef,
  kind: ActivityKind,
  item?: ItemHead,
): Promise<void> {
  const isSame = and(eq(contactActivities.kind, kind), item && eq(contactActivities.itemId, item.id));
  const before = await platform.db.$count(contactActivities, and(madeBy(contactActivities, actor), isSame));
  if (!before) await recordActivity(platform, actor, kind, item);
}

export function recordOpening(platform: Platform, visitor: Visitor, item: ItemHead): Promise<void> {
  return platform.transaction(async () =>
    recordOnce(platform, (await standingOf(platform, visitor)).actor, 'opened', item),
  );
}
