import { MessageSquarePlus } from 'lucide-react';
import { type ReactNode, useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import type { Thread } from '../../../api/contract/comments.ts';
import type { Reply } from '../../../api/contract/index.ts';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { t } from '../../data/language.ts';
import { api, useUser } from '../../data/session.ts';
import { storage } from '../../data/storage.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import styles from './comments.module.css';
import type { Room } from './composer.tsx';
import { NEW_THREAD, type Opening, reloadComments, useOpenDiscussion } from './discussion.ts';
import { NewThread } from './new-thread.tsx';
import { locate, type Words } from './texts.ts';
import { Quote, replyKeyOf, ThreadCard } from './thread-card.tsx';

interface ThreadsProps {
  item: Pick<ItemSummary, 'id' | 'status'>;
  /** The text as it is on screen, saved or not. */
  words: Words;
  /** Brings a thread's passage into view. */
  onReveal(threadId: string, pageId?: string): void;
}

/** An item's threads, and the way to start one. */
export function Threads(props: ThreadsProps): ReactNode {
  return <Loaded query={useOpenDiscussion().query}>{(listed) => <ThreadList {...props} {...listed} />}</Loaded>;
}

function ThreadList(props: ThreadsProps & Reply<'GET items/{item_id}/threads'>): ReactNode {
  const { item, items: threads, people, latest_comment_id, onReveal } = props;
  const { opening, setOpening, open, point, wanted, activeId } = useOpenDiscussion();
  const user = useUser();
  const room: Room = { userId: user.id, isClient: user.role === 'client', isDraft: item.status === 'pool', people };
  const [showsResolved, setShowsResolved] = useState(false);

  const isUnread = ({ comments }: Thread): boolean => comments.some(({ is_unread }) => is_unread);
  const unreadUpTo = threads.some(isUnread) && latest_comment_id;
  const list = useRef<HTMLDivElement>(null);
  // Below a long text, they count as read only once they are scrolled to.
  useEffect(() => {
    if (!unreadUpTo || !list.current) return;
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      // If this fails they stay unread, which harms nothing.
      api('POST comments/{comment_id}/read', { params: { comment_id: unreadUpTo } }).then(reloadComments, () => {});
    });
    watcher.observe(list.current);
    return () => watcher.disconnect();
  }, [unreadUpTo]);

  const words = useDeferredValue(props.words);
  const places = useMemo(() => {
    const anchored = [...threads, { id: NEW_THREAD, passage: opening?.passage }].flatMap(({ id, passage }) =>
      passage ? { id, passage } : [],
    );
    const found = locate(
      words,
      anchored.map(({ passage }) => passage),
    );
    return new Map(anchored.map(({ id }, index) => [id, found[index]]));
  }, [words, threads, opening?.passage]);

  function revealerOf(id: string): (() => void) | undefined {
    const place = places.get(id);
    if (!place) return undefined;
    return () => {
      point(id);
      onReveal(id, place.pageId);
    };
  }

  function start(next: Opening): void {
    setOpening(next);
    open(NEW_THREAD);
  }

  // A resolved thread stays in view if it was linked to, holds news, or is being answered.
  const [kept, keep] = useState<string[]>([]);
  const toKeep = threads.filter(
    (thread) =>
      thread.resolved_at && !kept.includes(thread.id) && (isUnread(thread) || storage.get(replyKeyOf(room, thread))),
  );
  if (toKeep.length > 0) keep([...kept, ...toKeep.map(({ id }) => id)]);
  const folded = threads.filter(({ id, resolved_at }) => resolved_at && id !== wanted?.id && !kept.includes(id));

  return (
    <div ref={list} className={styles.threads}>
      {threads.length === 0 && !opening && (
        <p className="muted">
          {t('No comments yet. Select words in the text to comment on them, or on the whole of it here.')}
        </p>
      )}
      {threads
        .filter((thread) => showsResolved || !folded.includes(thread))
        .map((thread) => (
          <ThreadCard
            key={thread.id}
            {...{ thread, room }}
            isActive={thread.id === activeId}
            showOn={wanted?.id === thread.id ? wanted : undefined}
            onReveal={revealerOf(thread.id)}
            // Not while another comment is being written, whose audience must not change under it.
            onAskClient={
              thread.for_client || opening
                ? undefined
                : () => start({ forClient: true, passage: places.get(thread.id) ? thread.passage : null })
            }
          />
        ))}
      {opening ? (
        <NewThread itemId={item.id} {...{ room, opening }}>
          {opening.passage && <Quote text={opening.passage.quote} onReveal={revealerOf(NEW_THREAD)} />}
          {room.isClient && item.status === 'queue' && (
            <small className="muted">{t('A comment does not hold this back. To do that, ask for changes.')}</small>
          )}
        </NewThread>
      ) : (
        <Button icon={MessageSquarePlus} onClick={() => start({ forClient: false, passage: null })}>
          {t('Add a comment')}
        </Button>
      )}
      {folded.length > 0 && (
        <Button variant="ghost" aria-expanded={showsResolved} onClick={() => setShowsResolved(!showsResolved)}>
          {showsResolved
            ? t('Hide {count, number} resolved', { count: folded.length })
            : t('Show {count, number} resolved', { count: folded.length })}
        </Button>
      )}
    </div>
  );
}
