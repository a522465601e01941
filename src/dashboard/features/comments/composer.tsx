import { Eye, Lock } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { Person, Written } from '../../../api/contract/comments.ts';
import { describeError } from '../../../api/errors.ts';
import { newRequestKey } from '../../../api/request.ts';
import { t } from '../../data/language.ts';
import { storage } from '../../data/storage.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { Row } from '../../ui/layout/layout.tsx';
import styles from './comments.module.css';
import { MentionField } from './mention-field.tsx';
import { mentionedIn } from './mentions.ts';

/** Who is writing, and who else can open the item. */
export interface Room {
  userId: string;
  isClient: boolean;
  /** The client cannot open it yet. */
  isDraft: boolean;
  people: Person[];
}

interface ComposerProps {
  room: Room;
  forClient: boolean;
  label: string;
  fieldLabel: string;
  /** What is typed is kept under this key until it is sent or cancelled. */
  storageKey: string;
  /** The comment that is being edited. */
  first?: string;
  /** Takes the focus whenever this is a new object. */
  focusOn?: object;
  send(written: Written, requestKey: string): Promise<unknown>;
  onClose(): void;
  children?: ReactNode;
}

/** The key stays with the text, so that sending it again after a lost reply, or a reload, posts it once. */
interface Unsent {
  text: string;
  requestKey: string;
}

export function Composer(props: ComposerProps): ReactNode {
  const { room, forClient, label, fieldLabel, storageKey, first, focusOn, send, onClose, children } = props;
  const field = useRef<HTMLTextAreaElement>(null);
  const readersId = useId();
  const [{ text, requestKey }, setUnsent] = useState<Unsent>(() => ({
    ...{ text: first ?? '', requestKey: newRequestKey() },
    ...storage.getJson<Unsent>(storageKey),
  }));
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const readers = room.people.filter(({ is_client }) => forClient || !is_client);
  const unreached = mentionedIn(text, room.people).find((person) => !readers.includes(person));

  useEffect(() => {
    if (!focusOn) return;
    field.current?.focus({ preventScroll: true });
    field.current?.setSelectionRange(field.current.value.length, field.current.value.length);
    field.current?.closest('form')?.scrollIntoView({ block: 'nearest' });
  }, [focusOn]);

  function type(next: string): void {
    const unsent = { text: next, requestKey: newRequestKey() };
    storage.set(storageKey, next ? JSON.stringify(unsent) : null);
    setUnsent(unsent);
  }

  function close(): void {
    storage.set(storageKey, null);
    onClose();
  }

  function submit(): void {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    const mentions = mentionedIn(text, readers).map(({ id }) => id);
    send({ text, mentions }, requestKey).then(close, (error: unknown) => {
      setProblem(t(describeError(error)));
      setBusy(false);
    });
  }

  const action = room.isClient ? t('Send') : forClient ? 'Send to client' : 'Post internally';
  return (
    <form
      className={styles.composer}
      data-internal={!forClient}
      aria-label={label}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
      onKeyDown={({ key, ctrlKey, metaKey, defaultPrevented }) => {
        if (key === 'Enter' && (ctrlKey || metaKey) && !defaultPrevented) submit();
      }}
    >
      {children}
      <MentionField
        ref={field}
        label={fieldLabel}
        placeholder={readers.length > 0 ? t('Type @ to mention someone') : undefined}
        aria-describedby={readersId}
        readOnly={busy}
        people={readers}
        value={text}
        onChange={type}
      />
      <p id={readersId} className={styles.readers}>
        {forClient ? <Eye /> : <Lock />}
        {whoReads(room, forClient)}
      </p>
      <Notice tone="warning">
        {unreached && t('{name} cannot read this, and will not be told.', { name: unreached.name })}
      </Notice>
      <Notice tone="danger">{problem}</Notice>
      <Row end>
        <Button variant="ghost" onClick={close}>
          {t('Cancel')}
        </Button>
        <Button type="submit" variant={forClient ? 'primary' : 'secondary'} busy={busy}>
          {first === undefined ? action : t('Save comment')}
        </Button>
      </Row>
    </form>
  );
}

function whoReads({ isClient, isDraft, people }: Room, forClient: boolean): string {
  if (isClient) return t('Your team and the agency read this.');
  if (!forClient) return 'Only your team can read this.';
  if (isDraft) return 'The client can read this once the item is queued.';
  const names = people.filter(({ is_client }) => is_client).map(({ name }) => name);
  return `The client will read this${names.length > 0 ? `: ${new Intl.ListFormat('en').format(names)}` : ''}.`;
}
