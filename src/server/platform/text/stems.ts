import { createRequire } from 'node:module';
import { wordsOf } from './words.ts';

type Stemmer = (word: string) => string;

const require = createRequire(import.meta.url);
const names = new Intl.DisplayNames('en', { type: 'language' });
const stemmers = new Map<string, Stemmer>();
/** As in “Haeuser”, but not in “neue” or “Quelle”. The stemmer drops real umlauts. */
const TYPED_UMLAUT = /(?<![aeiouyäöüq])([aou])e/g;

/** Snowball's stemmers go by their language's English name. In a language without one, a word is its own stem. */
function load(language: string): Stemmer {
  try {
    return require(`@orama/stemmers/${names.of(new Intl.Locale(language).language)?.toLowerCase()}`).stemmer;
  } catch (error) {
    if (Reflect.get(Object(error), 'code') === 'ERR_PACKAGE_PATH_NOT_EXPORTED') return (word) => word;
    throw error;
  }
}

/** What the forms of a word share, spelled as `wordsOf` spells words. */
export function stemOf(word: string, language: string): string {
  const stemmer = stemmers.get(language) ?? load(language);
  stemmers.set(language, stemmer);
  const lower = word.normalize().toLowerCase();
  const spelled = /^de\b/.test(language) ? lower.replace(TYPED_UMLAUT, '$1') : lower;
  // Snowball leaves Portuguese “promoção” and “promoções” apart by their last vowel.
  return wordsOf(stemmer(spelled).replace(/õ$/, 'ã')).join('');
}
