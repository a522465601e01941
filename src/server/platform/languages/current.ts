// Text is made in the language of whoever it is for. A request runs in its caller's and a job in English, so
// whatever is written to someone else, such as a mail, names its language with `inLanguage`.
import { AsyncLocalStorage } from 'node:async_hooks';
import { ENGLISH, type Translate, type Values, type Words } from '../../../api/messages.ts';
import { translatorOf, wordsOf } from './catalogues.ts';

const context = new AsyncLocalStorage<string>();

export function inLanguage<Result>(language: string, work: () => Result): Result {
  // Entering a context slows every promise on Node 20, which an install in English is spared.
  return language === t.language ? work() : context.run(language, work);
}

/** For staff, whoever set it off. */
export const inEnglish = <Result>(work: () => Result): Result => inLanguage(ENGLISH.language, work);

/** What `t` reads from. A worker thread is sent these, and makes its own `translatorOf` them. */
export const currentWords = (): Words => wordsOf(t.language, ['errors', 'shared', 'server']);

export const t = Object.defineProperty(
  (message: string, values?: Values) => translatorOf(currentWords())(message, values),
  'language',
  { get: () => context.getStore() ?? ENGLISH.language },
) as Translate;
