import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import type { ItemSummary } from '../../../../api/contract/item.ts';
import type { Post } from '../../../../api/contract/social.ts';
import { NETWORKS, type Network, networks } from '../../../../api/networks.ts';
import { t } from '../../../data/language.ts';
import { usePowers } from '../../../data/powers.ts';
import { useUser } from '../../../data/session.ts';
import { useApi } from '../../../data/use-api.ts';
import { Badge } from '../../../ui/display/badge.tsx';
import { onDemand } from '../../../ui/on-demand.tsx';
import { NetworkMark } from '../network-mark.tsx';
import styles from '../social.module.css';
import { accountAmong, badgeOf, describeProblem, describeProblemToClient, isStuck } from './describe-post.ts';
import { usePostPolling } from './use-post-polling.ts';

const ShareDialog = onDemand(async () => (await import('../share/share-dialog.tsx')).ShareDialog);

export interface PostStatesProps {
  item: ItemSummary;
  /** All the rows of the page, which share one call. */
  items: ItemSummary[];
}

export function PostStates({ item, items }: PostStatesProps): ReactNode {
  const { company_name } = item;
  const item_ids = items.filter((row) => row.published_on && row.company_name === company_name).map(({ id }) => id);
  const params = { company_name, item_ids: item_ids.slice(-100) };
  const { data, mutate } = useApi('GET client_socials/posts', { params }, { keepPreviousData: true });
  const isAdmin = useUser().role === 'admin';
  const { mayPublish } = usePowers();
  const [opened, setOpened] = useState<Network>();

  const own = data?.items.filter((post) => post.item_id === item.id && isWorthShowing(post, item)) ?? [];
  const posts = networks.flatMap((network) => own.filter((post) => post.network === network));
  usePostPolling(posts, mutate);
  // A network's accounts share one badge while they fare alike.
  const alike = (post: Post): Post[] =>
    posts.filter((other) => other.network === post.network && badgeOf(other).label === badgeOf(post).label);

  return (
    <>
      {posts.length > 0 && (
        <div className={styles.states}>
          {posts
            .filter((post) => alike(post)[0] === post)
            .map((post) => (
              <PostState
                key={post.id}
                post={post}
                count={alike(post).length}
                account={alike(post).length === 1 ? accountAmong(post, posts) : ''}
                isLive={item.status === 'stream'}
                onOpen={mayPublish ? () => setOpened(post.network) : undefined}
              />
            ))}
          {[...new Set(posts.filter(needsExplaining).map(isAdmin ? describeProblem : describeProblemToClient))].map(
            (text) => (
              <p key={text}>{text}</p>
            ),
          )}
        </div>
      )}
      {/* Outside the row, whose type sizes it would inherit. */}
      {opened &&
        createPortal(<ShareDialog item={item} network={opened} onClose={() => setOpened(undefined)} />, document.body)}
    </>
  );
}

function isWorthShowing({ status }: Post, item: ItemSummary): boolean {
  if (status === 'failed' || status === 'skipped') return item.status === 'stream';
  return status !== 'removed' && status !== 'cancelled';
}

function needsExplaining(post: Post): boolean {
  return post.problem !== null || post.status === 'unknown';
}

interface PostStateProps {
  post: Post;
  /** How many accounts it stands for. */
  count: number;
  account: string;
  isLive: boolean;
  onOpen?: () => void;
}

function PostState({ post, count, account, isLive, onOpen }: PostStateProps): ReactNode {
  const { network, url } = post;
  const leadsNowhere = !isLive && post.status === 'posted' && !post.is_unwanted;
  const { label, tone } = leadsNowhere ? ({ label: t('Still up'), tone: 'warning' } as const) : badgeOf(post);
  const badge = (
    <Badge tone={tone}>
      <NetworkMark network={network} />
      {NETWORKS[network].shortLabel}
      {count > 1 ? ` (${t('{count, number} accounts', { count })})` : account}: {label.toLowerCase()}
    </Badge>
  );
  if (url && !(onOpen && (count > 1 || leadsNowhere || isStuck(post)))) {
    return (
      <a
        href={url}
        target="_blank"
        rel="noreferrer"
        title={t('Open the post on {network}', { network: NETWORKS[network].label })}
      >
        {badge}
      </a>
    );
  }
  if (!onOpen) return badge;
  return (
    <button type="button" aria-haspopup="dialog" onClick={onOpen}>
      {badge}
    </button>
  );
}
