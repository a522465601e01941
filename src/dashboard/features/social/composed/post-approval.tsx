import type { ReactNode } from 'react';
import type { SocialPost } from '../../../../api/contract/social-posts.ts';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { sendVerdict } from '../../../shared/verdicts/send-verdict.ts';
import { VerdictForm } from '../../../shared/verdicts/verdict-form.tsx';
import { awaitsClient } from './describe.ts';

/** It stands below the previews, so that every text is passed on the way. */
export function PostApproval({ post, onDecided }: { post: SocialPost; onDecided?: () => void }): ReactNode {
  const { id, version, title } = post;
  const params = { social_post_id: id };
  const { company_name } = useCompany();

  // A review link may read the lists, but not one post.
  async function isApproved(): Promise<boolean> {
    for (const show of ['upcoming', 'released'] as const) {
      const { items } = await api('GET social_posts/', { params: { company_name, show, page_size: 100 } });
      const stored = items.find((each) => each.id === id);
      if (stored) return stored.approval === 'approved' && stored.version === version;
    }
    return false;
  }

  const approve = (): Promise<void> =>
    sendVerdict(
      () => api('POST social_posts/{social_post_id}/approve', { params, body: { version } }),
      t('Approved “{title}”', { title }),
      isApproved,
    );
  return (
    <VerdictForm
      subject={post}
      changed={{
        text: t('This post has been changed since you opened it. The new version is above.'),
        action: t('I have read it'),
      }}
      approve={awaitsClient(post) ? approve : undefined}
      requestChanges={(note) =>
        api('POST social_posts/{social_post_id}/request-changes', { params, body: { version, note } })
      }
      onDecided={onDecided}
    />
  );
}
