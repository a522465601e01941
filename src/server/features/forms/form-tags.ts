// Kept apart from a form's versions, which visitors can read.

import { eq } from 'drizzle-orm';
import type { Platform } from '../../platform/platform.ts';
import { ensureTags, tags } from '../tags/index.ts';
import { formTags } from './tables.ts';

/** Call it in a transaction. */
export async function setFormTags(
  platform: Platform,
  companyId: string,
  formId: string,
  names: string[],
): Promise<void> {
  const rows = (await ensureTags(platform, companyId, names)).map(({ id: tagId }) => ({ formId, tagId }));
  await platform.db.delete(formTags).where(eq(formTags.formId, formId));
  if (rows.length > 0) await platform.db.insert(formTags).values(rows);
}

/** Resolves to a function that names the tags of any of the company's forms. */
export async function formTagsOf({ db }: Platform, companyId: string): Promise<(formId: string) => string[]> {
  const rows = await db
    .select({ formId: formTags.formId, name: tags.name })
    .from(formTags)
    .innerJoin(tags, eq(tags.id, formTags.tagId))
    .where(eq(tags.companyId, companyId))
    .orderBy(tags.key);
  return (formId) => rows.flatMap((row) => (row.formId === formId ? row.name : []));
}
