import type { FormFields, FormQuestion, ListedForm } from '../../../../api/contract/forms.ts';

/** A form as it is edited. Choices are typed a line each. */
export interface FormValues extends Omit<FormFields, 'questions'> {
  questions: (Omit<FormQuestion, 'id' | 'choices'> & { id?: string; choices: string })[];
}

const BLANK = { title: '', introduction: '', button_label: '', thanks: '', requires_phone: false, asks_message: true };

export function valuesOf(form?: ListedForm): FormValues {
  const questions = form?.questions.map((question) => ({ ...question, choices: question.choices.join('\n') })) ?? [];
  return { ...BLANK, tags: [], ...form, questions };
}

export function fieldsOf({ questions, ...words }: FormValues): FormFields {
  return { ...words, questions: questions.map((question) => ({ ...question, choices: question.choices.split('\n') })) };
}
