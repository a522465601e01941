import { ArrowLeft, Copy, Ellipsis, PencilLine, ShieldOff, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { SocialPost } from '../../../../api/contract/social-posts.ts';
import { socialPostPath } from '../../../../api/social-posts.ts';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { usePowers } from '../../../data/powers.ts';
import { api, useUser } from '../../../data/session.ts';
import { ButtonLink, IconButton } from '../../../ui/buttons/button.tsx';
import { Badge } from '../../../ui/display/badge.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { notify } from '../../../ui/feedback/toast.tsx';
import { Card, Page } from '../../../ui/layout/layout.tsx';
import { ask } from '../../../ui/overlays/ask.tsx';
import { Menu } from '../../../ui/overlays/menu.tsx';
import { type AsyncAction, useAction } from '../use-action.ts';
import styles from './composed.module.css';
import { Decision } from './decision.tsx';
import { Deliveries } from './deliveries.tsx';
import { HOLDS, standingOf, timeOf } from './describe.ts';
import { PostApproval } from './post-approval.tsx';
import { PictureDescriptions, Previews } from './previews.tsx';

interface PostViewProps {
  post: SocialPost;
  mayEdit: boolean;
}

export function PostView({ post, mayEdit }: PostViewProps): ReactNode {
  const { role } = useUser();
  const action = useAction();
  const { label, tone } = standingOf(post);
  const list = { draft: '?show=drafts', released: '?show=released', scheduled: '', held: '' }[post.status];
  return (
    <Page
      title={post.title}
      description={
        <>
          <Badge tone={tone}>{label}</Badge> {timeOf(post, useCompany().time_zone)}
          {post.item && ` · ${t('Repeats “{title}”', { title: post.item.title })}`}
        </>
      }
      actions={
        <>
          <ButtonLink icon={ArrowLeft} href={`/${role}/posts${list}`}>
            {t('Posts')}
          </ButtonLink>
          {role === 'admin' && <Actions {...{ post, mayEdit, action }} />}
        </>
      }
    >
      <Notice tone="danger">{action.problem}</Notice>
      <Notice tone="warning">{post.held_for && `${t(HOLDS[post.held_for])} ${t('It waits for a new time.')}`}</Notice>
      <Decision post={post} />
      <Deliveries posts={post.posts} action={action} />
      {post.previews.length === 0 && (
        <Card title={t('No account is chosen yet')}>
          <p className={styles.text} dir="auto">
            {post.text}
          </p>
          <div className={styles.previews}>
            {post.pictures.map(({ id, image, alt }) => (
              <img key={id} src={image.url} srcSet={image.srcset} sizes="420px" alt={alt} />
            ))}
          </div>
        </Card>
      )}
      <Previews post={post} />
      <PictureDescriptions pictures={post.pictures} />
      {role === 'client' && post.status !== 'released' && <PostApproval post={post} />}
    </Page>
  );
}

function Actions({ post, mayEdit, action }: PostViewProps & { action: AsyncAction }): ReactNode {
  const { id, status, approval, version, scheduled_at } = post;
  const { mayPublish } = usePowers();
  const params = { social_post_id: id };
  const despite =
    status === 'scheduled' && (approval === 'needed' || approval === 'changes_requested') ? approval : undefined;

  async function override(): Promise<void> {
    const when = scheduled_at ? 'It goes out at its time' : 'It goes out now';
    const text = `${when}, though the client has not approved it. The post and the activity log will say that you decided so.`;
    if (!(await ask({ title: 'Let it go without approval?', text, action: 'Let it go' }))) return;
    const body = { version, scheduled_at, despite };
    await action.run(() => api('POST social_posts/{social_post_id}/schedule', { params, body }));
  }

  async function remove(): Promise<void> {
    const isUp = post.posts.some((each) => ['posted', 'sending', 'unknown'].includes(each.status));
    const text = isUp
      ? 'It stays on the networks, and Tributary can no longer take it down. Take it down first if it should go.'
      : 'This cannot be undone.';
    if (!(await ask({ title: 'Delete this post?', text, action: 'Delete post' }))) return;
    await action.run(async () => {
      await api('DELETE social_posts/{social_post_id}', { params: { ...params, override: String(isUp) } });
      notify('Post deleted');
      navigate('/admin/posts', { replace: true });
    });
  }

  const unschedule = (): Promise<void> =>
    action.run(() => api('POST social_posts/{social_post_id}/unschedule', { params }));
  return (
    <>
      {mayEdit && (
        <ButtonLink variant="primary" icon={PencilLine} href={`${socialPostPath(id)}/edit`}>
          {status === 'held' ? 'Choose a new time' : 'Edit'}
        </ButtonLink>
      )}
      <Menu
        label="Actions"
        items={[
          { label: 'Copy to a new post', icon: Copy, onSelect: () => navigate(`${socialPostPath('new')}?copy=${id}`) },
          mayEdit &&
            despite !== undefined && { label: 'Let it go without approval', icon: ShieldOff, onSelect: override },
          mayEdit && status !== 'draft' && { label: 'Make it a draft', icon: Undo2, onSelect: unschedule },
          (mayEdit || mayPublish) && { label: 'Delete', icon: Trash2, danger: true, onSelect: remove },
        ]}
        trigger={(props) => <IconButton icon={Ellipsis} label="More actions for this post" {...props} />}
      />
    </>
  );
}
