import type { Profile } from '../../../../api/contract/onboarding.ts';
import type { Question } from '../../../ui/questions/question.ts';

export type Answers = Profile & { time_zone?: string; language?: string };

export interface Step {
  /** The last segment of the step's address. */
  path: string;
  title: string;
  description: string;
  questions: Question<keyof Answers>[];
}

export const REVENUE_RANGES = [
  'Under $250,000',
  '$250,000 to $1 million',
  '$1 million to $5 million',
  '$5 million to $25 million',
  'Over $25 million',
];

export function answeredIn({ questions }: Pick<Step, 'questions'>, answers: Answers): Step['questions'] {
  return questions.filter(({ name }) => answers[name]?.length);
}
