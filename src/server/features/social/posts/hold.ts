import { eq, sql } from 'drizzle-orm';
import type { Install } from '../../../platform/backup/installation.ts';
import { dropRestoredJobs } from '../../../platform/backup/restored-jobs.ts';
import { composedPosts, posts } from '../tables.ts';
import { releasePoster } from './automatic.ts';

export async function holdPosts(install: Install, problem: string): Promise<void> {
  await dropRestoredJobs(install, releasePoster.job);
  await install.db
    .update(posts)
    .set({ status: 'failed', remedy: 'retry', problem, dueAt: null, claim: null })
    .where(sql`${posts.status} = 'waiting' or (${posts.status} = 'sending' and ${posts.sentAt} is null)`);
  // Any of them may have gone out since the backup was made.
  await install.db
    .update(composedPosts)
    .set({ status: 'held', heldFor: 'restore' })
    .where(eq(composedPosts.status, 'scheduled'));
}
