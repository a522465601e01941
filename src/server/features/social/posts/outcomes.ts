import { msg } from '../../../../api/messages.ts';
import { NETWORKS, type Network } from '../../../../api/networks.ts';
import { type Clock, fromNow, MINUTE } from '../../../platform/clock.ts';
import { toStore } from '../../../platform/languages/stored.ts';
import type { Found } from '../networks/adapter.ts';
import type { Diagnosis } from '../networks/failure.ts';
import type { PostRow } from '../tables.ts';

/** The state transitions of a post. Nothing here touches the database. */
export type Outcome = Partial<PostRow> & Pick<PostRow, 'status'>;

const MINUTES_BEFORE_RETRY = [1, 5, 30, 120];
const MINUTES_BEFORE_LOOK_UP = [1, 4, 15];
const MINUTES_BEFORE_REVIEW_CHECK = [5, 60, 360, 1440];

const AT_REST = { dueAt: null, claim: null, problem: null, remedy: null };

export const CANCELLED: Outcome = { ...AT_REST, status: 'cancelled' };
export const REMOVED: Outcome = { ...AT_REST, status: 'removed', remoteId: null, url: null, sentAt: null };

export function paused(network: Network): Outcome {
  return {
    ...AT_REST,
    status: 'skipped',
    automaticDay: null,
    problem: toStore(msg('Posting to {network} was paused.'), { network: NETWORKS[network].label }),
  };
}

function after(clock: Clock, minutes: number | undefined): Date | null {
  return minutes === undefined ? null : fromNow(clock, minutes * MINUTE);
}

export function received(clock: Clock, post: PostRow, { id, url, review }: Found): Outcome {
  if (review === 'rejected') {
    const problem = toStore(
      msg('{network} rejected the post under its content rules. Phone numbers in the caption are a common cause.'),
      { network: NETWORKS[post.network].label },
    );
    return { ...REMOVED, status: 'failed', remedy: 'permanent', problem };
  }
  const isRecheck = post.status === 'posted';
  const lookUps = isRecheck ? post.lookUps + 1 : 0;
  return {
    ...AT_REST,
    status: 'posted',
    remoteId: id ?? null,
    // Only http(s), since the dashboard shows it as a link.
    url: url && /^https?:\/\//.test(url) ? url : null,
    postedAt: isRecheck ? post.postedAt : clock.now(),
    lookUps,
    dueAt: review === 'pending' ? after(clock, MINUTES_BEFORE_REVIEW_CHECK[lookUps]) : null,
  };
}

/** The post is certainly not on the network. */
export function refused(clock: Clock, post: PostRow, { remedy, message, retryAt }: Diagnosis): Outcome {
  const soonest = remedy === 'retry' ? after(clock, MINUTES_BEFORE_RETRY[post.tries - 1]) : null;
  const dueAt = soonest && retryAt && retryAt > soonest ? retryAt : soonest;
  return { status: dueAt ? 'waiting' : 'failed', dueAt, claim: null, remedy, problem: message };
}

/** The post may be on the network. `remedy` remembers whether the network itself reported a failure. */
export function inDoubt(clock: Clock, { doubt, message }: Pick<Diagnosis, 'doubt' | 'message'>): Outcome {
  const dueAt = after(clock, MINUTES_BEFORE_LOOK_UP[0]);
  return {
    status: 'unknown',
    dueAt,
    claim: null,
    lookUps: 0,
    problem: message,
    remedy: doubt === 'fault' ? 'retry' : null,
  };
}

/**
 * A network's list can lag, so absence alone proves nothing. The post is sent again only if the network also reported a
 * failure, or says of its ticket that it was not published; otherwise it stays unknown until a person decides.
 */
export function notFound(clock: Clock, post: PostRow, { couldLook }: { couldLook: boolean }): Outcome {
  const lookUps = post.lookUps + 1;
  const dueAt = after(clock, MINUTES_BEFORE_LOOK_UP[lookUps]);
  if (dueAt || !couldLook || (post.remedy !== 'retry' && !post.ticket))
    return { status: 'unknown', lookUps, dueAt, claim: null };
  return refused(clock, post, { remedy: 'retry', message: post.problem ?? '' });
}

export function needsPerson({ status, dueAt, isUnwanted }: PostRow): boolean {
  if (status === 'failed') return !isUnwanted;
  return !dueAt && (status === 'unknown' || (status === 'posted' && isUnwanted));
}
