import { eq } from 'drizzle-orm';
import { msg } from '../../../api/messages.ts';
import { languageFor, t } from '../../platform/languages/current.ts';
import { TRIBUTARY, writeLetter } from '../../platform/mail/letter.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import type { Platform } from '../../platform/platform.ts';
import { reviewLinkFor, type UserRow } from '../accounts/index.ts';
import { ownerOf } from '../assignments/index.ts';
import { agencyLetterhead, brandedUrl } from '../companies/index.ts';
import { notify } from '../notifications/index.ts';
import type { FoundThread } from './find.ts';
import { managersOf, readersOf } from './people.ts';
import { type CommentRow, comments } from './tables.ts';
import { threadPath } from './waiting.ts';

/** Tells those who are in the thread or mentioned, and makes sure that a client's thread reaches the other side. */
export async function tellOfComment(platform: Platform, found: FoundThread, comment: CommentRow): Promise<void> {
  const { thread, item } = found;
  const said = await platform.db.select().from(comments).where(eq(comments.threadId, thread.id));
  const involved = new Set(said.flatMap(({ authorId, mentions }) => [authorId, ...mentions]));
  if (!thread.forClient && said.length === 1) involved.add(await ownerOf(platform, item));

  const readers = (await readersOf(platform, found)).filter(({ role }) => thread.forClient || role === 'admin');
  const people = readers.filter(({ id }) => involved.has(id));
  if (comment.byClient && !people.some(({ role }) => role === 'admin')) {
    people.push(...(await managersOf(platform, found, readers)));
  }
  if (!comment.byClient && !people.some(({ role }) => role === 'client')) {
    people.push(...readers.filter(({ role }) => role === 'client'));
  }
  for (const person of people) if (person.id !== comment.authorId) await tell(platform, found, comment, person);
}

/** By the bell and by mail. The caller has checked that the person can read the thread. */
export async function tell(platform: Platform, found: FoundThread, comment: CommentRow, to: UserRow): Promise<void> {
  const { thread, item, company } = found;
  const subject = (): string => t(deedOf(found, comment, to), { name: comment.authorName, title: item.title });
  const isClient = to.role === 'client';
  const query = { type: item.type, item: item.id, thread: thread.id };
  const clientScreen = item.status === 'queue' ? '/client/queue' : '/client/stream';
  const path = isClient ? `${clientScreen}?${new URLSearchParams(query)}` : threadPath(item, thread.id);
  await notify(platform, company, { to, text: () => `${subject()}.`, path });

  const paragraphs = [...(thread.passage && !isClient ? [`On “${thread.passage.quote}”:`] : []), comment.text];
  const { url, footnote, from } = isClient
    ? { from: await agencyLetterhead(platform, company), ...(await wayIn()) }
    : {
        from: TRIBUTARY,
        url: platform.config.publicUrl + path,
        footnote: `${company.name}. ${thread.forClient ? 'The client can read this thread.' : 'This thread is internal.'}`,
      };
  const letter = writeLetter(languageFor(to.role, company), () => ({
    from,
    subject: subject(),
    paragraphs,
    button: { label: t('Read and reply'), url },
    footnote: t(footnote),
  }));
  await queueMail(platform, { to: to.email, ...letter }, { about: [company.id, to.id] });

  /** A review link opens only what is queued. */
  async function wayIn(): Promise<{ url: string; footnote: string }> {
    const isQueued = item.status === 'queue';
    const url = new URL(
      isQueued ? await reviewLinkFor(platform, to, company) : brandedUrl(platform, to, clientScreen, company.language),
    );
    for (const [name, value] of Object.entries({ ...query, company: company.id })) url.searchParams.set(name, value);
    const footnote = isQueued
      ? msg('The link works for seven days without a password, so do not forward it.')
      : msg('This is no longer in the queue, so you will be asked to sign in.');
    return { url: url.href, footnote };
  }
}

function deedOf({ thread }: FoundThread, comment: CommentRow, to: UserRow): string {
  if (comment.mentions.includes(to.id)) return msg('{name} mentioned you on “{title}”');
  if (comment.id === thread.id) return msg('{name} commented on “{title}”');
  return thread.isChangeRequest && !comment.byClient
    ? msg('{name} answered the request for changes to “{title}”')
    : msg('{name} replied on “{title}”');
}
