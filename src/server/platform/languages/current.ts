// Text is made in the language of whoever it is for. A request runs in its caller's and a job in English, so
// whatever is written to someone else, such as a mail, names its language with `inLanguage`.
import { AsyncLocalStorage } from 'node:async_hooks';
import type { Role } from '../../../api/contract/authentication.ts';
import { ENGLISH, type Translate, type Values, type Words } from '../../../api/messages.ts';
import { translatorOf, wordsOf } from './catalogues.ts';

const context = new AsyncLocalStorage<Words>();

export const currentWords = (): Words => context.getStore() ?? ENGLISH;

/** For a worker thread, which is sent its caller's `currentWords`. */
export function withWords<Result>(words: Words, work: () => Result): Result {
  // Entering a context slows every promise on Node 20, which an install in English is spared.
  return words.language === t.language ? work() : context.run(words, work);
}

export function inLanguage<Result>(language: string, work: () => Result): Result {
  return withWords(wordsOf(language, ['errors', 'shared', 'server']), work);
}

/** For staff, whoever set it off. */
export const inEnglish = <Result>(work: () => Result): Result => withWords(ENGLISH, work);

export const t = Object.defineProperty(
  (message: string, values?: Values) => translatorOf(currentWords())(message, values),
  'language',
  { get: () => currentWords().language },
) as Translate;

export const STAFF_LANGUAGE = ENGLISH.language;

/** What someone reads about a company in. Only staff are spoken to in English whatever the company's language. */
export function languageFor(role: Role | undefined, company: { language: string }): string {
  return role === 'admin' ? STAFF_LANGUAGE : company.language;
}
