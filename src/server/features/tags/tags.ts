import { and, eq, ne } from 'drizzle-orm';
import { msg } from '../../../api/messages.ts';
import { MAX_TAGS } from '../../../api/tags.ts';
import type { Staff } from '../../http/caller.ts';
import { conflict, invalidField, notFound } from '../../http/errors.ts';
import { newId } from '../../platform/ids.ts';
import { t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { companies, visibleTo, withCompanyLock } from '../companies/index.ts';
import { type TagRow, tags } from './tables.ts';

export const tagKey = (name: string): string => name.normalize().toLowerCase();

export function tagsOf({ db }: Platform, companyId: string): Promise<TagRow[]> {
  return db.select().from(tags).where(eq(tags.companyId, companyId)).orderBy(tags.key);
}

/** The tags with these names, made where there is none. Call it in the transaction that uses them. */
export function ensureTags(platform: Platform, companyId: string, names: string[]): Promise<TagRow[]> {
  if (names.length === 0) return Promise.resolve([]);
  return withCompanyLock(platform, companyId, async () => {
    const known = new Map((await tagsOf(platform, companyId)).map((tag) => [tag.key, tag]));
    const wanted = new Map(names.toReversed().map((name) => [tagKey(name), name]));
    const made = [...wanted].flatMap(([key, name]) => (known.has(key) ? [] : { id: newId(), companyId, name, key }));
    if (known.size + made.length > MAX_TAGS) {
      throw conflict('too_many_tags', t('A company can have {max} tags. Delete one first.', { max: MAX_TAGS }));
    }
    if (made.length > 0) await platform.db.insert(tags).values(made);
    return [...known.values(), ...made].filter(({ key }) => wanted.has(key));
  });
}

/** The tenancy check for one tag. */
async function tagFor({ db }: Platform, staff: Staff, id: string): Promise<TagRow> {
  const [found] = await db
    .select({ tag: tags })
    .from(tags)
    .innerJoin(companies, eq(companies.id, tags.companyId))
    .where(and(eq(tags.id, id), visibleTo(staff)));
  if (!found) throw notFound('Tag');
  return found.tag;
}

export async function renameTag(platform: Platform, staff: Staff, id: string, name: string): Promise<void> {
  const { db } = platform;
  const { companyId } = await tagFor(platform, staff, id);
  const key = tagKey(name);
  await withCompanyLock(platform, companyId, async () => {
    if (await db.$count(tags, and(eq(tags.companyId, companyId), eq(tags.key, key), ne(tags.id, id)))) {
      throw invalidField('name', msg('Another tag has this name.'));
    }
    await db.update(tags).set({ name, key }).where(eq(tags.id, id));
  });
}

export async function deleteTag(platform: Platform, staff: Staff, id: string): Promise<void> {
  const { companyId } = await tagFor(platform, staff, id);
  await withCompanyLock(platform, companyId, () => platform.db.delete(tags).where(eq(tags.id, id)));
}
