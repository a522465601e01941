import { z } from 'zod';
import type { FieldProblem } from '../../../api/contract/errors.ts';
import type { Answer, Form, FormQuestion } from '../../../api/contract/forms.ts';
import { InvalidInput } from '../../http/errors.ts';
import { t } from '../../platform/languages/current.ts';

const day = z.iso.date().regex(/^(19|20)/);

function problemWith(text: string, { kind, required, choices }: FormQuestion): string | undefined {
  if (!text) return required ? (kind === 'choice' ? t('Choose one.') : t('Answer this question.')) : undefined;
  if (kind === 'choice' && !choices.includes(text)) return t('Choose one of the answers offered.');
  if (kind === 'date' && !day.safeParse(text).success) return t('Enter a date from 1900 to 2099, such as 2027-03-15.');
  return undefined;
}

/** The answers in the form's order, each with its question's wording. Throws a 422 that names every one that is wrong. */
export function checkAnswers({ questions }: Form, sent: Record<string, string> = {}): Answer[] {
  const problems: FieldProblem[] = [];
  const refuse = (id: string, msg: string): unknown =>
    problems.push({ loc: ['body', 'answers', id], msg, type: 'invalid_value' });

  const answers = questions.map((question) => {
    const answer = sent[question.id] ?? '';
    const problem = problemWith(answer, question);
    if (problem) refuse(question.id, problem);
    return { id: question.id, question: question.label, answer };
  });
  const stray = Object.keys(sent).find((key) => !questions.some(({ id }) => id === key));
  if (stray) refuse(stray, t('The form has no such question.'));
  if (problems.length > 0) throw new InvalidInput(problems);
  return answers.filter(({ answer }) => answer);
}
