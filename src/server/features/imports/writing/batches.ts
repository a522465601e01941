import { and, eq } from 'drizzle-orm';
import { homeAddress } from '../../../../../plugin/render.tsx';
import { MAX_AUTHORS } from '../../../../api/contract/authors.ts';
import type { Platform } from '../../../platform/platform.ts';
import {
  addAuthorsNamed,
  authorNamed,
  type Company,
  changeContentOf,
  filesUrl,
  homeOf,
} from '../../companies/index.ts';
import { addImported } from '../../content/index.ts';
import { type OldAddress, type Redirected, redirectOldAddresses } from '../../sites/index.ts';
import type { Archive } from '../reading/post.ts';
import { pageKey } from '../reading/values.ts';
import { type ImportRow, importedPosts, imports } from '../tables.ts';
import type { Arrival, Run } from './articles.ts';

const MAX_ARCHIVES = 5000;

/**
 * Saves what `work` returns with its progress, in one transaction. False, and nothing is done, if the import is no longer
 * at `handled`: it was undone, or a second worker is ahead.
 */
function step(
  platform: Platform,
  { importId, company }: Run,
  handled: number,
  work: (company: Company, row: ImportRow) => Promise<Partial<ImportRow>>,
): Promise<boolean> {
  const { db } = platform;
  return changeContentOf(platform, company.id, async (locked) => {
    const isAsLeft = and(eq(imports.id, importId), eq(imports.stage, 'writing'), eq(imports.handled, handled));
    const [row] = await db.select().from(imports).where(isAsLeft).for('no key update');
    if (row)
      await db
        .update(imports)
        .set({ ...(await work(locked, row)), failures: 0 })
        .where(eq(imports.id, importId));
    return row !== undefined;
  });
}

function counting(row: ImportRow, { added }: Redirected): Partial<ImportRow> {
  const unserved = added.filter(({ isServed }) => !isServed).length;
  return { redirects: row.redirects + added.length, unservedRedirects: row.unservedRedirects + unserved };
}

/** Adds the new posts among those `from` one position in the file `to` another. */
export function writePosts(
  platform: Platform,
  run: Run,
  [from, to]: [number, number],
  arrivals: Arrival[],
): Promise<boolean> {
  return step(platform, run, from, async (company, row) => {
    if (arrivals.length === 0) return { handled: to };
    const newAuthors = await addAuthorsNamed(
      platform,
      company,
      arrivals.flatMap(({ post }) => post.author ?? []),
    );
    const authors = [...company.authors, ...newAuthors];
    for (const { post, article, notes } of arrivals) {
      const bylineId = authorNamed({ authors }, post.author)?.id ?? null;
      if (post.author && !bylineId)
        notes.push(`${post.author} has no by-line, since a company can have ${MAX_AUTHORS} authors.`);
      await addImported(platform, { ...article, bylineId });
    }

    // A former address gives way if it is now another post's.
    const addresses = arrivals.flatMap(({ post, article }) =>
      post.addresses
        .filter((address, index) => index === 0 || run.plan.destinations.get(pageKey(address)) === article.slug)
        .map((address) => ({ address, itemId: article.id })),
    );
    const redirected = await redirectOldAddresses(platform, company, addresses);
    const records = arrivals.map(({ post, article, notes }) => {
      const refused = redirected.refused.filter(({ itemId }) => itemId === article.id);
      const more = refused.map(
        ({ address }) => `${address} does not lead here: it is redirected elsewhere, or the list of redirects is full.`,
      );
      return { companyId: company.id, importId: row.id, key: post.key, itemId: article.id, notes: [...notes, ...more] };
    });
    await platform.db.insert(importedPosts).values(records);
    const authorIds = [...row.authorIds, ...newAuthors.map(({ id }) => id)];
    return { handled: to, added: row.added + arrivals.length, authorIds, ...counting(row, redirected) };
  });
}

/** Redirects the old lists and the feed, and ends the import. */
export function finish(platform: Platform, run: Run, handled: number, archives: Archive[]): Promise<boolean> {
  return step(platform, run, handled, async (company, row) => {
    const home = homeOf(platform, company);
    function redirectOf({ address, topic, author }: Archive): OldAddress | [] {
      if (!topic && !author) return { address, target: `${filesUrl(platform, company)}/feed.xml` };
      const slug = authorNamed(company, author)?.slug;
      return topic || slug ? { address, target: homeAddress(home, { topic, author: slug }) } : [];
    }
    const wanted = row.added > 0 ? archives.slice(0, MAX_ARCHIVES).filter(({ address }) => address.length <= 1000) : [];
    const redirected = await redirectOldAddresses(platform, company, wanted.flatMap(redirectOf));
    const archiveRedirectIds = redirected.added.map(({ id }) => id);
    return { stage: 'done', stageSince: platform.clock.now(), archiveRedirectIds, ...counting(row, redirected) };
  });
}
