import type { Network } from '../../../api/networks.ts';
import { defineEvent } from '../../platform/events/events.ts';

interface Failure {
  network: Network;
  accountName: string | null;
  problem: string | null;
}

interface AboutComposed {
  composedId: string;
  title: string;
}

export type PostDeed =
  'added' | 'edited' | 'scheduled' | 'moved' | 'overridden' | 'unscheduled' | 'released' | 'held' | 'deleted';

/** An item's post is certainly not on the network, and will not be tried again unless a person asks. */
export const postFailed = defineEvent<Failure & { itemId: string }>('post.failed');

/** The same for a post that links to no item. */
export const ownPostFailed = defineEvent<Failure & AboutComposed>('social-post.failed');

export const socialPostChanged = defineEvent<AboutComposed & { deed: PostDeed }>('social-post.changed');

export const socialPostJudged = defineEvent<AboutComposed & { isApproved: boolean }>('social-post.judged');

export const connectionChanged = defineEvent<{ network: Network; isConnected: boolean }>('connection.changed');
