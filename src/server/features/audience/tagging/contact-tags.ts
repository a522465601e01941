// A tag that a form adds for an unproved address is held by its claim. Staff see it, but it decides no mail until the
// address is proved.

import { and, eq, exists, inArray, isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import { notFound } from '../../../http/errors.ts';
import type { Platform } from '../../../platform/platform.ts';
import { withCompanyLock } from '../../companies/index.ts';
import { formTags } from '../../forms/index.ts';
import { ensureTags, tagKey, tags } from '../../tags/index.ts';
import type { Maker } from '../contacts/claims.ts';
import { contacts, contactTags } from '../tables.ts';

export const isSettled = isNull(contactTags.claimId);
const isTheirs = eq(contactTags.contactId, contacts.id);

/** A condition on `contacts`. */
export function hasTag({ db }: Platform, tagId: string, { orHeld = false } = {}): SQL {
  return exists(
    db
      .select({ id: contactTags.tagId })
      .from(contactTags)
      .where(and(isTheirs, eq(contactTags.tagId, tagId), orHeld ? undefined : isSettled)),
  );
}

/** A column for a query on `contacts`: the names of each one's tags, or of those that are only held. */
export function tagNamesColumn({ db }: Platform, which: 'settled' | 'held' = 'settled'): SQL<string[]> {
  const names = db
    .select({ name: tags.name })
    .from(contactTags)
    .innerJoin(tags, eq(tags.id, contactTags.tagId))
    .where(isTheirs)
    .groupBy(tags.id)
    .having(sql`bool_or(${isSettled}) = ${which === 'settled'}`)
    .orderBy(tags.key);
  return sql<string[]>`array${names}`;
}

interface TagChange {
  contactIds: string[];
  add: string[];
  remove: string[];
}

export function changeTags(platform: Platform, companyId: string, change: TagChange): Promise<void> {
  const { db } = platform;
  const contactIds = [...new Set(change.contactIds)];
  return withCompanyLock(platform, companyId, async () => {
    const people = await db
      .select({ id: contacts.id })
      .from(contacts)
      .where(and(eq(contacts.companyId, companyId), inArray(contacts.id, contactIds)))
      .for('key share');
    if (people.length < contactIds.length) throw notFound('Person');
    const removed = db
      .select({ id: tags.id })
      .from(tags)
      .where(and(eq(tags.companyId, companyId), inArray(tags.key, change.remove.map(tagKey))));
    await db
      .delete(contactTags)
      .where(and(inArray(contactTags.contactId, contactIds), inArray(contactTags.tagId, removed)));
    const added = await ensureTags(platform, companyId, change.add);
    const rows = added.flatMap(({ id: tagId }) => contactIds.map((contactId) => ({ contactId, tagId })));
    if (rows.length > 0) await db.insert(contactTags).values(rows).onConflictDoNothing();
  });
}

/** For an import. Call it in a transaction. */
export async function tagAddresses(
  platform: Platform,
  companyId: string,
  people: { email: string; tags: string[] }[],
): Promise<void> {
  const names = people.flatMap((person) => person.tags);
  const ids = new Map((await ensureTags(platform, companyId, names)).map(({ key, id }) => [key, id]));
  if (ids.size === 0) return;
  const pairs = people.flatMap(({ email, tags }) => tags.map((name) => ({ email, tag: ids.get(tagKey(name)) })));
  await platform.db.execute(sql`
    insert into ${contactTags} (contact_id, tag_id)
    select ${contacts.id}, pair.tag from jsonb_to_recordset(${JSON.stringify(pairs)}) as pair (email text, tag text)
    join ${contacts} on ${contacts.companyId} = ${companyId} and ${contacts.email} = pair.email
    on conflict do nothing`);
}

/** The tags are the form's as staff have set them now. Nothing that a visitor sends names one. */
export async function tagByForm({ db }: Platform, { contactId, claimId }: Maker, formId: string): Promise<void> {
  const wanted = await db
    .select({ tagId: tags.id })
    .from(formTags)
    .innerJoin(tags, eq(tags.id, formTags.tagId))
    .where(eq(formTags.formId, formId))
    .for('key share', { of: tags });
  const rows = wanted.map(({ tagId }) => ({ contactId, claimId, tagId }));
  if (rows.length > 0) await db.insert(contactTags).values(rows).onConflictDoNothing();
}

/** Gives the address's owner the tags that its claims hold. */
export async function settleTags({ db }: Platform, contactId: string): Promise<void> {
  const held = await db
    .delete(contactTags)
    .where(and(eq(contactTags.contactId, contactId), isNotNull(contactTags.claimId)))
    .returning({ contactId: contactTags.contactId, tagId: contactTags.tagId });
  if (held.length > 0) await db.insert(contactTags).values(held).onConflictDoNothing();
}
