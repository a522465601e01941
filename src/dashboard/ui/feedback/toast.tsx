import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { resolveValue, toast, useToaster } from 'react-hot-toast/headless';
import { describeError } from '../../../api/errors.ts';
import { t } from '../../data/language.ts';
import { Button } from '../buttons/button.tsx';
import styles from './toast.module.css';

const OPTIONS = { duration: 5000, removeDelay: 0 };

let lastNotice: string | undefined;

interface Action {
  label: string;
  run: () => unknown;
}

interface Offer {
  undo?: () => unknown;
  /** A follow-up other than Undo. */
  action?: Action;
}

/** Replaces the last one, since a pile would cover the screen's own buttons. */
export function notify(message: string, { undo, action = undo && { label: t('Undo'), run: undo } }: Offer = {}): void {
  if (lastNotice) toast.remove(lastNotice);
  lastNotice = toast.success(({ id }) => (
    <>
      <Message id={id}>
        <CircleCheck />
        <span className={styles.brief}>{message}</span>
      </Message>
      {action && <ActionButton id={id} action={action} />}
    </>
  ));
}

export function notifyError(error: unknown): void {
  warn(t(describeError(error)));
}

/** A warning, with an optional button that helps to resolve it. */
export function warn(message: string, action?: Action): void {
  toast.error(({ id }) => (
    <>
      <Message id={id}>
        <CircleAlert />
        {message}
      </Message>
      {action && <ActionButton id={id} action={action} />}
    </>
  ));
}

function ActionButton({ id, action }: { id: string; action: Action }): ReactNode {
  function run(): void {
    toast.dismiss(id);
    Promise.resolve(action.run()).catch(notifyError);
  }
  return <Button onClick={run}>{action.label}</Button>;
}

function Message({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <button type="button" className={styles.message} title={t('Dismiss')} onClick={() => toast.dismiss(id)}>
      {children}
    </button>
  );
}

export function Toasts(): ReactNode {
  const { toasts, handlers } = useToaster(OPTIONS);
  return (
    <section
      className={styles.toasts}
      aria-label={t('Messages')}
      aria-live="polite"
      onPointerEnter={handlers.startPause}
      onFocus={handlers.startPause}
      onPointerLeave={handlers.endPause}
      onBlur={handlers.endPause}
      // A toast that is clicked away never sees the pointer or the focus leave.
      onClickCapture={handlers.endPause}
    >
      {toasts
        .filter(({ visible }) => visible)
        .map((shown) => (
          <div key={shown.id} className={styles.toast} data-type={shown.type}>
            {resolveValue(shown.message, shown)}
          </div>
        ))}
    </section>
  );
}
