import type { ReactNode } from 'react';
import type { SocialPost } from '../../../../api/contract/social-posts.ts';
import { useCompany } from '../../../data/company.ts';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { formatMoment } from '../../../ui/format.ts';

/** Who last approved a post, asked for changes or let it go. */
export function Decision({ post: { decision, approval, version } }: { post: SocialPost }): ReactNode {
  const { time_zone } = useCompany();
  if (!decision) return null;
  const { note } = decision;
  const [name, when] = [decision.name ?? 'Someone who has left', formatMoment(decision.at, time_zone)];
  if (decision.version !== version) {
    return <Notice>{note && `It has been edited since ${name} asked for changes: “${note}”`}</Notice>;
  }
  if (approval === 'approved') return <Notice tone="success">{`${name} approved it on ${when}.`}</Notice>;
  if (approval === 'overridden') return <Notice>{`${name} let it go without approval on ${when}.`}</Notice>;
  return <Notice tone="warning">{`${name} asked for changes on ${when}: “${note}”`}</Notice>;
}
