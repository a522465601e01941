import { and, eq, isNull, type SQL } from 'drizzle-orm';
import { fromNow, MINUTE } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import type { Platform } from '../../platform/platform.ts';
import { announceTroubledPost } from './alerts.ts';
import { needsPerson, type Outcome } from './outcomes.ts';
import { type PostRow, posts } from './tables.ts';

/** Far longer than the requests of one send can take. */
const CLAIM_LASTS = 15 * MINUTE;

/** Matches the row only while nobody else has moved it on since it was read. */
function unchanged({ id, status, claim, tries, lookUps }: PostRow): SQL | undefined {
  const sameClaim = claim ? eq(posts.claim, claim) : isNull(posts.claim);
  return and(eq(posts.id, id), eq(posts.status, status), eq(posts.tries, tries), eq(posts.lookUps, lookUps), sameClaim);
}

/** Resolves to nothing if someone else got there first. */
export async function advance({ db }: Platform, post: PostRow, outcome: Outcome): Promise<PostRow | undefined> {
  const [advanced] = await db.update(posts).set(outcome).where(unchanged(post)).returning();
  return advanced;
}

/** Of any number of workers that read the same row, one gets it. */
export function claim(platform: Platform, post: PostRow, outcome: Outcome): Promise<PostRow | undefined> {
  return advance(platform, post, { ...outcome, claim: newId(), dueAt: fromNow(platform.clock, CLAIM_LASTS) });
}

/** `advance` for work that nobody is watching: trouble is announced. */
export function conclude(platform: Platform, post: PostRow, outcome: Outcome): Promise<void> {
  return platform.transaction(async () => {
    const concluded = await advance(platform, post, outcome);
    if (concluded && needsPerson(concluded)) await announceTroubledPost(platform, concluded);
  });
}
