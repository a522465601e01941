import { and, eq, inArray, lt, notExists, sql } from 'drizzle-orm';
import type { PostContent } from '../../../../api/contract/social-posts.ts';
import { invalidField } from '../../../http/errors.ts';
import { DAY, fromNow } from '../../../platform/clock.ts';
import { removeFiles } from '../../../platform/files/remove-files.ts';
import { imageFolder, type StoredImage, storeImage } from '../../../platform/files/stored-image.ts';
import { newId } from '../../../platform/ids.ts';
import type { ProcessedImage } from '../../../platform/images/process-image.ts';
import type { Platform } from '../../../platform/platform.ts';
import { withCompanyLock } from '../../companies/index.ts';
import { type AttachedPicture, composedPosts, postPictures } from '../tables.ts';

/** Long enough for a post that is left open, unsaved, over a weekend. */
const LOOSE_FOR = 7 * DAY;

export async function addPicture(
  platform: Platform,
  companyId: string,
  picture: ProcessedImage,
): Promise<{ id: string; image: StoredImage }> {
  const id = newId();
  const image = await storeImage(platform, imageFolder(companyId, 'posts'), picture, id);
  await platform.db.insert(postPictures).values({ id, companyId, image, createdAt: platform.clock.now() });
  return { id, image };
}

export async function picturesNamed(
  { db }: Platform,
  companyId: string,
  asked: PostContent['pictures'],
): Promise<AttachedPicture[]> {
  const ids = asked.map(({ id }) => id);
  const rows = await db
    .select()
    .from(postPictures)
    .where(and(eq(postPictures.companyId, companyId), inArray(postPictures.id, ids)));
  return asked.map(({ id, alt }) => {
    const image = rows.find((row) => row.id === id)?.image;
    if (!image) throw invalidField('pictures', 'One of the pictures is no longer there. Remove it, and add it again.');
    return { id, image, alt };
  });
}

/** Deletes the pictures that were never saved with a post, were taken out of one, or went with theirs. */
export async function sweepPictures(platform: Platform, { companyId }: { companyId?: string }): Promise<void> {
  const { db, clock, jobs } = platform;
  const holdsIt = sql`${composedPosts.pictures} @> jsonb_build_array(jsonb_build_object('id', ${postPictures.id}))`;
  const holders = db
    .select()
    .from(composedPosts)
    .where(and(eq(composedPosts.companyId, postPictures.companyId), holdsIt));
  const isLoose = and(lt(postPictures.createdAt, fromNow(clock, -LOOSE_FOR)), notExists(holders));
  const owners = await db
    .selectDistinct({ id: postPictures.companyId })
    .from(postPictures)
    .where(and(isLoose, companyId ? eq(postPictures.companyId, companyId) : undefined));
  for (const { id } of owners) {
    // Posts are saved under the same lock, so none takes up a picture that is going.
    await withCompanyLock(platform, id, async () => {
      const swept = await db
        .delete(postPictures)
        .where(and(eq(postPictures.companyId, id), isLoose))
        .returning();
      await jobs.enqueue(removeFiles, { paths: swept.map(({ image }) => image.folder) });
    });
  }
}
