import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray } from 'drizzle-orm';
import type { Body } from '../../../../api/contract/index.ts';
import type { PostContent } from '../../../../api/contract/social-posts.ts';
import { NETWORKS, networks } from '../../../../api/networks.ts';
import { missingScope, notForWriters, type Staff } from '../../../http/caller.ts';
import { conflict, invalidField } from '../../../http/errors.ts';
import { only } from '../../../platform/database/database.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, withCompanyLock } from '../../companies/index.ts';
import { connectionsOf } from '../connections/auth.ts';
import { distinctName } from '../connections/names.ts';
import { MAY_BE_UP } from '../posts/lists.ts';
import { subjectOf } from '../posts/subjects.ts';
import { type ComposedRow, composedPosts, posts } from '../tables.ts';
import { approvalOf } from './approval.ts';
import { askClients } from './mails.ts';
import { picturesNamed } from './pictures.ts';
import type { Content, Setting } from './previews.ts';
import { checkIsFit, checkIsToCome } from './scheduling.ts';
import { checkNotReleased, checkVersion, type Found, hasMissedItsTime, recordDeed, update } from './store.ts';

export type NewPost = Omit<Body<'POST social_posts/', 'parsed'>, 'company_name'>;

const EMPTY: Content = { text: '', texts: {}, pictures: [], accounts: [] };

export async function settingOf(platform: Platform, company: Company, itemId: string | null = null): Promise<Setting> {
  const subject = await subjectOf(platform, { itemId });
  if (itemId && subject?.company.id !== company.id) throw invalidField('item_id', 'This company has no such item.');
  return { company, subject, connected: await connectionsOf(platform, { companyId: company.id }) };
}

/** In one order, and with the names that they were chosen under, so that saving the same again is no change. */
function accountsNamed(asked: PostContent['accounts'], { connected }: Setting, before: Content): Content['accounts'] {
  const known = [
    ...before.accounts,
    ...connected.map((each) => ({
      network: each.network,
      accountId: each.accountId,
      name: distinctName(each, connected),
    })),
  ];
  const found = asked.map(({ network, account_id }) => {
    const account = known.find((each) => each.network === network && each.accountId === account_id);
    if (!account) throw invalidField('accounts', `One of these ${NETWORKS[network].label} accounts is not connected.`);
    return account;
  });
  return [...new Set(found)].sort(
    (a, b) => networks.indexOf(a.network) - networks.indexOf(b.network) || a.accountId.localeCompare(b.accountId),
  );
}

/** `before`, with what was sent laid over it. */
export async function contentOf(
  platform: Platform,
  setting: Setting,
  { text, texts, pictures, accounts }: Partial<PostContent>,
  before: Content = EMPTY,
): Promise<Content> {
  if (setting.subject && pictures?.length) {
    throw invalidField('pictures', 'A post of an item shows that item’s picture, and takes no others.');
  }
  return {
    text: text ?? before.text,
    texts: texts ? Object.fromEntries(Object.entries(texts).filter(([, own]) => own)) : before.texts,
    pictures: pictures ? await picturesNamed(platform, setting.company.id, pictures) : before.pictures,
    accounts: accounts ? accountsNamed(accounts, setting, before) : before.accounts,
  };
}

export function draftPost(
  platform: Platform,
  company: Company,
  { id, userId }: { id: string; userId: string | null },
  asked: NewPost,
): Promise<ComposedRow> {
  return withCompanyLock(platform, company.id, async () => {
    const now = platform.clock.now();
    const values = {
      ...(await contentOf(platform, await settingOf(platform, company, asked.item_id), asked)),
      id,
      companyId: company.id,
      itemId: asked.item_id,
      status: 'draft' as const,
      scheduledAt: asked.scheduled_at ? new Date(asked.scheduled_at) : null,
      createdBy: userId,
      createdAt: now,
      updatedAt: now,
    };
    const post = only(await platform.db.insert(composedPosts).values(values).returning());
    await recordDeed(platform, post, 'added');
    return post;
  });
}

function checkMayChange({ isWriter, key }: Staff, { status }: ComposedRow): void {
  if (status === 'draft') return;
  if (isWriter) throw notForWriters('A writer changes only drafts.');
  if (key && !key.scopes.includes('content:publish')) throw missingScope('content:publish', 'Changing this post');
}

export async function editPost(
  platform: Platform,
  staff: Staff,
  { post, company }: Found,
  asked: Body<'PATCH social_posts/{social_post_id}', 'parsed'>,
): Promise<ComposedRow> {
  checkMayChange(staff, post);
  const setting = await settingOf(platform, company, post.itemId);
  const content = await contentOf(platform, setting, asked, post);
  const scheduledAt =
    asked.scheduled_at === undefined ? post.scheduledAt : asked.scheduled_at ? new Date(asked.scheduled_at) : null;
  const isEdited = !isDeepStrictEqual({ ...post, ...content }, post);
  const isMoved = !isDeepStrictEqual(scheduledAt, post.scheduledAt);
  // As after a lost reply.
  if (!isEdited && !isMoved) return post;
  checkNotReleased(post);
  checkVersion(post, asked.version);
  if (isMoved) checkIsToCome(platform, scheduledAt);
  const isScheduled = post.status === 'scheduled';
  if (isScheduled && isMoved && !scheduledAt) throw invalidField('scheduled_at', 'Give it a time, or make it a draft.');
  const resumes = hasMissedItsTime(post) && isMoved && scheduledAt !== null;
  if (resumes || (isScheduled && isEdited)) checkIsFit(platform, { ...content, id: post.id }, setting);

  const changes = { ...content, scheduledAt, version: post.version + Number(isEdited) };
  const resumed = resumes ? ({ status: 'scheduled', heldFor: null } as const) : {};
  const edited = await update(platform, post, { ...changes, ...resumed }, isEdited ? 'edited' : 'moved');
  // A client who has yet to answer is not asked again for each edit.
  const isNewToClient = resumes || (isScheduled && approvalOf(company, post) !== 'needed');
  if (isNewToClient && approvalOf(company, edited) === 'needed') await askClients(platform, { post: edited, company });
  return edited;
}

export async function deletePost(platform: Platform, staff: Staff, { post }: Found, override = false): Promise<void> {
  const { db } = platform;
  checkMayChange(staff, post);
  if (!override && (await db.$count(posts, and(eq(posts.composedId, post.id), inArray(posts.status, MAY_BE_UP))))) {
    throw conflict('posts_still_up', 'This post is still on a network, and could not be taken down afterwards.');
  }
  await db.delete(composedPosts).where(eq(composedPosts.id, post.id));
  await recordDeed(platform, post, 'deleted');
}
