import { and, eq } from 'drizzle-orm';
import type { Platform } from '../../../platform/platform.ts';
import type { Company } from '../../companies/index.ts';
import { composedPosts } from '../../social/index.ts';
import { inBatches } from './batches.ts';
import { archivePath } from './pages.ts';
import { type Entries, jsonEntry } from './zip.ts';

const POSTS_AT_ONCE = 100;

/** Drafts too. Their pictures are among the company's images. */
export async function* socialPostEntries({ db }: Platform, company: Company): Entries {
  const batches = inBatches(POSTS_AT_ONCE, { id: composedPosts.id }, (unread) =>
    db
      .select()
      .from(composedPosts)
      .where(and(eq(composedPosts.companyId, company.id), unread)),
  );
  for await (const batch of batches) {
    for (const post of batch) {
      yield jsonEntry(`social-posts/${post.id}.json`, {
        id: post.id,
        item_id: post.itemId,
        text: post.text,
        texts: post.texts,
        pictures: post.pictures.map(({ image, alt }) => ({
          path: `../${archivePath(company, image.folder)}/${image.width}.webp`,
          alt,
        })),
        accounts: post.accounts.map(({ network, name }) => ({ network, name })),
        version: post.version,
        status: post.status,
        scheduled_at: post.scheduledAt,
        released_at: post.releasedAt,
        decision: post.verdict && {
          kind: post.verdict,
          version: post.verdictVersion,
          note: post.verdictNote,
          at: post.verdictAt,
        },
      });
    }
  }
}
