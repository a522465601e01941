import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import type { Written } from '../../../api/contract/comments.ts';
import { msg } from '../../../api/messages.ts';
import type { Passage } from '../../../api/passages.ts';
import type { Staff } from '../../http/caller.ts';
import { conflict, invalidField, notFound } from '../../http/errors.ts';
import { MAX_COMMENTS } from '../../http/limits.ts';
import { only } from '../../platform/database/database.ts';
import { recordEvent } from '../../platform/events/events.ts';
import { newId } from '../../platform/ids.ts';
import { t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import type { UserRow } from '../accounts/index.ts';
import { commentAdded, commentDeleted, type ThreadEvent, threadResolved } from './events.ts';
import { type FoundThread, mayChange, type Subject } from './find.ts';
import { mentionableBy } from './people.ts';
import { type CommentRow, comments, threads } from './tables.ts';
import { tell, tellOfComment } from './tell.ts';

type Author = Pick<Staff, 'userId' | 'name' | 'role'>;
type FoundComment = FoundThread & { comment: CommentRow };

interface NewThread extends Written {
  id: string;
  for_client: boolean;
  passage: Passage | null;
}

const eventOf = ({ item, thread }: FoundThread): ThreadEvent => ({
  itemId: item.id,
  title: item.title,
  forClient: thread.forClient,
});

export function startThread(
  platform: Platform,
  subject: Subject,
  author: Staff,
  { for_client, passage, ...first }: NewThread,
): Promise<void> {
  return platform.transaction(async () => {
    const forClient = for_client || author.role === 'client';
    const values = { id: first.id, itemId: subject.item.id, forClient, passage, createdAt: platform.clock.now() };
    const thread = only(await platform.db.insert(threads).values(values).returning());
    await addComment(platform, { ...subject, thread }, author, first);
  });
}

export function addComment(
  platform: Platform,
  found: FoundThread,
  author: Staff,
  written: Written & { id: string },
): Promise<void> {
  const { db } = platform;
  const { thread, company } = found;
  return platform.transaction(async () => {
    // Also locks the thread, against its going with its last comment.
    const reopened = await db
      .update(threads)
      .set({ resolvedAt: null, resolvedBy: null })
      .where(eq(threads.id, thread.id))
      .returning({ id: threads.id });
    if (reopened.length === 0) throw notFound('Comment');
    await checkRoom(platform, found);
    const mentions = (await mentioned(platform, found, author, written.mentions)).map(({ id }) => id);
    const comment = await insertComment(platform, thread.id, author, { ...written, mentions });
    await recordEvent(platform, commentAdded, { companyId: company.id }, eventOf(found));
    await tellOfComment(platform, found, comment);
  });
}

/** Tells nobody. */
export async function insertComment(
  { db, clock }: Platform,
  threadId: string,
  { userId, name, role }: Author,
  written: Written & { id?: string },
): Promise<CommentRow> {
  const author = { authorId: userId, authorName: name, byClient: role === 'client' };
  const values = { ...written, ...author, threadId, createdAt: clock.now() };
  return only(await db.insert(comments).values(values).returning());
}

/** Counted apart for each audience, so that the refusal tells a client nothing about internal comments. */
async function checkRoom({ db }: Platform, { thread }: FoundThread): Promise<void> {
  const alike = db
    .select({ id: comments.id })
    .from(comments)
    .innerJoin(threads, eq(threads.id, comments.threadId))
    .where(and(eq(threads.itemId, thread.itemId), eq(threads.forClient, thread.forClient)));
  if ((await db.$count(alike.as('alike'))) >= MAX_COMMENTS) {
    throw conflict(
      'too_many',
      t('An item holds at most {max} such comments. Delete some first.', { max: MAX_COMMENTS }),
    );
  }
}

async function mentioned(platform: Platform, found: FoundThread, author: Staff, ids: string[]): Promise<UserRow[]> {
  if (ids.length === 0) return [];
  const people = await mentionableBy(platform, author, found);
  return [...new Set(ids)].map((id) => {
    const person = people.find((candidate) => candidate.id === id);
    if (person && (found.thread.forClient || person.role === 'admin')) return person;
    throw invalidField(
      'mentions',
      person
        ? t('{name} cannot read this thread.', { name: person.name })
        : t('Someone you mention cannot read this thread.'),
    );
  });
}

function checkOwn(staff: Staff, { thread, comment }: FoundComment): void {
  if (comment.authorId !== staff.userId) throw conflict('not_author', msg('Only its author can change a comment.'));
  if (!mayChange(staff, thread, comment)) {
    throw conflict('is_request', msg('A request for changes stays as it was sent. Reply to it instead.'));
  }
}

/** Only those whom it newly mentions are told. */
export function editComment(platform: Platform, found: FoundComment, author: Staff, sent: Written): Promise<void> {
  const { db, clock } = platform;
  checkOwn(author, found);
  return platform.transaction(async () => {
    const isThis = eq(comments.id, found.comment.id);
    const [before] = await db.select().from(comments).where(isThis).for('update');
    if (!before) throw notFound('Comment');
    const newIds = sent.mentions.filter((id) => !before.mentions.includes(id));
    const people = await mentioned(platform, found, author, newIds);
    const editedAt = sent.text === before.text ? before.editedAt : clock.now();
    const changes = { text: sent.text, mentions: [...new Set(sent.mentions)], editedAt };
    const comment = only(await db.update(comments).set(changes).where(isThis).returning());
    for (const person of people) await tell(platform, found, comment, person);
  });
}

export function deleteComment(platform: Platform, found: FoundComment, author: Staff): Promise<void> {
  const { db } = platform;
  const { thread, comment, company } = found;
  checkOwn(author, found);
  return platform.transaction(async () => {
    await db.select().from(threads).where(eq(threads.id, thread.id)).for('update');
    await db.delete(comments).where(eq(comments.id, comment.id));
    const left = await db.$count(comments, eq(comments.threadId, thread.id));
    if (left === 0) await db.delete(threads).where(eq(threads.id, thread.id));
    await recordEvent(platform, commentDeleted, { companyId: company.id }, eventOf(found));
  });
}

export function setResolved(platform: Platform, found: FoundThread, by: Staff, isResolved: boolean): Promise<void> {
  const { db, clock } = platform;
  return platform.transaction(async () => {
    const changed = await db
      .update(threads)
      .set(isResolved ? { resolvedAt: clock.now(), resolvedBy: by.name } : { resolvedAt: null, resolvedBy: null })
      .where(and(eq(threads.id, found.thread.id), (isResolved ? isNull : isNotNull)(threads.resolvedAt)))
      .returning({ id: threads.id });
    if (changed.length === 0) return;
    await recordEvent(platform, threadResolved, { companyId: found.company.id }, { ...eventOf(found), isResolved });
  });
}

/** Stores a thread and tells nobody. Resolves to its id. */
export async function insertThread(
  platform: Platform,
  details: Pick<typeof threads.$inferInsert, 'itemId' | 'forClient' | 'isChangeRequest' | 'passage'>,
  author: Author,
  written: Written,
): Promise<string> {
  const id = newId();
  await platform.db.insert(threads).values({ ...details, id, createdAt: platform.clock.now() });
  await insertComment(platform, id, author, { ...written, id });
  return id;
}

/** An approval settles what the client had asked for. */
export async function resolveChangeRequests({ db, clock }: Platform, itemId: string, by: Author): Promise<void> {
  await db
    .update(threads)
    .set({ resolvedAt: clock.now(), resolvedBy: by.name })
    .where(and(eq(threads.itemId, itemId), eq(threads.isChangeRequest, true), isNull(threads.resolvedAt)));
}
