import { Check, MessageSquareText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { t } from '../../data/language.ts';
import { api, useUser } from '../../data/session.ts';
import { storage } from '../../data/storage.ts';
import { reload } from '../../data/use-api.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { notify } from '../../ui/feedback/toast.tsx';
import { TextArea } from '../../ui/fields/field.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import { Row } from '../../ui/layout/layout.tsx';
import styles from './review.module.css';

export function wantsApproval({ status, approval }: ItemSummary): boolean {
  return status === 'queue' && (approval === 'needed' || approval === 'changes_requested');
}

/** Reloads after a refusal too, so that the client then sees the version that is there. */
export async function approve({ id, version, title }: ItemSummary): Promise<void> {
  await api('POST items/{item_id}/approve', { params: { item_id: id }, body: { version } }).finally(() => reload());
  notify(t('Approved “{title}”', { title }));
}

interface ApprovalFormProps {
  item: ItemSummary;
  onShowChanges(): void;
  onDecided(): void;
}

/** Approve or ask for changes. It stays in view at the foot of the item. */
export function ApprovalForm({ item, onShowChanges, onDecided }: ApprovalFormProps): ReactNode {
  // A tap beside the dialog closes it, and must not cost the note.
  const unsent = `note:${useUser().id}:${item.id}`;
  const form = useApiForm({ note: storage.get(unsent) ?? '' });
  const [isWriting, setWriting] = useState(Boolean(storage.get(unsent)));
  // Coming back to the tab reloads the item, and the words that changed may be out of view.
  const [readVersion, setReadVersion] = useState(item.version);
  const isChanged = item.version !== readVersion;

  function showChanges(): void {
    setReadVersion(item.version);
    form.clearErrors();
    onShowChanges();
  }

  const sendNote = form.submit(async ({ note }) => {
    const body = { note, version: item.version };
    await api('POST items/{item_id}/request-changes', { params: { item_id: item.id }, body }).finally(() => reload());
    storage.set(unsent, null);
    notify(t('Your account manager has your note'));
    onDecided();
  });

  return (
    <div className={styles.approval}>
      <Notice tone="danger">{form.problem}</Notice>
      <Notice tone="warning" actions={<Button onClick={showChanges}>{t('See what changed')}</Button>}>
        {isChanged && (form.problem ? t('The new version is above.') : t('This has been changed since you opened it.'))}
      </Notice>
      {isWriting && (
        <TextArea
          label={t('What should change?')}
          hint={t('It will not go out until it has been edited.')}
          autoFocus
          {...form.field('note')}
          onInput={({ currentTarget }) => storage.set(unsent, currentTarget.value || null)}
        />
      )}
      {isWriting ? (
        <Row key="note" end>
          <Button
            onClick={() => {
              storage.set(unsent, null);
              setWriting(false);
            }}
          >
            {t('Cancel')}
          </Button>
          <Button variant="primary" busy={form.busy} onClick={sendNote}>
            {t('Send note')}
          </Button>
        </Row>
      ) : (
        <Row key="choice" end>
          <Button icon={MessageSquareText} onClick={() => setWriting(true)}>
            {t('Ask for changes')}
          </Button>
          {wantsApproval(item) && (
            <Button
              variant="primary"
              icon={Check}
              disabled={isChanged}
              busy={form.busy}
              onClick={form.submit(() => approve(item).then(onDecided))}
            >
              {t('Approve')}
            </Button>
          )}
        </Row>
      )}
    </div>
  );
}
