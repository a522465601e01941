import { Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/buttons/button.tsx';
import { Card, Facts } from '../../ui/layout/layout.tsx';
import { Swatch } from '../../ui/questions/color-list.tsx';
import { languageName } from '../../ui/questions/language-select.tsx';
import styles from './intake.module.css';
import { STEPS, stepAddress } from './steps/index.ts';
import { type Answers, answeredIn } from './steps/step.ts';

/** Every answer given, step by step, with the way back to each. */
export function Review({ answers }: { answers: Answers }): ReactNode {
  return STEPS.map((step) => {
    const answered = answeredIn(step, answers);
    const facts = answered.map(({ name, label }) => [label, <AnswerText key={name} name={name} answers={answers} />]);
    return (
      <div key={step.path} className={styles.summary}>
        <Card title={step.title} description={`${answered.length} of ${step.questions.length} answered`}>
          <div className={styles.edit}>
            <ButtonLink icon={answered.length > 0 ? Pencil : Plus} href={stepAddress(step)}>
              {answered.length > 0 ? 'Edit' : 'Answer'}
              <span className="visually-hidden">: {step.title}</span>
            </ButtonLink>
          </div>
          {answered.length > 0 && <Facts facts={Object.fromEntries(facts)} />}
        </Card>
      </div>
    );
  });
}

function AnswerText({ name, answers }: { name: keyof Answers; answers: Answers }): ReactNode {
  const answer = answers[name] ?? '';
  if (name === 'language') return languageName(String(answer));
  if (typeof answer === 'string') return name === 'time_zone' ? answer.replaceAll('_', ' ') : answer;
  const texts = new Set(answer.map((entry) => (typeof entry === 'string' ? entry : entry.name)));
  return (
    <ul className={styles.answers}>
      {[...texts].map((text) => (
        <li key={text}>
          {name === 'brand_colors' && <Swatch color={text} />}
          {text}
        </li>
      ))}
    </ul>
  );
}
