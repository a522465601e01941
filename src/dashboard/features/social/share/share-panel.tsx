import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { nameAmong } from '../../../../api/account-names.ts';
import type { Item } from '../../../../api/contract/item.ts';
import type { Post, PostDraft } from '../../../../api/contract/social.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { Button, ButtonLink } from '../../../ui/buttons/button.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { TextArea } from '../../../ui/fields/field.tsx';
import { Checkbox } from '../../../ui/fields/toggle.tsx';
import { Row } from '../../../ui/layout/layout.tsx';
import { postTo } from '../posts/calls.ts';
import styles from '../social.module.css';
import { useAction } from '../use-action.ts';
import { PostPreview } from './post-preview.tsx';
import { PostStatus } from './post-status.tsx';
import { Repeats } from './repeats.tsx';
import { useMeasure } from './use-measure.ts';

interface SharePanelProps {
  item: Item;
  draft: PostDraft;
  caption: string;
  onType: (caption: string) => void;
  /** How many networks' captions have changes. `save` saves them all. */
  unsaved: number;
  save: () => Promise<void>;
}

export function SharePanel({ item, draft, caption, onType, unsaved, save }: SharePanelProps): ReactNode {
  const { network, connection, posts, suggested_caption } = draft;
  const action = useAction();
  const { measure, problem } = useMeasure(item, network, caption);
  const excess = measure ? measure.length - measure.limit : 0;
  const count = measure && `${measure.length.toLocaleString()} of ${measure.limit.toLocaleString()} characters`;
  const [unticked, setUnticked] = useState<string[]>([]);
  const { accounts } = connection;
  const broken = accounts.filter(({ connected }) => !connected);
  const postOn = (id: string): Post | undefined => posts.find(({ account_id }) => account_id === id);
  const open = accounts.filter(({ id, connected }) => connected && !isOut(postOn(id)));
  const chosen = open.map(({ id }) => id).filter((id) => !unticked.includes(id));
  const canPost = open.length > 0 && item.status === 'stream';
  const isRetry = chosen.length > 0 && chosen.every((id) => postOn(id)?.status === 'failed');
  const hasSeveral = accounts.length > 1 || posts.length > 1;

  return (
    <>
      {posts.map((post) => (
        <PostStatus
          key={post.id}
          post={post}
          action={action}
          lead={hasSeveral && <strong>{post.account_name}: </strong>}
        />
      ))}
      <Notice tone="warning" actions={<ButtonLink href="/admin/settings/connections">Open Connections</ButtonLink>}>
        {accounts.length === 0
          ? `${NETWORKS[network].label} is not connected.`
          : broken.length > 0 &&
            `${hasSeveral ? broken.map((each) => nameAmong(each, accounts)).join('; ') : NETWORKS[network].label} must be reconnected.`}
      </Notice>
      {canPost && accounts.length > 1 && (
        <fieldset className={styles.accounts}>
          <legend>Post to</legend>
          {open.map((account) => (
            <Checkbox
              key={account.id}
              label={nameAmong(account, accounts)}
              checked={chosen.includes(account.id)}
              onChange={({ target }) =>
                setUnticked(target.checked ? unticked.filter((id) => id !== account.id) : [...unticked, account.id])
              }
            />
          ))}
        </fieldset>
      )}
      <div className={styles.composer}>
        <div className={styles.caption}>
          <TextArea
            label={`Caption for ${NETWORKS[network].shortLabel}`}
            dir="auto"
            value={caption}
            placeholder={suggested_caption}
            onChange={(event) => onType(event.target.value)}
            hint={count && (NETWORKS[network].link === 'text' ? `${count}, with the link` : count)}
            error={problem ?? (excess > 0 ? `${count}: ${excess.toLocaleString()} too many` : undefined)}
          />
          <Button busy={caption === suggested_caption} onClick={() => onType(suggested_caption)}>
            Use the title and description
          </Button>
        </div>
        <PostPreview item={item} draft={draft} text={measure?.text ?? caption} />
      </div>
      <Repeats item={item} network={network} />
      <div className={styles.footer}>
        <Notice>{hintFor(item, draft, unsaved > 0)}</Notice>
        <Notice tone="danger">{action.problem}</Notice>
        <Row end>
          <Button
            variant={canPost ? 'secondary' : 'primary'}
            busy={action.busy || unsaved === 0}
            onClick={() => action.run(save)}
          >
            {unsaved > 1 ? `Save ${unsaved} captions` : 'Save caption'}
          </Button>
          {canPost && (
            <Button
              variant="primary"
              icon={Send}
              busy={action.busy || excess > 0 || chosen.length === 0}
              onClick={() => action.run(() => save().then(() => postTo(network, item, chosen)))}
            >
              {isRetry ? 'Try again' : `Post to ${NETWORKS[network].shortLabel}`}
            </Button>
          )}
        </Row>
      </div>
    </>
  );
}

function isOut(post: Post | undefined): boolean {
  return post?.status === 'posted' || post?.status === 'sending' || post?.status === 'unknown';
}

/** The one thing most worth knowing before a button is pressed. */
function hintFor({ status, approval, url }: Item, { post }: PostDraft, hasChanges: boolean): string | undefined {
  if (hasChanges && status === 'queue' && approval === 'approved')
    return 'Once you save, the client must approve again.';
  if (hasChanges && post?.status === 'posted') return 'Saving does not change the post that is already up.';
  if (hasChanges && status === 'stream' && approval !== 'not_needed') {
    return 'The client has not approved this caption. The item’s history will say that you changed it.';
  }
  if (status === 'pool' || status === 'queue') return 'The caption is kept until the item is on the stream.';
  if (status === 'archived' && !post) return 'An archived item cannot be posted. Publish it first.';
  if (status === 'stream' && !post && /^(localhost|127\.|\[::1\])/.test(new URL(url).hostname)) {
    return 'The link leads to this computer, so nobody else can open it. Set PUBLIC_URL before you post.';
  }
  return undefined;
}
