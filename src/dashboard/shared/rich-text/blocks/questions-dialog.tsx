import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { recordOf } from '../../../../api/records.ts';
import { t } from '../../../data/language.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { TextField } from '../../../ui/fields/field.tsx';
import { Row, Stack } from '../../../ui/layout/layout.tsx';
import { Dialog } from '../../../ui/overlays/dialog.tsx';
import type { Field } from '../field.ts';
import { linkAddress } from '../links/link-address.ts';
import { LinkPicker } from '../links/link-picker.tsx';
import { anchorTargetOf, type Target } from '../links/targets.ts';

export interface Question {
  label: string;
  hint?: string;
  value?: string | null;
  isRequired?: boolean;
  isLink?: boolean;
  /** What is wrong with an answer that is not empty. */
  check?(answer: string): string | undefined;
}

interface Asking<Name extends string> {
  title: string;
  questions: Record<Name, Question>;
  /** `words` name the link among the answers: its target's title, or what was typed. */
  apply(answers: Record<Name, string>, words: string): void;
  remove?: { label: string; run(): void };
}

/** Asks for the settings of a block or a link. */
export function askFor<Name extends string>(field: Field, asking: Asking<Name>): void {
  field.open((close) => <QuestionsDialog {...asking} field={field} close={close} />);
}

function read({ isLink, isRequired, check, value }: Question, typed: string): { answer: string; error?: string } {
  const answer = typed.trim().replace(/\s+/g, ' ');
  if (!answer) return { answer, error: isRequired ? t('This field is required.') : undefined };
  if (!isLink || answer === value) return { answer, error: check?.(answer) };
  const href = linkAddress(answer);
  return href ? { answer: href } : { answer, error: t('Enter a web address, an email address or a phone number.') };
}

function QuestionsDialog<Name extends string>(props: Asking<Name> & { field: Field; close(): void }): ReactNode {
  const { title, questions, apply, remove, field, close } = props;
  const names = Object.keys(questions) as Name[];
  const [typed, setTyped] = useState(() => recordOf(names, (name) => questions[name].value ?? ''));
  const [isChecked, setChecked] = useState(false);

  function finish(given: Record<Name, string>, words?: string): void {
    const answers = recordOf(names, (name) => read(questions[name], given[name]).answer);
    const link = names.find((name) => questions[name].isLink);
    close();
    if (link) anchorTargetOf(field.editor, answers[link]);
    apply(answers, words ?? (link ? given[link].trim() : ''));
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    event.stopPropagation();
    if (names.some((name) => read(questions[name], typed[name]).error)) setChecked(true);
    else finish(typed);
  }

  function control(name: Name): ReactNode {
    const { label, hint, isLink } = questions[name];
    const text = {
      label,
      hint,
      value: typed[name],
      error: isChecked ? read(questions[name], typed[name]).error : undefined,
    };
    const set = (value: string): void => setTyped({ ...typed, [name]: value });
    const pick = ({ href, title: words }: Target): void =>
      names.length > 1 ? set(href) : finish({ ...typed, [name]: href }, words);
    if (isLink) return <LinkPicker key={name} {...text} field={field} onChange={set} onPick={pick} />;
    return <TextField key={name} {...text} autoComplete="off" onChange={({ target }) => set(target.value)} />;
  }

  return (
    <Dialog title={title} onClose={close}>
      <form onSubmit={submit}>
        <Stack>
          {names.map(control)}
          <Row end>
            {remove && (
              <Button
                onClick={() => {
                  close();
                  remove.run();
                }}
              >
                {remove.label}
              </Button>
            )}
            <Button onClick={close}>{t('Cancel')}</Button>
            <Button type="submit" variant="primary">
              {t('Apply')}
            </Button>
          </Row>
        </Stack>
      </form>
    </Dialog>
  );
}
