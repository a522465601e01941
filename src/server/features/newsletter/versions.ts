import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { Wording } from '../../../api/contract/newsletter.ts';
import { msg } from '../../../api/messages.ts';
import type { Staff } from '../../http/caller.ts';
import { conflict } from '../../http/errors.ts';
import { only } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { presentUser } from '../accounts/index.ts';
import type { Company } from '../companies/index.ts';
import { type NewsletterRow, newsletters, newsletterVersions } from './tables.ts';

/** Automatic digests have no author. */
export function createDraft(
  platform: Platform,
  company: Company,
  {
    id,
    subject,
    introduction,
    content,
    item_ids: itemIds,
    full_text: fullText,
    segment,
  }: Partial<Wording> & { id?: string },
  author?: string,
): Promise<NewsletterRow> {
  const { db, clock } = platform;
  const values = {
    id,
    companyId: company.id,
    subject,
    introduction,
    content,
    itemIds,
    fullText,
    segment,
    isDigest: !author,
    createdAt: clock.now(),
  };
  return platform.transaction(async () =>
    keepVersion(platform, only(await db.insert(newsletters).values(values).returning()), author),
  );
}

/** A save that changes nothing makes no version and is never stale, so one whose reply was lost can be repeated. */
export async function editDraft(
  platform: Platform,
  draft: NewsletterRow,
  { version, ...changes }: Partial<Wording> & { version?: number },
  author: string,
): Promise<NewsletterRow> {
  const { subject = draft.subject, introduction = draft.introduction, item_ids: itemIds = draft.itemIds } = changes;
  const edited = {
    subject,
    introduction,
    content: changes.content ?? draft.content,
    itemIds,
    fullText: changes.full_text ?? draft.fullText,
    segment: changes.segment === undefined ? draft.segment : changes.segment,
  };
  if (isDeepStrictEqual({ ...draft, ...edited }, { ...draft })) return draft;
  mustBeVersion(draft, version);
  const saved = await platform.db
    .update(newsletters)
    .set({ ...edited, version: draft.version + 1, problem: null })
    .where(eq(newsletters.id, draft.id))
    .returning();
  return keepVersion(platform, only(saved), author);
}

export function mustBeVersion(newsletter: NewsletterRow, version?: number): void {
  if (version !== undefined && version !== newsletter.version) {
    throw conflict('stale_version', msg('Someone else has changed this newsletter since you opened it.'));
  }
}

async function keepVersion({ db, clock }: Platform, draft: NewsletterRow, author?: string): Promise<NewsletterRow> {
  const { id: newsletterId, version, subject, introduction, content, itemIds, fullText, segment } = draft;
  await db.insert(newsletterVersions).values({
    newsletterId,
    version,
    subject,
    introduction,
    content,
    itemIds,
    fullText,
    segment,
    author,
    createdAt: clock.now(),
  });
  return draft;
}

/** The name that a version is saved under. */
export async function authorOf(platform: Platform, { name, userId }: Staff): Promise<string> {
  return name || (await presentUser(platform, userId)).email;
}
