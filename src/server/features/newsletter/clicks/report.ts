import { and, count, countDistinct, desc, eq, inArray, isNotNull } from 'drizzle-orm';
import type { ClickedLink } from '../../../../api/contract/newsletter.ts';
import type { Platform } from '../../../platform/platform.ts';
import { letterClicks, letterLinks } from '../tables.ts';

const IS_CLICK = and(eq(letterClicks.linkId, letterLinks.id), isNotNull(letterClicks.clickedAt));

/** How many people clicked any link, by letter. One without counted links is absent. */
export async function peopleWhoClicked({ db }: Platform, letterIds: string[]): Promise<Map<string, number>> {
  const rows = await db
    .select({ id: letterLinks.letterId, people: countDistinct(letterClicks.reader) })
    .from(letterLinks)
    .leftJoin(letterClicks, IS_CLICK)
    .where(inArray(letterLinks.letterId, letterIds))
    .groupBy(letterLinks.letterId);
  return new Map(rows.map(({ id, people }) => [id, people]));
}

/** A letter's links, the most clicked first. */
export function clicksByLink({ db }: Platform, letterId: string): Promise<Omit<ClickedLink, 'share'>[]> {
  const people = count(letterClicks.reader);
  return db
    .select({ url: letterLinks.url, label: letterLinks.label, people })
    .from(letterLinks)
    .leftJoin(letterClicks, IS_CLICK)
    .where(eq(letterLinks.letterId, letterId))
    .groupBy(letterLinks.id)
    .orderBy(desc(people), letterLinks.position);
}
