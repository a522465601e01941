import { getTableColumns } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { Status } from '../../src/api/content-types.ts';
import { recordOf } from '../../src/api/records.ts';
import { users } from '../../src/server/features/accounts/tables.ts';
import { onboardCompany } from '../../src/server/features/companies/commands.ts';
import { type Company, companies } from '../../src/server/features/companies/tables.ts';
import { searchColumns } from '../../src/server/features/content/lists/search.ts';
import { items } from '../../src/server/features/content/tables.ts';
import { setUpNewInstall } from '../../src/server/first-start.ts';
import { HOUR, systemClock } from '../../src/server/platform/clock.ts';
import { only } from '../../src/server/platform/database/database.ts';
import { imageFolder } from '../../src/server/platform/files/stored-image.ts';
import { newId } from '../../src/server/platform/ids.ts';
import { openPlatform, type Platform } from '../../src/server/platform/platform.ts';
import { readSettings } from '../../src/server/platform/settings/settings.ts';
import type { Install } from './install.ts';
import { type Prose, prose } from './prose.ts';

export interface Library {
  /** Covers are named but not stored, which a backup would report. */
  hasNoCovers?: true;
  companies: number;
  items: number;
  words: number;
  /** Each company's items take these in turn. */
  statuses: Status[];
}

const BATCH = 200;
/** Further items are copies of these, which the database makes ten times as fast. */
const MOST_WRITTEN = 100_000;
const TOPICS = ['Advice', 'Prices', 'Stories', 'Research', 'Events'];

export const companyName = (number: number): string => `company-${number}`;
export const itemSlug = (number: number): string => `article-${number}`;

/** Tops a stopped install up to the library. Rows go in directly, since 100,000 calls would take an hour. */
export async function seed(install: Install, library: Library): Promise<void> {
  // Copying and indexing a million items take minutes each.
  const platform = await openPlatform({ ...readSettings(install), DATABASE_TIMEOUT_SECONDS: 3600 }, 0, systemClock);
  try {
    await setUpNewInstall(platform);
    const owner = only(await platform.db.select().from(users));
    for (let number = await platform.db.$count(companies); number < library.companies; number += 1) {
      await onboardCompany(platform, { partnerId: owner.partnerId, name: companyName(number) });
    }
    await withoutSearchIndex(platform, async () => {
      await addItems(platform, { ...library, items: Math.min(library.items, MOST_WRITTEN) }, owner.id);
      if (library.items > MOST_WRITTEN) await addCopies(platform, library);
    });
    // As autovacuum, or the embedded engine's upkeep, would within a minute.
    await platform.query('vacuum (analyze)');
  } finally {
    await platform.close();
  }
}

async function addItems({ db, clock }: Platform, library: Library, createdBy: string): Promise<void> {
  const owners = await db.select().from(companies).orderBy(companies.createdAt);
  const existing = await db.$count(items);
  const text = prose(existing + 1);
  for (let first = existing; first < library.items; first += BATCH) {
    // Companies take turns, so that each one's rows lie scattered over the table, as they come to in real use.
    const rows = Array.from({ length: Math.min(BATCH, library.items - first) }, (_, offset) => {
      const company = owners[(first + offset) % owners.length] as Company;
      const number = Math.floor((first + offset) / owners.length);
      const at = new Date(clock.now().getTime() - (number + 1) * HOUR);
      const status = library.statuses[number % library.statuses.length];
      const publishedOn = status === 'pool' ? null : at;
      const dates = { createdAt: at, updatedAt: at, publishedOn, liveSince: publishedOn };
      return {
        ...article(text, company, number, library.words),
        ...dates,
        ...(library.hasNoCovers && { image: null }),
        status,
        createdBy,
      };
    });
    await db.insert(items).values(rows);
  }
}

/** Each round of copies is older than the one before. */
async function addCopies({ query }: Platform, library: Library): Promise<void> {
  const earlier = `round * interval '${MOST_WRITTEN / library.companies} hours'`;
  const changed: Record<string, string> = {
    id: 'left(md5(id || round), 24)',
    slug: `slug || '-' || round`,
    ...recordOf(['created_at', 'updated_at', 'published_on', 'live_since'], (date) => `${date} - ${earlier}`),
  };
  const columns = Object.keys(getTableColumns(items)).map(toSnakeCase);
  await query(
    `insert into items (${columns}) select ${columns.map((column) => changed[column] ?? column)}
      from generate_series(1, $1::int) as round, lateral (select * from items where round > 0 offset 0) as items`,
    [library.items / MOST_WRITTEN - 1],
  );
}

function article(text: Prose, { id: companyId }: Company, number: number, words: number) {
  const id = newId();
  const fields = {
    id,
    companyId,
    type: 'articles' as const,
    slug: itemSlug(number),
    title: text.words(8),
    description: text.words(30),
    content: text.html(words),
    services: [TOPICS[number % TOPICS.length] ?? ''],
    image: { folder: `${imageFolder(companyId, id)}/${newId()}`, width: 1600, height: 900, widths: [400, 800, 1600] },
    venue: '',
    pages: [],
  };
  return { ...fields, ...searchColumns(fields, 'en') };
}

/** Building it once at the end is many times quicker than adding to it row by row. */
async function withoutSearchIndex({ query }: Platform, work: () => Promise<void>): Promise<void> {
  const { rows } = await query(
    `select indexname, indexdef from pg_indexes where tablename = 'items' and indexdef ~ 'USING gin'`,
  );
  for (const { indexname } of rows) await query(`drop index ${indexname}`);
  await work();
  for (const { indexdef } of rows) await query(indexdef);
}
