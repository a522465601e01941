import { msg } from '../../../../api/messages.ts';
import { toStore } from '../../../platform/languages/stored.ts';
import { stemOf } from '../../../platform/text/stems.ts';
import { wordsOf } from '../../../platform/text/words.ts';
import type { Rules } from '../../companies/index.ts';
import { type Found, type Passage, pointAt } from './passages.ts';

export interface Avoided {
  label: string;
  stems: string[];
  /** How many other words may come between the words to match. */
  slack: number;
}

const PLACEHOLDER = /\[(?!\d+\]|sic\]|…\]|\.{3}\])[^[\]]{2,2100}\]|\{\{[^{}]{1,80}\}\}|\b[Ll]orem [Ii]psum\b/;

const anyOf = (words: string[]): string => words.map((word) => word.replace(/[^\p{L}\p{N}]/gu, '.')).join('|');

const isEnglish = (language: string): boolean => /^en\b/.test(language);

/**
 * Enough to let "guarantee" find "guaranteed", and "price" find "pricing". A finding holds an item back, and search's
 * stemmer would also take "organic" for "organisation".
 */
function englishStemOf(word: string): string {
  return word
    .replace(/(?<=.{3})ies$/, 'y')
    .replace(/(?<=.{3})(ing|ed|es|(?<!s)s)$/, '')
    .replace(/(?<=.{3})e+$/, '');
}

interface Word {
  stem: string;
  from: number;
  to: number;
}

function wordsIn(text: string, language: string): Word[] {
  // Beyond English an apostrophe joins two words, as in "l’implant".
  const runs = isEnglish(language) ? /[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*/gu : /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
  return Array.from(text.matchAll(runs)).flatMap(({ 0: run, index }) => {
    const words = wordsOf(run);
    const stems = isEnglish(language) || words.length > 1 ? words.map(englishStemOf) : [stemOf(run, language)];
    return stems.map((stem) => ({ stem, from: index, to: index + run.length }));
  });
}

/** Phrases must match word for word. A topic matches when its significant words occur close together. */
export function avoidedBy({ language, phrases, topics = '', ...lists }: Rules): Avoided[] {
  const filler = new Set(lists.filler.flatMap(wordsOf));
  const noTopic = new RegExp(`^(${anyOf(lists.noTopic)})$`, 'iu');
  const listed = topics
    .split(new RegExp(`[,;\\n•、，]|\\.(?:\\s|$)|\\s(?:${anyOf(lists.conjunctions)})\\s`, 'u'))
    .map((topic) => topic.replace(/^[\s*-]+/, '').trim())
    .filter((topic) => !noTopic.test(topic));
  const significant = (label: string): Word[] =>
    wordsIn(label, language).filter(({ from, to }) => !filler.has(wordsOf(label.slice(from, to)).join('')));
  return [
    ...phrases.map((label) => ({ label, words: wordsIn(label, language), slack: 0 })),
    ...listed.map((label) => ({ label, words: significant(label), slack: 4 })),
  ]
    .filter(({ words }) => words.length > 0)
    .map(({ words, ...rest }) => ({ ...rest, stems: words.map(({ stem }) => stem) }));
}

export function findAvoided(passage: Passage, avoided: Avoided[], language: string): Found[] {
  const words = wordsIn(passage.text, language);
  const findings: Found[] = [];
  for (const { label, stems, slack } of avoided) {
    for (const [at, first] of words.entries()) {
      if (!stems.includes(first.stem)) continue;
      const near = words.slice(at, at + stems.length + slack);
      const places = stems.map((wanted) => near.findIndex(({ stem }) => stem === wanted));
      const last = near[Math.max(...places)];
      if (!last || places.includes(-1) || (slack === 0 && near.some(({ stem }, n) => stem !== stems[n]))) continue;
      findings.push({
        kind: 'avoided',
        message: toStore(msg('To avoid: “{label}”'), { label }),
        ...pointAt(passage, first.from, last.to),
      });
      break;
    }
  }
  return findings;
}

export function findPlaceholders(passage: Passage, marks: string[]): Found[] {
  const marked = `(?<![\\p{L}\\p{N}_])(?:${anyOf(marks)}|X{4,})(?![\\p{L}\\p{N}_])`;
  return Array.from(
    passage.text.matchAll(new RegExp(`${PLACEHOLDER.source}|${marked}`, 'gu')),
    ({ 0: found, index }) => ({
      kind: 'placeholder',
      message: msg('A placeholder is left'),
      ...pointAt(passage, index, index + found.length),
    }),
  );
}
