import { Check, MessageSquareText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { SocialPost } from '../../../../api/contract/social-posts.ts';
import { t } from '../../../data/language.ts';
import { api, useUser } from '../../../data/session.ts';
import { storage } from '../../../data/storage.ts';
import { reload } from '../../../data/use-api.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { notify } from '../../../ui/feedback/toast.tsx';
import { TextArea } from '../../../ui/fields/field.tsx';
import { useApiForm } from '../../../ui/forms/use-api-form.ts';
import { Row } from '../../../ui/layout/layout.tsx';
import styles from './composed.module.css';
import { awaitsClient } from './describe.ts';

/** The client approves a post, or asks for changes. It stands below the previews, so that every text is passed on the way. */
export function VerdictForm({ post, onDecided }: { post: SocialPost; onDecided?: () => void }): ReactNode {
  const params = { social_post_id: post.id };
  const unsent = `note:${useUser().id}:${post.id}`;
  const form = useApiForm({ note: storage.get(unsent) ?? '' });
  const [isWriting, setWriting] = useState(Boolean(storage.get(unsent)));
  // The post reloads by itself, and must not change unnoticed under the button.
  const [version, setVersion] = useState(post.version);
  const isChanged = post.version !== version;

  function stopWriting(): void {
    storage.set(unsent, null);
    form.reset({ note: '' });
    setWriting(false);
  }

  function readAgain(): void {
    setVersion(post.version);
    form.clearErrors();
  }

  const approve = form.submit(async () => {
    await api('POST social_posts/{social_post_id}/approve', { params, body: { version } }).finally(() => reload());
    notify(t('Approved “{title}”', { title: post.title }));
    onDecided?.();
  });

  const sendNote = form.submit(async ({ note }) => {
    const body = { version, note };
    await api('POST social_posts/{social_post_id}/request-changes', { params, body }).finally(() => reload());
    stopWriting();
    notify(t('Your account manager has your note'));
    onDecided?.();
  });

  return (
    <div className={styles.verdict}>
      <Notice tone="danger">{!isChanged && form.problem}</Notice>
      <Notice tone="warning" actions={<Button onClick={readAgain}>{t('I have read it')}</Button>}>
        {isChanged && t('This post has been changed since you opened it. The new version is above.')}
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
          <Button onClick={stopWriting}>{t('Cancel')}</Button>
          <Button variant="primary" disabled={isChanged} busy={form.busy} onClick={sendNote}>
            {t('Send note')}
          </Button>
        </Row>
      ) : (
        <Row key="choice" end>
          <Button icon={MessageSquareText} onClick={() => setWriting(true)}>
            {t('Ask for changes')}
          </Button>
          {awaitsClient(post) && (
            <Button variant="primary" icon={Check} disabled={isChanged} busy={form.busy} onClick={approve}>
              {t('Approve')}
            </Button>
          )}
        </Row>
      )}
    </div>
  );
}
