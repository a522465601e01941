import { and, eq, ne, type SQL } from 'drizzle-orm';
import { msg } from '../../../../api/messages.ts';
import type { Staff } from '../../../http/caller.ts';
import { conflict, notFound } from '../../../http/errors.ts';
import { only } from '../../../platform/database/database.ts';
import { recordEvent } from '../../../platform/events/events.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, companies, visibleTo, withCompanyLock } from '../../companies/index.ts';
import { type PostDeed, socialPostChanged } from '../events.ts';
import { type ComposedRow, composedPosts } from '../tables.ts';
import { titleOfComposed } from './texts.ts';

export interface Found {
  post: ComposedRow;
  company: Company;
}

/** Drafts are the agency's own. */
export function shownTo({ role }: Staff): SQL | undefined {
  return role === 'client' ? ne(composedPosts.status, 'draft') : undefined;
}

export function selectComposed({ db }: Platform, condition: SQL | undefined): Promise<Found[]> {
  return db
    .select({ post: composedPosts, company: companies })
    .from(composedPosts)
    .innerJoin(companies, eq(companies.id, composedPosts.companyId))
    .where(condition)
    .orderBy(composedPosts.scheduledAt, composedPosts.createdAt);
}

export async function composedFor(platform: Platform, staff: Staff, id: string): Promise<Found> {
  const [found] = await selectComposed(platform, and(eq(composedPosts.id, id), visibleTo(staff), shownTo(staff)));
  if (!found) throw notFound('Post');
  return found;
}

/** `work` sees the post under its company's lock, so that an edit, a verdict and the release never cross. */
export async function withComposed<Result>(
  platform: Platform,
  staff: Staff,
  id: string,
  work: (found: Found) => Promise<Result>,
): Promise<Result> {
  const { company } = await composedFor(platform, staff, id);
  return withCompanyLock(platform, company.id, async () => work(await composedFor(platform, staff, id)));
}

export function recordDeed(platform: Platform, post: ComposedRow, deed: PostDeed): Promise<unknown> {
  const data = { composedId: post.id, title: titleOfComposed(post), deed };
  return recordEvent(platform, socialPostChanged, { companyId: post.companyId }, data);
}

export async function update(
  platform: Platform,
  { id }: ComposedRow,
  changes: Partial<ComposedRow>,
  deed?: PostDeed,
): Promise<ComposedRow> {
  const values = { ...changes, updatedAt: platform.clock.now() };
  const post = only(await platform.db.update(composedPosts).set(values).where(eq(composedPosts.id, id)).returning());
  if (deed) await recordDeed(platform, post, deed);
  return post;
}

export function checkVersion(post: ComposedRow, version: number | undefined): void {
  if (version === undefined || version === post.version) return;
  throw conflict('stale_version', msg('This post has been changed since you opened it. Please read it again.'));
}

/** A new time is all that it waits for. One that a restore holds may have gone out, so a person must schedule it. */
export function hasMissedItsTime({ status, heldFor }: ComposedRow): boolean {
  return status === 'held' && heldFor !== 'restore';
}

export function checkNotReleased({ status }: ComposedRow): void {
  if (status === 'released') throw conflict('released', msg('This post has gone out already.'));
}
