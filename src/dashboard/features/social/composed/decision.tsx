import type { ReactNode } from 'react';
import type { SocialPost } from '../../../../api/contract/social-posts.ts';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { formatMoment } from '../../../ui/format.ts';

/** Who last approved a post, asked for changes or let it go. */
export function Decision({ post: { decision, approval, version } }: { post: SocialPost }): ReactNode {
  const { time_zone } = useCompany();
  if (!decision) return null;
  const { note } = decision;
  const [name, when] = [decision.name ?? t('Someone who has left'), formatMoment(decision.at, time_zone)];
  if (decision.version !== version) {
    return <Notice>{note && t('It has been edited since {name} asked for changes: “{note}”', { name, note })}</Notice>;
  }
  if (approval === 'approved')
    return <Notice tone="success">{t('{name} approved it on {when}.', { name, when })}</Notice>;
  if (approval === 'overridden')
    return <Notice>{t('{name} let it go without approval on {when}.', { name, when })}</Notice>;
  return (
    <Notice tone="warning">
      {t('{name} asked for changes on {when}: “{note}”', { name, when, note: note ?? '' })}
    </Notice>
  );
}
