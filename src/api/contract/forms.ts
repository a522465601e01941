import { z } from 'zod';
import { MAX_ANSWER_LENGTH, MAX_CHOICES, MAX_QUESTIONS } from '../forms.ts';
import { distinct } from '../lists.ts';
import { msg } from '../messages.ts';
import { companyName, companyQuery, id, line, listOf, MAX_LIST_LENGTH, paragraphs } from './fields.ts';
import { route } from './route.ts';
import { tagNames } from './tags.ts';

const questionKind = z.enum(['text', 'long_text', 'choice', 'date']);

const question = z.object({
  id: z.string(),
  label: z.string(),
  kind: questionKind,
  required: z.boolean(),
  choices: z.array(z.string()).describe('Empty unless it is a `choice`'),
});

export const form = z
  .object({
    id: z.string().describe('`standard` is the form that every company has'),
    version: z.int().describe('Raised by each change'),
    title: z.string(),
    introduction: z.string(),
    button_label: z.string(),
    thanks: z.string().describe('Shown once it is sent'),
    requires_phone: z.boolean(),
    asks_message: z.boolean(),
    questions: z.array(question),
  })
  .meta({ id: 'Form' });

/** Marks each entry whose key an earlier one has. */
const eachOnce =
  <Entry>(field: keyof Entry & string, message: string) =>
  (entries: Entry[], context: z.RefinementCtx): void => {
    const keys = entries.map((entry) => String(entry[field]).toLowerCase());
    for (const [index, key] of keys.entries()) {
      if (keys.indexOf(key) < index) context.addIssue({ code: 'custom', path: [index, field], message });
    }
  };

const newQuestion = z
  .object({
    id: id.optional().describe('Send it back to keep it'),
    label: line(200).min(1),
    kind: questionKind.default('text'),
    required: z.boolean().default(false),
    choices: z.array(line(200)).max(MAX_CHOICES).overwrite(distinct).default([]),
  })
  .refine(({ kind, choices }) => kind !== 'choice' || choices.length > 1, {
    path: ['choices'],
    error: msg('Give at least two choices.'),
  });

const formFields = z.object({
  title: line(100).min(1),
  introduction: paragraphs(500).default(''),
  button_label: line(40).default(''),
  thanks: paragraphs(500).default(''),
  requires_phone: z.boolean().default(false),
  asks_message: z.boolean().default(true),
  tags: tagNames.optional().describe('Added to whoever sends it, and never shown to them. Omitted: as before'),
  questions: z
    .array(newQuestion)
    .max(MAX_QUESTIONS, { abort: true })
    .superRefine(eachOnce('label', msg('Another question has these words.')))
    .default([]),
});

/** What a visitor sends of a form's own questions. */
export const filledIn = z
  .object({
    form_id: id.describe('Omitted: the standard form or, at a sign-up, the item’s'),
    form_version: z.int().min(1).max(1_000_000).describe('The one that was shown. Omitted: the latest'),
    answers: z
      .record(id, paragraphs(MAX_ANSWER_LENGTH))
      .describe('By the question’s id. A date is written as 2027-03-15'),
  })
  .partial();

export const answer = z.object({
  id: z.string().describe('The question’s'),
  question: z.string().describe('As it was worded when it was answered'),
  answer: z.string(),
});

const callToAction = z.object({
  service: line(200).min(1).nullable().default(null).describe('Null: every item that no other entry is for'),
  heading: line(100).min(1),
  text: paragraphs(300).default(''),
  form_id: id.nullable().default(null),
  offers_call: z.boolean().default(false).describe('A button that dials the company, if it has a phone number'),
});

const callsToAction = z.object({
  items: z
    .array(callToAction)
    .max(MAX_LIST_LENGTH)
    .superRefine(eachOnce('service', msg('Another call to action is for the same items.'))),
});

export const shownCallToAction = z.object({
  heading: z.string(),
  text: z.string(),
  phone: z.string().nullable(),
  form: z.object({ id: z.string(), title: z.string(), html: z.string().describe('For the element') }).nullable(),
});

const signUpForm = z.object({ form_id: id.nullable() });

export type Form = z.output<typeof form>;
export type FormQuestion = z.output<typeof question>;
export type FormFields = z.output<typeof formFields>;
export type FilledIn = z.output<typeof filledIn>;
export type Answer = z.output<typeof answer>;
export type CallToAction = z.output<typeof callToAction>;
export type ShownCallToAction = z.output<typeof shownCallToAction>;

const listedForm = form.extend({ tags: z.array(z.string()), snippet: z.string().describe('Shows it on any page') });
export type ListedForm = z.output<typeof listedForm>;

export const formRoutes = {
  ...route('GET forms/', {
    summary: 'List a company’s forms, the standard one first',
    access: 'staff',
    writers: true,
    query: companyQuery,
    reply: listOf(listedForm).extend({
      phone: z.string().nullable().describe('What a call button dials'),
      services: z.array(z.string()).describe('Those that a call to action can be for'),
      usual_call_to_action: callToAction.describe('What a new one starts with, in the company’s language'),
      call_snippet: z.string().describe('Shows a call button on any page'),
    }),
  }),
  ...route('POST forms/', {
    summary: 'Make a form. It asks for a name, an email address, a phone number and consent besides its questions',
    access: 'staff',
    idempotent: true,
    body: formFields.extend({ company_name: companyName }),
    reply: form,
    status: 201,
  }),
  ...route('PUT forms/{form_id}', {
    summary: 'Replace a form. Pages that show an earlier version can still send it',
    access: 'staff',
    body: formFields,
    reply: form,
  }),
  ...route('DELETE forms/{form_id}', {
    summary: 'Delete a form. Its enquiries stay, and the standard form shows in its place',
    access: 'staff',
  }),
  ...route('GET calls_to_action/', {
    summary: 'Read what readers are offered under each item',
    access: 'staff',
    query: companyQuery,
    reply: callsToAction,
  }),
  ...route('PUT calls_to_action/', {
    summary: 'Replace the calls to action. An empty list shows none',
    access: 'staff',
    body: callsToAction.extend({ company_name: companyName }),
    reply: callsToAction,
  }),
  ...route('GET items/{item_id}/sign-up-form', {
    summary: 'Read whose questions an event or webinar asks at sign-up',
    access: 'admin',
    writers: true,
    reply: signUpForm,
  }),
  ...route('PUT items/{item_id}/sign-up-form', {
    summary: 'Choose whose questions an event or webinar asks at sign-up',
    access: 'admin',
    writers: true,
    body: signUpForm,
    reply: signUpForm,
  }),
  ...route('GET stream_plugin/form', {
    summary: 'Read a form, or the standard one if there is no such form',
    access: 'public',
    query: companyQuery.extend({ form_id: id.optional() }),
    reply: form,
  }),
};
