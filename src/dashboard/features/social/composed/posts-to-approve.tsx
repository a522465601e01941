import { type ReactNode, useState } from 'react';
import type { SocialPost } from '../../../../api/contract/social-posts.ts';
import { rich } from '../../../../api/rich.ts';
import { useCompany } from '../../../data/company.ts';
import { closeDialog, showInDialog } from '../../../data/dialog-address.ts';
import { t } from '../../../data/language.ts';
import { useAddress } from '../../../data/use-address.ts';
import { useApi } from '../../../data/use-api.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { DataList } from '../../../ui/display/data-list.tsx';
import { Card } from '../../../ui/layout/layout.tsx';
import { Dialog } from '../../../ui/overlays/dialog.tsx';
import { timeOf } from './describe.ts';
import { PostApproval } from './post-approval.tsx';
import { PostRow } from './post-row.tsx';
import { PictureDescriptions, Previews } from './previews.tsx';

/** Above the client's queue, which is all that a review link opens. */
export function PostsToApprove(): ReactNode {
  const { company_name, time_zone } = useCompany();
  const params = { company_name, show: 'to_approve', page_size: 100 } as const;
  const posts = useApi('GET social_posts/', { params }).data?.items ?? [];
  const openId = useAddress().params.get('post');
  // It stays open if it leaves the list.
  const [opened, setOpened] = useState<SocialPost>();
  const post = [...posts, opened].find((each) => each?.id === openId);
  const close = (): void => closeDialog('post', openId ?? '');

  function open(chosen: SocialPost): void {
    setOpened(chosen);
    showInDialog({ post: chosen.id });
  }

  return (
    <>
      {posts.length > 0 && (
        <Card title={t('Social posts to approve')} description={t('None of them goes out without your approval.')}>
          <DataList label={t('Social posts to approve')}>
            {posts.map((each) => (
              <PostRow key={each.id} post={each}>
                <Button onClick={() => open(each)}>
                  <span>
                    {rich(t, 'Read <unseen>{title}</unseen>', {
                      title: each.title,
                      unseen: (words) => <span className="visually-hidden">{words}</span>,
                    })}
                  </span>
                </Button>
              </PostRow>
            ))}
          </DataList>
        </Card>
      )}
      {post && (
        <Dialog title={t('Social post')} shape="wide" onClose={close}>
          <p className="muted">{timeOf(post, time_zone)}</p>
          <Previews post={post} />
          <PictureDescriptions pictures={post.pictures} />
          <PostApproval post={post} onDecided={close} />
        </Dialog>
      )}
    </>
  );
}
