import { Fragment, type ReactNode } from 'react';
import type { NoticeSource } from '../../../api/contract/system.ts';
import { formatCount } from '../../../api/figures.ts';
import { t } from '../../data/language.ts';
import { CodeBlock } from '../../ui/display/code-block.tsx';
import { TimeAgo } from '../../ui/display/time-ago.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';

export function NoticeSources({ sources }: { sources: NoticeSource[] }): ReactNode {
  return sources.map(({ provider, url, bounces, complaints, unmatched, heard_at, refusal }) => (
    <Fragment key={provider}>
      <CodeBlock label={`Address for ${provider}`} code={url} />
      {heard_at ? (
        <p className="muted">
          Last heard from: <TimeAgo instant={heard_at} /> · Bounces: {formatCount(t, bounces)} · Complaints:{' '}
          {formatCount(t, complaints)} · Not about a newsletter: {formatCount(t, unmatched)}
        </p>
      ) : (
        <p className="muted">Nothing has come from {provider} yet.</p>
      )}
      {refusal && (
        <Notice tone="warning">
          The latest call was refused (<TimeAgo instant={refusal.date} />
          ). {refusal.reason}
        </Notice>
      )}
    </Fragment>
  ));
}
