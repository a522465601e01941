import { and, eq, isNull, ne } from 'drizzle-orm';
import { subscriber } from '../../../platform/events/subscribers.ts';
import { defineJob, worker } from '../../../platform/jobs/jobs.ts';
import type { Platform } from '../../../platform/platform.ts';
import { companies, companyChanged, companyOf } from '../../companies/index.ts';
import { withText } from '../bodies/with-text.ts';
import { itemColumns } from '../items/find.ts';
import { type DerivedColumns, items } from '../tables.ts';
import type { Searchable } from './search.ts';

const indexJob = defineJob('content.index-items', { cron: '* * * * *', single: true });

export async function derivedColumnsOf(platform: Platform, item: Searchable): Promise<DerivedColumns> {
  const { language } = await companyOf(platform, item);
  return withText('derivedColumns', { item, language });
}

/** Indexes the items that an upgrade or a change of language has left waiting. Meanwhile they are found as before. */
export async function indexItems({ db, jobs }: Platform): Promise<void> {
  while (!jobs.stopping.aborted) {
    // One at a time, since a guide can be megabytes long.
    const [next] = await db
      .select({ item: itemColumns, language: companies.language })
      .from(items)
      .innerJoin(companies, eq(companies.id, items.companyId))
      .where(isNull(items.indexedIn))
      .orderBy(items.id)
      .limit(1);
    if (!next) return;
    // A save in the meantime has indexed it.
    const isWaiting = and(eq(items.id, next.item.id), isNull(items.indexedIn));
    await db
      .update(items)
      .set(await withText('derivedColumns', next))
      .where(isWaiting);
  }
}

export const indexer = worker(indexJob, indexItems);

export const languageFollower = subscriber('content.follow-language', {
  to: [companyChanged],
  async run({ db, jobs }, { companyId }) {
    const [company] = companyId ? await db.select().from(companies).where(eq(companies.id, companyId)) : [];
    if (!company) return;
    const { rowCount } = await db
      .update(items)
      .set({ indexedIn: null })
      .where(and(eq(items.companyId, company.id), ne(items.indexedIn, company.language)));
    if (rowCount) await jobs.enqueue(indexJob, {});
  },
});
