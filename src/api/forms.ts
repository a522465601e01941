import type { Answer, CallToAction } from './contract/forms.ts';
import { msg, type Translate } from './messages.ts';

/** The id of the "Get in touch" form, which every company has. */
export const STANDARD_FORM_ID = 'standard';

export const defaultCallToAction = (t: Translate): CallToAction => ({
  service: null,
  heading: t('Can we help?'),
  text: t('Tell us what you need, and we will get back to you.'),
  form_id: STANDARD_FORM_ID,
  offers_call: true,
});

export const QUESTION_KINDS = {
  text: msg('Short text'),
  long_text: msg('Long text'),
  choice: msg('Choice'),
  date: msg('Date'),
};

export const MAX_FORMS = 100;
export const MAX_QUESTIONS = 20;
export const MAX_CHOICES = 50;
export const MAX_MESSAGE_LENGTH = 5000;
export const MAX_ANSWER_LENGTH = 2000;

/** Where a form is on the page of an item whose body holds it. */
export const formAnchor = (formId: string): string => `form-${formId}`;

/** A line each, for one cell of a spreadsheet. */
export function answersInWords(answers: Answer[]): string {
  return answers.map(({ question, answer }) => `${question.replace(/[^?:]$/, '$&:')} ${answer}`).join('\n');
}

export function enquiryConsent(t: Translate, company: string): string {
  return t('I agree that {company} may keep what I enter here, and contact me about it.', { company });
}
