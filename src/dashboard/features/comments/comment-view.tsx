import { Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Comment } from '../../../api/contract/comments.ts';
import { t } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { IconButton } from '../../ui/buttons/button.tsx';
import { Avatar } from '../../ui/display/avatar.tsx';
import { Badge } from '../../ui/display/badge.tsx';
import { TimeAgo } from '../../ui/display/time-ago.tsx';
import { Confirm } from '../../ui/overlays/confirm.tsx';
import { Menu } from '../../ui/overlays/menu.tsx';
import styles from './comments.module.css';
import { Composer, type Room } from './composer.tsx';
import { reloadComments } from './discussion.ts';
import { splitAtMentions } from './mentions.ts';
import { useWriting } from './use-writing.ts';

interface CommentViewProps {
  comment: Comment;
  room: Room;
  forClient: boolean;
}

export function CommentView({ comment, room, forClient }: CommentViewProps): ReactNode {
  const { id, author, text, mentions, created_at, edited_at } = comment;
  const params = { comment_id: id };
  const storageKey = `comment:${room.userId}:edit:${id}`;
  const editing = useWriting(storageKey);
  const [isDeleting, setDeleting] = useState(false);
  // It stays marked for as long as it is shown, although showing it makes it read.
  const [isNew, setNew] = useState(false);
  if (comment.is_unread && !isNew) setNew(true);

  return (
    <li className={styles.comment}>
      <div className={styles.byline}>
        <Avatar name={author} />
        <p>
          <strong>{author}</strong>{' '}
          <small className="muted">
            {comment.by_client && !room.isClient && 'Client · '}
            <TimeAgo instant={created_at} />
            {edited_at && ` · ${t('edited')}`}
          </small>
        </p>
        {isNew && <Badge tone="accent">{t('New')}</Badge>}
        {comment.may_change && (
          <Menu
            label={t('Your comment')}
            items={[
              { label: t('Edit'), icon: Pencil, onSelect: editing.open },
              { label: t('Delete'), icon: Trash2, danger: true, onSelect: () => setDeleting(true) },
            ]}
            trigger={(props) => <IconButton icon={Ellipsis} label={t('Edit or delete')} {...props} />}
          />
        )}
      </div>
      {editing.isOpen ? (
        <Composer
          {...{ room, forClient, storageKey }}
          label={t('Edited comment')}
          fieldLabel={t('Your edited comment')}
          first={text}
          focusOn={editing.focusOn}
          send={(body) => api('PATCH comments/{comment_id}', { params, body }).then(reloadComments)}
          onClose={editing.close}
        />
      ) : (
        <p className={styles.said} dir="auto">
          {splitAtMentions(text, mentions).map((part, index) =>
            part.who.length > 0 ? <b key={`${index} ${part.text}`}>{part.text}</b> : part.text,
          )}
        </p>
      )}
      {isDeleting && (
        <Confirm
          title={t('Delete your comment?')}
          action={t('Delete comment')}
          onConfirm={() => api('DELETE comments/{comment_id}', { params }).finally(reloadComments)}
          onClose={() => setDeleting(false)}
        >
          {t('Replies to it stay. Mail that was sent about it cannot be taken back.')}
        </Confirm>
      )}
    </li>
  );
}
