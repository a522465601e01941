import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Post } from '../../../../api/contract/social.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { t } from '../../../data/language.ts';
import { usePowers } from '../../../data/powers.ts';
import { ButtonLink } from '../../../ui/buttons/button.tsx';
import { Badge } from '../../../ui/display/badge.tsx';
import { DataList, DataRow } from '../../../ui/display/data-list.tsx';
import { NetworkMark } from '../network-mark.tsx';
import { badgeOf, describeProblemToClient } from '../posts/describe-post.ts';
import { PostStatus } from '../share/post-status.tsx';
import type { AsyncAction } from '../use-action.ts';
import styles from './composed.module.css';

const placeOf = ({ network, account_name }: Post): string => `${NETWORKS[network].shortLabel} (${account_name})`;

/** How a released post fared on each account. Those who may publish can act on it. */
export function Deliveries({ posts, action }: { posts: Post[]; action: AsyncAction }): ReactNode {
  const { mayPublish } = usePowers();
  if (posts.length === 0) return null;
  if (mayPublish) {
    return (
      <div className={styles.deliveries}>
        {posts.map((post) => (
          <PostStatus key={post.id} post={post} action={action} lead={<strong>{placeOf(post)}: </strong>} canSend />
        ))}
      </div>
    );
  }
  return (
    <DataList label={t('Accounts')}>
      {posts.map((post) => (
        <DataRow
          key={post.id}
          lead={<NetworkMark network={post.network} tile />}
          title={placeOf(post)}
          detail={post.problem && describeProblemToClient(post)}
        >
          <Badge tone={badgeOf(post).tone}>{badgeOf(post).label}</Badge>
          {post.url && (
            <ButtonLink href={post.url} icon={ExternalLink} external>
              {t('View post')}
            </ButtonLink>
          )}
        </DataRow>
      ))}
    </DataList>
  );
}
