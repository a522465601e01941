import { type ComponentProps, type ReactNode, use, useId, useRef, useState } from 'react';
import { describeError, ValidationError } from '../../src/api/errors.ts';
import { LOOKS, type Look } from '../components/ask.tsx';
import { Problems } from '../forms/questions.tsx';
import { useT } from '../words.ts';
import type { Values } from './services.ts';

interface FormProps {
  /** The label of the button. */
  action: string;
  /** Shown before the label. */
  mark?: ReactNode;
  look?: Look;
  onSubmit(values: Values): Promise<unknown>;
  children?: ReactNode;
}

/** Optional fields and a submit button that waits for the server. The input is kept after an error. */
export function Form({ action, mark, look = 'primary', onSubmit, children }: FormProps): ReactNode {
  const t = useT();
  const form = useRef<HTMLFormElement>(null);
  const [busy, setBusy] = useState(false);
  const [problems, setProblems] = useState<Record<string, string>>({});

  async function submit(event: { preventDefault(): void }): Promise<void> {
    event.preventDefault();
    const element = form.current;
    if (busy || !element) return;
    setBusy(true);
    setProblems({});
    try {
      await onSubmit(Object.fromEntries(new FormData(element)));
    } catch (error) {
      const details = error instanceof ValidationError ? error.detail : [];
      const byField = Object.fromEntries(details.map(({ loc, msg }) => [loc.slice(1).join('.'), msg]));
      const first = [...element.querySelectorAll<HTMLInputElement>('[name]:not([tabindex])')].find(
        ({ name }) => byField[name],
      );
      // A password manager may fill the trap, which its owner can neither see nor empty.
      const trap = byField.homepage && element.querySelector<HTMLInputElement>('[name=homepage]');
      if (trap) trap.value = '';
      setProblems(
        first ? byField : { form: trap ? t('That was not sent. Please try once more.') : describeError(error) },
      );
      first?.focus();
    }
    setBusy(false);
  }

  return (
    <form ref={form} noValidate onSubmit={submit}>
      <Problems value={problems}>{children}</Problems>
      {problems.form && (
        <p className="problem" role="alert">
          {t(problems.form)}
        </p>
      )}
      {/* A sandboxed frame may forbid submitting, but Enter in a field still clicks this. */}
      <button type="submit" {...LOOKS[look]} aria-busy={busy} onClick={submit}>
        {mark}
        <span>{action}</span>
      </button>
    </form>
  );
}

type FieldProps = ComponentProps<'input'> & { name: keyof Values; label: string; hint?: string };

export function Field({ label, hint, ...input }: FieldProps): ReactNode {
  const id = useId();
  const problem = use(Problems)[input.name];
  const note = problem ?? hint;
  return (
    <div className={input.type === 'checkbox' ? 'question tick' : 'question'}>
      <label htmlFor={id}>{label}</label>
      <input id={id} part="field" aria-invalid={Boolean(problem)} aria-describedby={note && `${id}-note`} {...input} />
      {note && (
        <p id={`${id}-note`} className={problem ? 'problem' : 'hint'}>
          {note}
        </p>
      )}
    </div>
  );
}

/** Includes a hidden honeypot field, which only bots fill in. */
export function EmailField({ known }: { known?: string }): ReactNode {
  const t = useT();
  return (
    <>
      {/* Not type="email", with which Chromium turns straße.example into strasse.example, another domain. */}
      <Field
        name="email"
        label={t('Email')}
        inputMode="email"
        autoCapitalize="none"
        spellCheck={false}
        autoComplete="email"
        defaultValue={known}
        required
      />
      <input className="unseen" name="homepage" tabIndex={-1} autoComplete="off" aria-hidden="true" />
    </>
  );
}

export function NewPasswordField(): ReactNode {
  const t = useT();
  return (
    <Field
      name="password"
      label={t('New password')}
      type="password"
      autoComplete="new-password"
      hint={t('At least 8 characters.')}
    />
  );
}

export function Choice({ look = 'plain', ...button }: ComponentProps<'button'> & { look?: Look }): ReactNode {
  return (
    <button type="button" {...LOOKS[look]} {...button}>
      <span>{button.children}</span>
    </button>
  );
}
