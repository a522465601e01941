// What a company asks its readers, and where: forms, calls to action and the questions of a sign-up.

export { answerColumns } from './answer-columns.ts';
export { checkAnswers } from './answers.ts';
export { callsToActionOf, callToActionFor, phoneOf, setCallsToAction } from './calls-to-action.ts';
export { formsFeature } from './feature.ts';
export { formTagsOf } from './form-tags.ts';
export { createForm, formAsSeen, formsOf, shownForm } from './forms.ts';
export { signUpAnswers, signUpFormOf } from './sign-up-forms.ts';
export { formTags, signUpForms } from './tables.ts';
