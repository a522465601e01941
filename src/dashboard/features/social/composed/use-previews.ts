import { useEffect, useState } from 'react';
import type { Body } from '../../../../api/contract/index.ts';
import type { PostPreview } from '../../../../api/contract/social-posts.ts';
import { describeError } from '../../../../api/errors.ts';
import { api } from '../../../data/session.ts';

const PAUSE_MS = 200;

interface Previewed {
  previews: PostPreview[];
  problem?: string;
}

/** The server counts and checks, with the code that later decides whether the post may go. */
export function usePreviews(body: Body<'POST social_posts/preview'>): Previewed {
  const [previewed, setPreviewed] = useState<Previewed>({ previews: [] });
  const asked = JSON.stringify(body);
  useEffect(() => {
    let isLatest = true;
    const timer = setTimeout(() => {
      api('POST social_posts/preview', { body: JSON.parse(asked) }).then(
        ({ items }) => isLatest && setPreviewed({ previews: items }),
        (error: unknown) => isLatest && setPreviewed(({ previews }) => ({ previews, problem: describeError(error) })),
      );
    }, PAUSE_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return previewed;
}
