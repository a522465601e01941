import { and, eq, inArray } from 'drizzle-orm';
import type { Finding } from '../../../../api/contract/generation.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Company } from '../../companies/tables.ts';
import { itemColumns } from '../../content/find.ts';
import { items } from '../../content/tables.ts';
import { preferencesOf } from '../preferences.ts';
import { findDuplicates } from './duplicates.ts';
import { passagesOf } from './passages.ts';
import { refreshSketches } from './sketch-store.ts';
import { avoidedBy, findAvoided, findPlaceholders } from './wording.ts';

const MOST_OF_A_KIND = 20;

/** Warnings about those of `ids` that are the company's. They never block anything. */
export async function checkItems(
  platform: Platform,
  company: Company,
  ids: string[],
): Promise<{ id: string; findings: Finding[] }[]> {
  const found = await platform.db
    .select(itemColumns)
    .from(items)
    .where(and(eq(items.companyId, company.id), inArray(items.id, ids)));
  const { avoidedPhrases } = await preferencesOf(platform, company.id);
  const avoided = avoidedBy(avoidedPhrases, company.profile.topics_to_avoid);
  await refreshSketches(platform, company.partnerId);

  const checked = [];
  for (const item of found) {
    const passages = passagesOf(item);
    const kinds = [
      passages.flatMap((passage) => findAvoided(passage, avoided)),
      await findDuplicates(platform, company, item),
      // An outline is labelled as one, and is all placeholders.
      item.isOutline ? [] : passages.flatMap(findPlaceholders),
    ];
    checked.push({ id: item.id, findings: kinds.flatMap((findings) => findings.slice(0, MOST_OF_A_KIND)) });
  }
  return checked;
}
