import { Check, MessageSquareText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../data/language.ts';
import { useUser } from '../../data/session.ts';
import { storage } from '../../data/storage.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { TextArea } from '../../ui/fields/field.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import { Row } from '../../ui/layout/layout.tsx';
import { sendVerdict } from './send-verdict.ts';
import styles from './verdict-form.module.css';

interface VerdictFormProps {
  /** An item or a social post, as the server has it now. */
  subject: { id: string; version: number };
  /** Stays in view at the foot of a dialog. */
  sticky?: boolean;
  /** What is said when another version arrives, and the button that the client must then press. */
  changed: { text: string; action: string; onAction?(): void };
  /** Left out while there is nothing to approve. */
  approve?(): Promise<void>;
  requestChanges(note: string): Promise<unknown>;
  onDecided?(): void;
}

/** The client approves, or asks for changes. */
export function VerdictForm({
  subject,
  sticky,
  changed,
  approve,
  requestChanges,
  onDecided,
}: VerdictFormProps): ReactNode {
  // A tap beside the dialog closes it, and must not cost the note.
  const unsent = `note:${useUser().id}:${subject.id}`;
  const form = useApiForm({ note: storage.get(unsent) ?? '' });
  const [isWriting, setWriting] = useState(Boolean(storage.get(unsent)));
  // The subject reloads by itself, and must not change unnoticed under the button.
  const [readVersion, setReadVersion] = useState(subject.version);
  const isChanged = subject.version !== readVersion;
  // An approval that shows has arrived, whatever became of its reply.
  const showsProblem = !isChanged && (isWriting || approve !== undefined);

  function readAgain(): void {
    setReadVersion(subject.version);
    form.clearErrors();
    changed.onAction?.();
  }

  function write(isOn: boolean): void {
    storage.set(unsent, null);
    form.reset({ note: '' });
    setWriting(isOn);
  }

  const sendNote = form.submit(async ({ note }) => {
    await sendVerdict(() => requestChanges(note), t('Your account manager has your note'));
    write(false);
    onDecided?.();
  });
  const deciding = { variant: 'primary', disabled: isChanged, busy: form.busy } as const;

  return (
    <div className={styles.verdict} data-sticky={sticky}>
      <Notice tone="danger">{showsProblem && form.problem}</Notice>
      <Notice tone="warning" actions={<Button onClick={readAgain}>{changed.action}</Button>}>
        {isChanged && changed.text}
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
          <Button onClick={() => write(false)}>{t('Cancel')}</Button>
          <Button {...deciding} onClick={sendNote}>
            {t('Send note')}
          </Button>
        </Row>
      ) : (
        <Row key="choice" end>
          <Button icon={MessageSquareText} onClick={() => write(true)}>
            {t('Ask for changes')}
          </Button>
          {approve && (
            <Button {...deciding} icon={Check} onClick={form.submit(() => approve().then(onDecided))}>
              {t('Approve')}
            </Button>
          )}
        </Row>
      )}
    </div>
  );
}
