import type { ReactNode } from 'react';
import type { BlogImport } from '../../../api/contract/imports.ts';
import { Notice } from '../../ui/feedback/notice.tsx';
import { countOf } from '../../ui/format.ts';
import { Card, Facts, Row } from '../../ui/layout/layout.tsx';
import styles from './imports.module.css';
import { factsOf, isAllKnown, postsIn } from './words.ts';

function stateOf({ status, contents, handled, added, redirects, remaining }: BlogImport): string | undefined {
  if (status === 'failed') return undefined;
  if (status === 'undoing') return `Undoing, with ${countOf(remaining, 'item')} left.`;
  if (status === 'undone') return `Undone.${remaining ? ` It kept ${countOf(remaining, 'changed item')}.` : ''}`;
  if (!contents) return 'Reading the file. You can leave this page.';
  if (status === 'previewed' && isAllKnown(contents)) {
    return 'All of these posts have been imported before. To bring them in afresh, undo the earlier import under All imports, then choose the file again.';
  }
  if (status === 'previewed') return 'Nothing has changed yet. Importing sends no mail, social post or webhook.';
  if (status === 'running') {
    return `Imported ${handled.toLocaleString('en')} of ${countOf(postsIn(contents), 'post')}. You can leave this page.`;
  }
  return added
    ? `Done: ${countOf(added, 'post')} and ${countOf(redirects, 'redirect')} added.`
    : 'Done: nothing in this file was new.';
}

export function ImportCard({ shown, actions }: { shown: BlogImport; actions?: ReactNode }): ReactNode {
  const { status, contents, file_name } = shown;
  const isBusy = status === 'running' || status === 'undoing';
  const share = contents && status === 'running' ? shown.handled / postsIn(contents) : undefined;
  return (
    <Card
      title={contents?.blog_title || file_name || 'Import'}
      description={contents && `From ${contents.source} · ${file_name}`}
    >
      <Notice tone={status === 'done' ? 'success' : 'neutral'}>{stateOf(shown)}</Notice>
      <Notice tone="danger">{shown.problem}</Notice>
      {isBusy && <progress className={styles.progress} aria-label="Progress" value={share} />}
      {contents && status !== 'undone' && (
        <>
          <Facts facts={factsOf(contents, shown)} />
          {contents.notes.map((note) => (
            <Notice key={note} tone="warning">
              {note}
            </Notice>
          ))}
        </>
      )}
      <Row end>{actions}</Row>
    </Card>
  );
}
