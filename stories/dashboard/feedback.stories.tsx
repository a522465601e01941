import '../../src/dashboard/ui/theme/theme.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Inbox } from 'lucide-react';
import { useState } from 'react';
import { PostsStillUp } from '../../src/dashboard/features/social/posts/posts-still-up.tsx';
import { FaultNotices } from '../../src/dashboard/features/system/fault-notices.tsx';
import { Button } from '../../src/dashboard/ui/buttons/button.tsx';
import { Badge } from '../../src/dashboard/ui/display/badge.tsx';
import { CodeBlock } from '../../src/dashboard/ui/display/code-block.tsx';
import { EmptyState } from '../../src/dashboard/ui/feedback/empty-state.tsx';
import { Notice } from '../../src/dashboard/ui/feedback/notice.tsx';
import { Spinner } from '../../src/dashboard/ui/feedback/spinner.tsx';
import { notify, notifyError, Toasts } from '../../src/dashboard/ui/feedback/toast.tsx';
import { Card, Page, Row, Stack } from '../../src/dashboard/ui/layout/layout.tsx';
import { AskDialog, ask } from '../../src/dashboard/ui/overlays/ask.tsx';
import { Confirm } from '../../src/dashboard/ui/overlays/confirm.tsx';

export default {
  title: 'Dashboard/Feedback',
  decorators: [
    (Story) => (
      <>
        <Story />
        <Toasts />
        <AskDialog />
      </>
    ),
  ],
} satisfies Meta;

const TONES = ['neutral', 'accent', 'success', 'warning', 'danger'] as const;

export const Tones: StoryObj = {
  render: () => (
    <Stack>
      <Row>
        {TONES.map((tone) => (
          <Badge key={tone} tone={tone}>
            {tone}
          </Badge>
        ))}
      </Row>
      {TONES.map((tone) => (
        <Notice key={tone} tone={tone}>
          A notice in the {tone} tone.
        </Notice>
      ))}
    </Stack>
  ),
};

export const InstallFaults: StoryObj = {
  render: () => (
    <Stack>
      <FaultNotices
        faults={{ is_scheduler_quiet: true, untrusted_proxy: { address: '10.0.0.2', date: new Date().toISOString() } }}
      />
    </Stack>
  ),
};

export const Empty: StoryObj = {
  render: () => (
    <EmptyState icon={Inbox} title="The pool is empty" action={<Button>New article</Button>}>
      Write an article to begin.
    </EmptyState>
  ),
};

export const Waiting: StoryObj = { render: () => <Spinner /> };

export const Toast: StoryObj = {
  render: () => (
    <Row>
      <Button onClick={() => notify('Archived “Spring offers”', { undo: async () => notify('Restored') })}>
        With Undo
      </Button>
      <Button onClick={() => notifyError(new Error('The server cannot be reached.'))}>Failure</Button>
    </Row>
  ),
};

export const TypedConfirmation: StoryObj = {
  render: function TypedConfirmation() {
    const [isConfirming, setConfirming] = useState(false);
    return (
      <>
        <Button onClick={() => setConfirming(true)}>Delete company…</Button>
        {isConfirming && (
          <Confirm
            title="Delete Example Co?"
            action="Delete company"
            phrase="Example Co"
            onConfirm={async () => notify('Deleted')}
            onClose={() => setConfirming(false)}
          >
            This cannot be undone.
          </Confirm>
        )}
      </>
    );
  },
};

export const Warnings: StoryObj = {
  render: () => (
    <Button
      onClick={() =>
        ask({
          title: 'Publish anyway?',
          text: 'The checks found something that readers would see.',
          details: ['A placeholder: “[opening hours]”', 'A phrase to avoid: “painless”'],
          action: 'Publish anyway',
        })
      }
    >
      Publish
    </Button>
  ),
};

export const PostsLeftByDeleting: StoryObj = {
  render: () => (
    <PostsStillUp
      posts={(['facebook', 'linkedin'] as const).map((network) => ({
        id: network,
        item_id: 'spring',
        social_post_id: null,
        account_id: '101',
        account_name: 'Mill Bakery',
        type: 'articles',
        title: 'Spring offers',
        network,
        status: 'posted',
        is_unwanted: false,
        url: null,
        problem: null,
        remedy: null,
        posted_at: null,
        next_try_at: null,
      }))}
    />
  ),
};

export const PageWithCode: StoryObj = {
  render: () => (
    <Page narrow title="Plugin" description="A page header, a card and a code block." actions={<Button>Action</Button>}>
      <Card title="Embed the stream">
        <CodeBlock label="Embed snippet" code={'<content-stream company_name="Example Co"></content-stream>'} />
      </Card>
    </Page>
  ),
};
