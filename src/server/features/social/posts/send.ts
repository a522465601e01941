import type { Platform } from '../../../platform/platform.ts';
import { withAuth } from '../connections/auth.ts';
import { asFailure, NetworkFailure } from '../networks/failure.ts';
import { ADAPTERS } from '../networks/index.ts';
import type { PostRow } from '../tables.ts';
import { advance, underClaim } from './claims.ts';
import { lookUp } from './look-up.ts';
import { CANCELLED, inDoubt, type Outcome, received, refused } from './outcomes.ts';
import { outgoingOf } from './outgoing.ts';

/**
 * Claims a waiting post, sends it and records the outcome. After a crash the claim expires, and `sentAt` tells the next
 * worker whether a request may have been sent.
 */
export function sendPost(platform: Platform, waiting: PostRow): Promise<void> {
  return underClaim(platform, waiting, { status: 'sending', tries: waiting.tries + 1 }, (post) =>
    attempt(platform, post),
  );
}

async function attempt(platform: Platform, post: PostRow): Promise<Outcome> {
  const { clock } = platform;
  const { network, itemId, composedId } = post;
  platform.log.info({ network, itemId, composedId }, 'Posting');
  // Search once more before resending, in case an earlier request did succeed.
  const earlier = await lookUp(platform, post).catch(asFailure);
  if (earlier && !(earlier instanceof NetworkFailure)) return received(clock, post, earlier);

  const outgoing = await outgoingOf(platform, post);
  if (!outgoing || post.isUnwanted) return CANCELLED;
  if (outgoing.problem) return refused(clock, post, { remedy: 'permanent', message: outgoing.problem });
  const message = await outgoing.message();

  let hasLeft = false;
  try {
    return await withAuth(platform, post, async (auth) => {
      hasLeft = false;
      const { publish, ticket = null } = await ADAPTERS[network].prepare(auth, message);
      // Preparing takes time, in which the item can be archived or the claim run out.
      const sending = {
        sentText: message.text,
        sentLink: message.link?.url,
        ticket,
        sentAt: clock.now(),
      };
      hasLeft = Boolean(
        (await outgoingOf(platform, post)) && (await advance(platform, post, { status: 'sending', ...sending })),
      );
      return hasLeft ? received(clock, post, await publish()) : CANCELLED;
    });
  } catch (error) {
    const failure = asFailure(error);
    if (hasLeft && failure.doubt) return inDoubt(clock, failure);
    return {
      ...refused(clock, post, failure),
      sentText: post.sentText,
      sentLink: post.sentLink,
      ticket: post.ticket,
      sentAt: post.sentAt,
    };
  }
}
