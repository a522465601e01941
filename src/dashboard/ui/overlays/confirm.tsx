import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { describeError } from '../../../api/errors.ts';
import { t } from '../../data/language.ts';
import { Button } from '../buttons/button.tsx';
import { Notice } from '../feedback/notice.tsx';
import { TextField } from '../fields/field.tsx';
import { Row, Stack } from '../layout/layout.tsx';
import { Dialog } from './dialog.tsx';

export interface ConfirmProps {
  title: string;
  /** The button's words, such as "Delete company". */
  action: string;
  /** The words of the button that says no. */
  decline?: string;
  variant?: 'danger' | 'primary';
  /** Text that must be typed first. */
  phrase?: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** A keyboard offers either straight or curled quotes, and a name may have the other kind. */
function plain(text: string): string {
  return text.trim().toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

/** Asks before something that cannot be undone. It stays open, with the cause, if that fails. */
export function Confirm(props: ConfirmProps): ReactNode {
  const { title, action, decline = t('Cancel'), variant = 'danger', phrase, onConfirm, onClose, children } = props;
  const [typed, setTyped] = useState('');
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const isLocked = phrase !== undefined && plain(typed) !== plain(phrase);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    event.stopPropagation();
    setBusy(true);
    onConfirm().then(onClose, (error: unknown) => {
      setProblem(t(describeError(error)));
      setBusy(false);
    });
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form onSubmit={submit}>
        <Stack>
          <div className="muted">{children}</div>
          {phrase && (
            <TextField
              label={t('Type “{phrase}” to confirm', { phrase })}
              autoComplete="off"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
          )}
          <Notice tone="danger">{problem}</Notice>
          <Row end>
            <Button onClick={onClose}>{decline}</Button>
            <Button type="submit" variant={variant} disabled={isLocked} busy={busy}>
              {action}
            </Button>
          </Row>
        </Stack>
      </form>
    </Dialog>
  );
}
