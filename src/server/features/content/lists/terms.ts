import { stemOf } from '../../../platform/text/stems.ts';
import { wordsOf } from '../../../platform/text/words.ts';

export interface Term {
  word: string;
  stem: string;
}

/** What is written as one, such as “implants”, “e-mail”, “401(k)” or “l’implant”. */
export interface Compound {
  parts: Term[];
  /** Its parts run together, if it has several. */
  whole: Term[];
  count: number;
}

const PART = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]{0,499}/gu;
const COMPOUND = new RegExp(`${PART.source}(?:[\\p{Pd}()[\\]'’.]{1,2}${PART.source}){0,5}`, 'gu');
const MAX_WORD_LENGTH = 16;
/** No longer run is a word, and stemming it would only take time. */
const LONGEST_STEMMED = 64;

const shortened = (word: string): string =>
  word.length > MAX_WORD_LENGTH ? [...word].slice(0, MAX_WORD_LENGTH).join('') : word;

function termsOf(run: string, language: string): Term[] {
  const words = wordsOf(run);
  const stem = words.length === 1 && run.length <= LONGEST_STEMMED && stemOf(run, language);
  return words.map((word) => ({ word: shortened(word), stem: shortened(stem || word) }));
}

/** Each distinct one, in order. Text is split here, since PostgreSQL's parser depends on the database's locale. */
export function compoundsOf(text: string, language: string): Compound[] {
  const found = new Map<string, Compound>();
  for (const [written] of text.replaceAll('\u00ad', '').matchAll(COMPOUND)) {
    const known = found.get(written);
    if (known) known.count++;
    else {
      const runs = written.match(PART) ?? [];
      const whole = runs.length > 1 ? termsOf(runs.join(''), language) : [];
      found.set(written, { parts: runs.flatMap((run) => termsOf(run, language)), whole, count: 1 });
    }
  }
  return [...found.values()].filter(({ parts }) => parts.length > 0);
}
