import type { ReactNode } from 'react';
import type { FilledIn, Form as SignUpForm } from '../../../src/api/contract/forms.ts';
import { answersIn } from '../../forms/answers.ts';
import { Questions } from '../../forms/questions.tsx';
import { useT } from '../../words.ts';
import { Panel } from '../dialog.tsx';
import { Form } from '../form.tsx';

interface QuestionsPanelProps {
  form: SignUpForm;
  itemTitle: string;
  onSubmit(filledIn: FilledIn): Promise<unknown>;
}

/** What an event or webinar asks before it gives a seat. */
export function QuestionsPanel({ form, itemTitle, onSubmit }: QuestionsPanelProps): ReactNode {
  const t = useT();
  const seen = { form_id: form.id, form_version: form.version };
  return (
    <Panel icon="events" title={t('Before you sign up')} lead={form.introduction || itemTitle}>
      <Form action={t('Sign up')} onSubmit={(values) => onSubmit({ ...seen, answers: answersIn(values) })}>
        <Questions questions={form.questions} />
      </Form>
    </Panel>
  );
}
