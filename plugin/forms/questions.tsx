import { createContext, type ReactElement, type ReactNode, use } from 'react';
import type { FormQuestion } from '../../src/api/contract/forms.ts';
import { useT } from '../words.ts';

/** What is wrong with each field of a form, by its name. */
export const Problems = createContext<Record<string, string>>({});

interface LabelledProps {
  label: string;
  required?: boolean;
  /** Takes half of a wide form's line. */
  half?: boolean;
  problem?: string;
  children: ReactElement;
}

/** The label holds its control, so that a form needs no ids and can be on a page twice. */
export function Labelled({ label, required, half, problem, children }: LabelledProps): ReactNode {
  const t = useT();
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
    <label className={half ? 'question half' : 'question'}>
      <span dir="auto">
        {label}
        {!required && <small> {t('(optional)')}</small>}
      </span>
      {children}
      {problem && <span className="problem">{problem}</span>}
    </label>
  );
}

/** A form's own questions. `answersIn` reads them. */
export function Questions({ questions }: { questions: FormQuestion[] }): ReactNode {
  const t = useT();
  const problems = use(Problems);
  return questions.map(({ id, label, kind, required, choices }) => {
    const name = `answers.${id}`;
    const problem = problems[name];
    const control = { name, required, part: 'field', 'aria-invalid': Boolean(problem) };
    return (
      <Labelled key={id} {...{ label, required, problem }}>
        {kind === 'choice' ? (
          <select {...control}>
            <option value="">{t('Choose…')}</option>
            {choices.map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
          </select>
        ) : kind === 'long_text' ? (
          <textarea {...control} rows={3} dir="auto" />
        ) : (
          <input {...control} type={kind} dir="auto" />
        )}
      </Labelled>
    );
  });
}
