import { useEffect } from 'react';
import type { Post } from '../../../../api/contract/social.ts';
import { isTimed } from './describe-post.ts';

/** Polls while a post is pending: quickly for one about to go, slowly for a later try or look-up. */
export function usePostPolling(posts: Post[], readAgain: () => unknown): void {
  const isLeaving = posts.some(
    (post) => post.status === 'sending' || (post.status === 'waiting' && !post.problem && !isTimed(post)),
  );
  const interval = isLeaving ? 2000 : posts.some(({ next_try_at }) => next_try_at) ? 30_000 : undefined;
  useEffect(() => {
    if (!interval) return;
    const timer = setInterval(() => readAgain(), interval);
    return () => clearInterval(timer);
  }, [interval, readAgain]);
}
