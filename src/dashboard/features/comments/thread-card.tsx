import { Check, Eye, Lock, Reply, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Thread } from '../../../api/contract/comments.ts';
import { t } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { Badge } from '../../ui/display/badge.tsx';
import { notifyError } from '../../ui/feedback/toast.tsx';
import { CommentView } from './comment-view.tsx';
import styles from './comments.module.css';
import { Composer, type Room } from './composer.tsx';
import { reloadComments } from './discussion.ts';
import { useWriting } from './use-writing.ts';

interface ThreadCardProps {
  thread: Thread;
  room: Room;
  isActive?: boolean;
  /** Comes into view whenever this is a new object. */
  showOn?: object;
  /** Goes to its passage. Absent when the text no longer has it. */
  onReveal?(): void;
  /** Starts a thread with the client about the same passage. */
  onAskClient?(): void;
}

export const replyKeyOf = ({ userId }: Room, { id }: Thread): string => `comment:${userId}:reply:${id}`;

export function ThreadCard({ thread, room, isActive, showOn, onReveal, onAskClient }: ThreadCardProps): ReactNode {
  const { id, for_client: forClient, passage, resolved_at, resolved_by, comments } = thread;
  const params = { thread_id: id };
  const card = useRef<HTMLElement>(null);
  const storageKey = replyKeyOf(room, thread);
  const reply = useWriting(storageKey);
  useEffect(() => void (showOn && card.current?.scrollIntoView({ block: 'nearest' })), [showOn]);

  function toggleResolved(): void {
    api('PATCH threads/{thread_id}', { params, body: { resolved: !resolved_at } }).then(reloadComments, notifyError);
  }

  return (
    <article
      ref={card}
      className={styles.thread}
      data-internal={!forClient}
      data-active={isActive}
      aria-label={t('Thread by {name}', { name: comments[0]?.author ?? '' })}
    >
      <div className={styles.labels}>
        {!room.isClient && (
          <span className={styles.readers}>
            {forClient ? <Eye /> : <Lock />}
            {forClient ? 'With the client' : 'Internal'}
          </span>
        )}
        {thread.is_change_request && <Badge tone="warning">{t('Request for changes')}</Badge>}
        {resolved_at && (
          <Badge tone="success">{resolved_by ? t('Resolved by {name}', { name: resolved_by }) : t('Resolved')}</Badge>
        )}
      </div>
      {passage && <Quote text={passage.quote} onReveal={onReveal} />}
      <ol className={styles.comments}>
        {comments.map((comment) => (
          <CommentView key={comment.id} {...{ comment, room, forClient }} />
        ))}
      </ol>
      {reply.isOpen ? (
        <Composer
          {...{ room, forClient, storageKey }}
          label={t('Reply')}
          fieldLabel={t('Your reply')}
          focusOn={reply.focusOn}
          send={(body, requestKey) =>
            api('POST threads/{thread_id}/comments', { params, body, requestKey }).then(reloadComments)
          }
          onClose={reply.close}
        />
      ) : (
        <div className={styles.actions}>
          <Button variant="ghost" icon={Reply} onClick={reply.open}>
            {t('Reply')}
          </Button>
          <Button variant="ghost" icon={resolved_at ? RotateCcw : Check} onClick={toggleResolved}>
            {resolved_at ? t('Reopen') : t('Resolve')}
          </Button>
          {onAskClient && (
            <Button variant="ghost" title="Starts a new thread. This one stays internal." onClick={onAskClient}>
              {t('Ask client')}
            </Button>
          )}
        </div>
      )}
    </article>
  );
}

export function Quote({ text, onReveal }: { text: string; onReveal?(): void }): ReactNode {
  return onReveal ? (
    <button type="button" className={styles.quote} title={t('Show in the text')} onClick={onReveal}>
      <span>{text}</span>
    </button>
  ) : (
    <div className={styles.quote} data-gone>
      <span>{text}</span>
      <small>{t('This passage has been changed or removed.')}</small>
    </div>
  );
}
