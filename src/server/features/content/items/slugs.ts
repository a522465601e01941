import { and, eq, like, ne, type SQL, sql } from 'drizzle-orm';
import { freeSlugs, slugOf, typedSlug } from '../../../../api/slugs.ts';
import { invalidField } from '../../../http/errors.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type ItemHead, items, retiredSlugs } from '../tables.ts';

type Slugged = Pick<ItemHead, 'id' | 'companyId' | 'title'>;
type Slug = Pick<ItemHead, 'slug' | 'hasChosenSlug'>;

/** The slugs that start so and that other items of the company have, or had in public. */
async function takenSlugs({ db }: Platform, item: Slugged, start: string): Promise<string[]> {
  const similarIn = (table: typeof items | typeof retiredSlugs): SQL | undefined =>
    and(eq(table.companyId, item.companyId), like(table.slug, `${start}%`));
  const isAnothers = sql`${retiredSlugs.itemId} is distinct from ${item.id}`;
  const taken = await db
    .select({ slug: items.slug })
    .from(items)
    .where(and(similarIn(items), ne(items.id, item.id)))
    .unionAll(
      db
        .select({ slug: retiredSlugs.slug })
        .from(retiredSlugs)
        .where(and(similarIn(retiredSlugs), isAnothers)),
    );
  return taken.map(({ slug }) => slug);
}

/** The slug that someone typed or, without one, a free one for the title. Call it under the company's lock. */
export async function slugFor(platform: Platform, item: Slugged, typed = ''): Promise<Slug> {
  if (!typed) {
    const base = slugOf(item.title, 'post');
    return { slug: freeSlugs(await takenSlugs(platform, item, base))(base), hasChosenSlug: false };
  }
  const slug = typedSlug(typed);
  if (!slug) throw invalidField('slug', 'Use at least one letter or digit.');
  if ((await takenSlugs(platform, item, slug)).includes(slug)) {
    throw invalidField('slug', `Another item has or had the address “${slug}”.`, 'taken');
  }
  return { slug, hasChosenSlug: true };
}

/** A slug follows the title until it is chosen by hand or published. One that was published goes on redirecting. */
export async function slugAfterEdit(platform: Platform, before: ItemHead, after: ItemHead): Promise<Partial<Slug>> {
  const { db } = platform;
  const { id: itemId, companyId, slug, publishedOn } = before;
  const followsTitle = !before.hasChosenSlug && !publishedOn && before.title !== after.title;
  if (after.slug === slug) return followsTitle ? slugFor(platform, after) : {};

  const next = await slugFor(platform, after, after.slug);
  if (publishedOn && next.slug !== slug) {
    await db.delete(retiredSlugs).where(and(eq(retiredSlugs.itemId, itemId), eq(retiredSlugs.slug, next.slug)));
    await db.insert(retiredSlugs).values({ companyId, slug, itemId });
  }
  return next;
}

/** Matches the item that has this slug, or had it in public. */
export function hasOrHadSlug(companyId: string, slug: string): SQL {
  const isRetired = and(eq(retiredSlugs.companyId, companyId), eq(retiredSlugs.slug, slug));
  const former = sql`(select ${retiredSlugs.itemId} from ${retiredSlugs} where ${isRetired})`;
  return sql`(${items.slug} = ${slug} or ${items.id} = coalesce(${former}, ''))`;
}

export async function formerSlugsOf({ db }: Platform, itemId: string): Promise<string[]> {
  return (await db.select().from(retiredSlugs).where(eq(retiredSlugs.itemId, itemId))).map(({ slug }) => slug);
}
