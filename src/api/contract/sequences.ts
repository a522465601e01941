import { z } from 'zod';
import { msg } from '../messages.ts';
import { MAX_DELAY_DAYS } from '../sequences.ts';
import { mailed } from './account.ts';
import { companyQuery, id, line, listOf } from './fields.ts';
import { newsletter, readVersion, wording } from './newsletter.ts';
import { route } from './route.ts';

const trigger = z.enum(['subscribed', 'downloaded', 'attended']).describe('`attended`: an event or webinar has ended');

const WHOLE_DAYS = msg('Enter a whole number of days from 0 to {max}.').replace('{max}', String(MAX_DELAY_DAYS));
const delayDays = z
  .int(WHOLE_DAYS)
  .min(0, WHOLE_DAYS)
  .max(MAX_DELAY_DAYS, WHOLE_DAYS)
  .describe('After the sequence starts for a person. Each letter has a day of its own');

const letter = newsletter
  .pick({
    ...{ id: true, version: true, subject: true, content: true, item_ids: true, items: true },
    ...{ receipts: true, clicks: true, delay: true, problem: true },
  })
  .extend({ delay_days: z.int(), waiting: z.int().describe('People who are still to get it') });

const sequence = z
  .object({
    id: z.string(),
    company_name: z.string(),
    name: z.string(),
    trigger,
    item: z
      .object({ id: z.string(), title: z.string().nullable().describe('Null once it is gone') })
      .nullable()
      .describe('The one report, event or webinar that starts it. Null: any'),
    status: z.enum(['draft', 'on', 'paused']),
    problem: z.string().nullable().describe('Why it was paused for you'),
    people: z.int().describe('For whom it has started'),
    letters: z.array(letter).describe('By their day. The calls that read a newsletter take their ids too'),
  })
  .meta({ id: 'Sequence' });

const fields = z.object({ name: line(100).min(1), trigger, item_id: id.nullable().describe('Null: any') });
const letterWording = wording.pick({ subject: true, content: true, item_ids: true }).partial();

const one = { access: 'staff', reply: sequence } as const;
const saved = {
  access: 'staff',
  reply: letter.extend({ notices: z.array(z.string()).describe('What could not be kept of the body') }),
} as const;

export type Sequence = z.output<typeof sequence>;
export type SequenceLetter = z.output<typeof letter>;
export type SequenceFields = z.output<typeof fields>;
export type LetterFields = z.output<typeof letterWording> & { delay_days?: number; version?: number };

export const sequenceRoutes = {
  ...route('GET sequences/', {
    summary: 'List a company’s sequences with their letters and numbers',
    access: 'staff',
    query: companyQuery,
    reply: listOf(sequence),
  }),
  ...route('POST sequences/', {
    ...one,
    summary: 'Make a sequence, which is off until it is switched on',
    idempotent: true,
    body: companyQuery.extend(fields.partial({ item_id: true }).shape),
    status: 201,
  }),
  ...route('GET sequences/{sequence_id}', { ...one, summary: 'Read a sequence' }),
  ...route('PATCH sequences/{sequence_id}', {
    ...one,
    summary: 'Change a sequence, switch it on or pause it. What starts it is fixed once it has started for someone',
    body: fields.extend({ is_on: z.boolean() }).partial(),
  }),
  ...route('DELETE sequences/{sequence_id}', { summary: 'Delete a sequence, and send no more of it', access: 'staff' }),
  ...route('POST sequences/{sequence_id}/letters', {
    ...saved,
    summary: 'Add a letter. It goes to nobody for whom its day has passed',
    idempotent: true,
    body: letterWording.extend({ delay_days: delayDays }),
    status: 201,
  }),
  ...route('PATCH sequence_letters/{letter_id}', {
    ...saved,
    summary: 'Change a letter or its day. Whoever has had it does not get it again',
    body: letterWording.extend({ delay_days: delayDays.optional(), version: readVersion }),
  }),
  ...route('DELETE sequence_letters/{letter_id}', { summary: 'Take a letter out of its sequence', access: 'staff' }),
  ...route('POST sequences/{sequence_id}/test', {
    summary: 'Mail a letter to the caller alone, without saving it',
    access: 'staff',
    body: letterWording,
    reply: mailed.extend({ email: z.string() }),
  }),
};
