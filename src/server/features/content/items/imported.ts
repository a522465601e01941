import { and, eq, gt, inArray, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { slugOf } from '../../../../api/slugs.ts';
import { removeFiles } from '../../../platform/files/remove-files.ts';
import { imageFolder } from '../../../platform/files/stored-image.ts';
import type { Platform } from '../../../platform/platform.ts';
import { imagesUsedOnlyBy } from '../bodies/images.ts';
import { type DerivedColumns, type ItemRow, items, retiredSlugs, revisions } from '../tables.ts';
import { itemColumns } from './find.ts';
import { keepRevision } from './keep-revision.ts';
import { lastPlace } from './lifecycle.ts';
import { slugFor } from './slugs.ts';

type Text = 'title' | 'description' | 'content' | 'image' | 'imageDescription' | 'services';
type Publication = 'slug' | 'gated' | 'searchTitle' | 'searchDescription' | 'noindex' | 'bylineId';

/** An article with a past of its own. */
export interface ImportedArticle extends Pick<ItemRow, 'id' | 'companyId' | Text | Publication>, DerivedColumns {
  status: 'pool' | 'queue' | 'stream';
  /** When it was or will be published. */
  date: Date | null;
  modified: Date | null;
}

/** Those of the slugs that an item of the company has, or had in public. Without any, all of them. */
export async function slugsInUse({ db }: Platform, companyId: string, among?: string[]): Promise<string[]> {
  const from = (table: typeof items | typeof retiredSlugs) =>
    db
      .select({ slug: table.slug })
      .from(table)
      .where(and(eq(table.companyId, companyId), among && inArray(table.slug, among)));
  return (await from(items).unionAll(from(retiredSlugs))).map(({ slug }) => slug);
}

/**
 * Adds an article that was written elsewhere. It is no news, so it records no event, and nothing is posted or sent. Call
 * it inside `changeContentOf`.
 */
export async function addImported(platform: Platform, { date, modified, ...article }: ImportedArticle): Promise<void> {
  const now = platform.clock.now();
  const isTaken = (await slugsInUse(platform, article.companyId, [article.slug])).length > 0;
  const { slug } = isTaken ? await slugFor(platform, article) : article;
  const when = date ?? now;
  const stamps = {
    pool: { backdatedTo: date && date <= now ? date : null },
    stream: {
      backdatedTo: when,
      publishedOn: when,
      liveSince: when,
      updatedAt: modified && modified > when && modified < now ? modified : when,
    },
    // One whose time has passed is held, or the next release would publish and post it.
    queue: { queuedAt: now, readySince: now, pinnedAt: when, held: when <= now },
  }[article.status];
  const queuePlace = article.status === 'queue' ? await lastPlace(platform, article.companyId) : 0;
  // A draft that was never published goes on as one written here would, unless someone gave it a slug of its own.
  const hasChosenSlug = article.status !== 'pool' || date !== null || slug !== slugOf(article.title, 'post');
  const values = { ...article, slug, hasChosenSlug, queuePlace, createdAt: now, updatedAt: now, ...stamps };
  for (const item of await platform.db
    .insert(items)
    .values({ ...values, type: 'articles' })
    .returning(itemColumns)) {
    await keepRevision(platform, { ...item, updatedAt: now }, { authorId: null });
  }
}

/** Matches an item that nobody has edited or moved since it was made. */
export const IS_UNTOUCHED = sql`(${eq(items.version, 1)} and ${isNull(items.formerStatus)})`;

/**
 * Deletes untouched items as if they had never been here: without events, and with their slugs free again. Call it
 * inside `changeContentOf`.
 */
export async function removeImported(platform: Platform, companyId: string, ids: string[]): Promise<void> {
  // Only a person can have pasted one of their images elsewhere, so the other imported texts need not be read.
  const isWritten = or(gt(revisions.version, 1), isNotNull(revisions.authorId));
  const bodyImages = await imagesUsedOnlyBy(platform, companyId, ids, isWritten);
  await platform.db.delete(items).where(and(eq(items.companyId, companyId), inArray(items.id, ids)));
  const covers = ids.map((id) => imageFolder(companyId, id));
  await platform.jobs.enqueue(removeFiles, { paths: [...covers, ...bodyImages] });
}
