import { and, eq, inArray } from 'drizzle-orm';
import { removeFiles } from '../../../platform/files/remove-files.ts';
import { imageFolder } from '../../../platform/files/stored-image.ts';
import { worker } from '../../../platform/jobs/jobs.ts';
import type { Platform } from '../../../platform/platform.ts';
import { companyOf } from '../../companies/index.ts';
import { items, refreshSketches } from '../../content/index.ts';
import { BATCH, importFiles } from '../files.ts';
import type { Post } from '../reading/post.ts';
import { attempt, findImport, removeUnneededFiles, writeJob } from '../stages.ts';
import { type ImportRow, imports } from '../tables.ts';
import { type Arrival, prepareArticle, type Run } from './articles.ts';
import { finish, writePosts } from './batches.ts';
import { imageCopier, leaveImages } from './images.ts';
import { planImport } from './plan.ts';
import { undoImport } from './undo.ts';

/** The characters of text in one transaction. On the embedded database every request waits while that is open. */
const GROUP_SIZE = 50_000;

export const writer = worker(writeJob, async (platform, { companyId }) => {
  const { db, jobs } = platform;
  for (;;) {
    if (jobs.stopping.aborted) return jobs.enqueue(writeJob, { companyId });
    const [row] = await db
      .select()
      .from(imports)
      .where(and(eq(imports.companyId, companyId), inArray(imports.stage, ['writing', 'undoing'])))
      .orderBy(imports.stageSince, imports.id)
      .limit(1);
    if (!row) return;
    await attempt(platform, row, () => (row.stage === 'writing' ? writeImport : undoImport)(platform, row));
    // A second worker is ahead on this import, and will go on to the next.
    if (!jobs.stopping.aborted && (await findImport(platform, row.id))?.stage === row.stage) return;
  }
});

/** Goes on from the last post that was committed. */
async function writeImport(platform: Platform, row: ImportRow): Promise<void> {
  const files = importFiles(platform.config.settings, row.id);
  const [company, outline] = [await companyOf(platform, row), await files.outline()];
  const plan = await planImport(platform, company.id, outline);
  const run: Run = {
    importId: row.id,
    company,
    plan,
    copyImages: row.copiesImages ? imageCopier(platform) : leaveImages,
  };

  for (let { handled } = row; handled < outline.posts.length; ) {
    if (platform.jobs.stopping.aborted) return;
    const done = handled % BATCH;
    const posts = (await files.batch(handled - done)).slice(done);
    const fresh = posts.filter(({ key }) => plan.slugs.has(key));
    const unwritten = await Promise.all(fresh.map((post) => prepareArticle(platform, run, post)));
    for (const group of groupsOf(posts)) {
      const arrivals = unwritten.filter(({ post }) => group.includes(post));
      if (!(await writePosts(platform, run, [handled, handled + group.length], arrivals)))
        return removeUnusedImages(platform, row, unwritten);
      unwritten.splice(0, arrivals.length);
      handled += group.length;
    }
  }
  if (!(await finish(platform, run, outline.posts.length, outline.archives))) return;
  await removeUnneededFiles(platform, row.id);
  await refreshSketches(platform, company.partnerId);
}

function groupsOf(posts: Post[]): Post[][] {
  const groups: Post[][] = [];
  let room = 0;
  for (const post of posts) {
    if (room <= 0) {
      groups.push([]);
      room = GROUP_SIZE;
    }
    groups.at(-1)?.push(post);
    room -= post.content.length;
  }
  return groups;
}

/** Of a batch that was under way when its import was undone. */
async function removeUnusedImages(
  platform: Platform,
  { id, companyId }: ImportRow,
  arrivals: Arrival[],
): Promise<void> {
  const stage = (await findImport(platform, id))?.stage;
  if (stage !== 'undoing' && stage !== 'undone') return;
  const ids = arrivals.map(({ article }) => article.id);
  // A second worker may have added them before the undo, which then decides what stays.
  if (await platform.db.$count(items, inArray(items.id, ids))) return;
  const paths = arrivals.flatMap(({ article, folders }) => [imageFolder(companyId, article.id), ...folders]);
  await platform.jobs.enqueue(removeFiles, { paths });
}
