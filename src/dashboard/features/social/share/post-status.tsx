import { ExternalLink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Post } from '../../../../api/contract/social.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { useCompany } from '../../../data/company.ts';
import { reload } from '../../../data/use-api.ts';
import { Button, ButtonLink } from '../../../ui/buttons/button.tsx';
import { TimeAgo } from '../../../ui/display/time-ago.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { TextField } from '../../../ui/fields/field.tsx';
import { formatMoment } from '../../../ui/format.ts';
import { FormDialog } from '../../../ui/forms/form-dialog.tsx';
import { useApiForm } from '../../../ui/forms/use-api-form.ts';
import { ask } from '../../../ui/overlays/ask.tsx';
import { sendAgain, settle, unpost } from '../posts/calls.ts';
import { describeProblem, isStuck, isTimed } from '../posts/describe-post.ts';
import type { AsyncAction } from '../use-action.ts';

interface PostStatusProps {
  post: Post;
  action: AsyncAction;
  /** Where it went, if that is not plain from around it. */
  lead?: ReactNode;
  /** Offers to send a post that is not up, where nothing else does. */
  canSend?: boolean;
}

/** Where a post stands, with what can be done about it. */
export function PostStatus(props: PostStatusProps): ReactNode {
  const { post, action, lead, canSend } = props;
  const { time_zone } = useCompany();
  const press = (label: string, call: (post: Post) => Promise<Post>): ReactNode => (
    <Button busy={action.busy} onClick={() => action.run(() => call(post))}>
      {label}
    </Button>
  );
  const send = (label: string): ReactNode => canSend && press(label, sendAgain);
  const next = post.next_try_at && formatMoment(post.next_try_at, time_zone);

  switch (post.status) {
    case 'posted':
      return <Posted {...props} />;
    case 'unknown':
      return <Unknown {...props} />;
    case 'sending':
      return <Notice tone="accent">{lead}The post is on its way.</Notice>;
    case 'skipped':
      return (
        <Notice actions={send('Post now')}>
          {lead}
          {post.problem} You can still post it by hand.
        </Notice>
      );
    case 'failed':
      return (
        <Notice
          tone="danger"
          actions={
            <>
              {send('Try again')}
              {press('Give up', unpost)}
            </>
          }
        >
          {lead}
          {describeProblem(post)}
        </Notice>
      );
    case 'waiting':
      return (
        <Notice tone="accent" actions={press('Cancel the post', unpost)}>
          {lead}
          {post.problem && next
            ? `${post.problem} The next try is on ${next}.`
            : isTimed(post)
              ? `The post goes out on ${next}.`
              : 'The post is about to go out.'}
        </Notice>
      );
    default:
      return (
        canSend && (
          <Notice actions={send('Post now')}>
            {lead}
            {post.status === 'removed' ? 'The post was taken down.' : 'The post was cancelled.'}
          </Notice>
        )
      );
  }
}

function Posted({ post, action, lead }: PostStatusProps): ReactNode {
  const { label } = NETWORKS[post.network];
  const stuck = isStuck(post);

  async function takeDown(): Promise<void> {
    const text = `Its likes and comments are deleted with it.${post.item_id ? ' The item itself is not changed.' : ''}`;
    if (!(await ask({ title: `Take the post down from ${label}?`, text, action: 'Take it down' }))) return;
    await action.run(() => unpost(post));
  }

  const actions = (
    <>
      {post.url && (
        <ButtonLink href={post.url} icon={ExternalLink} external>
          View post
        </ButtonLink>
      )}
      <Button busy={action.busy} onClick={takeDown}>
        Take down
      </Button>
      {stuck && (
        <>
          <Button busy={action.busy} onClick={() => action.run(() => settle(post, { outcome: 'not_posted' }))}>
            I deleted it myself
          </Button>
          <Button busy={action.busy} onClick={() => action.run(() => settle(post, { outcome: 'posted' }))}>
            Leave it up
          </Button>
        </>
      )}
    </>
  );
  return (
    <Notice tone={stuck ? 'warning' : 'success'} actions={actions}>
      {lead}Posted {post.posted_at && <TimeAgo instant={post.posted_at} />}. {stuck && describeProblem(post)}
    </Notice>
  );
}

function Unknown({ post, action, lead }: PostStatusProps): ReactNode {
  const { label } = NETWORKS[post.network];
  const [isConfirming, setConfirming] = useState(false);
  const form = useApiForm({ url: '' });

  async function lookAgain(): Promise<void> {
    const { status } = await settle(post, { outcome: 'look_up' });
    if (status === 'unknown') throw new Error(`${label} does not list the post, but its list can lag. Check by eye.`);
  }

  const actions = (
    <>
      <Button busy={action.busy} onClick={() => action.run(lookAgain)}>
        Look it up
      </Button>
      <Button onClick={() => setConfirming(true)}>It is there</Button>
      <Button busy={action.busy} onClick={() => action.run(() => settle(post, { outcome: 'not_posted' }))}>
        It is not there
      </Button>
    </>
  );
  return (
    <>
      <Notice tone="warning" actions={actions}>
        {lead}
        {describeProblem(post)}{' '}
        {post.next_try_at ? 'We are still looking for it.' : `Check on ${label}, and say what you find.`}
        {post.is_unwanted && ' If it is there, it is taken down.'}
      </Notice>
      {isConfirming && (
        <FormDialog
          title={`The post is on ${label}`}
          action="Mark as posted"
          form={form}
          onSubmit={({ url }) => settle(post, { outcome: 'posted', url }).then(() => reload())}
          onClose={() => setConfirming(false)}
        >
          <TextField
            label="The post’s address"
            hint="Optional. Rows link to it."
            inputMode="url"
            {...form.field('url')}
          />
        </FormDialog>
      )}
    </>
  );
}
