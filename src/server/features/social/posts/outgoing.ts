import { eq } from 'drizzle-orm';
import type { Platform } from '../../../platform/platform.ts';
import { ownMessage, repeatOf, rulesBroken } from '../composed/message.ts';
import type { Message } from '../networks/adapter.ts';
import { composedPosts, type PostRow } from '../tables.ts';
import { lengthProblem, messageFor } from './message.ts';
import { isCurrent, isPublic, subjectOf } from './subjects.ts';

interface Outgoing {
  /** Why the network would refuse it. */
  problem?: string;
  message(): Promise<Message>;
}

/** What a post says, as long as it should still go out. */
export async function outgoingOf(platform: Platform, post: PostRow): Promise<Outgoing | undefined> {
  const { network, itemId, composedId } = post;
  const [composed] = composedId
    ? await platform.db.select().from(composedPosts).where(eq(composedPosts.id, composedId))
    : [];
  if (composedId && !composed) return undefined;
  if (composed && !itemId) {
    return { problem: rulesBroken(composed, network)[0], message: () => ownMessage(platform, composed, network) };
  }
  const found = await subjectOf(platform, post);
  if (!found || !isPublic(found) || !isCurrent(post, found.item)) return undefined;
  const subject = composed ? repeatOf(found, composed, network) : found;
  return { problem: lengthProblem(platform, subject, network), message: () => messageFor(platform, subject, network) };
}
