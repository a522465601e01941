import { Eye, Lock } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { t } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import styles from './comments.module.css';
import { Composer, type Room } from './composer.tsx';
import { NEW_THREAD, type Opening, reloadComments, useOpenDiscussion } from './discussion.ts';

interface NewThreadProps {
  itemId: string;
  room: Room;
  opening: Opening;
  /** Its quote, and anything else to read before writing. */
  children: ReactNode;
}

const AUDIENCES = [
  { forClient: false, label: 'Internal', Icon: Lock },
  { forClient: true, label: 'With the client', Icon: Eye },
];

export function NewThread({ itemId, room, opening, children }: NewThreadProps): ReactNode {
  const { wanted, setOpening, choose } = useOpenDiscussion();
  const group = useId();
  const forClient = room.isClient || opening.forClient;
  return (
    <Composer
      {...{ room, forClient }}
      label={t('Comment')}
      fieldLabel={t('Your comment')}
      storageKey={`comment:${room.userId}:new:${itemId}`}
      focusOn={wanted?.id === NEW_THREAD ? wanted : undefined}
      send={async (written, requestKey) => {
        const { id } = await api('POST items/{item_id}/threads', {
          params: { item_id: itemId },
          body: { ...written, for_client: forClient, passage: opening.passage },
          // The same words for another audience are another comment.
          requestKey: `${requestKey}${forClient ? 'c' : 'i'}`,
        });
        await reloadComments();
        choose(id);
      }}
      onClose={() => setOpening(undefined)}
    >
      {!room.isClient && (
        <fieldset className={styles.audience} aria-label="Who reads it">
          {AUDIENCES.map(({ label, Icon, ...audience }) => (
            <label key={label}>
              <input
                type="radio"
                name={group}
                checked={audience.forClient === forClient}
                onChange={() => setOpening({ ...opening, ...audience })}
              />
              <Icon />
              {label}
            </label>
          ))}
        </fieldset>
      )}
      {children}
    </Composer>
  );
}
