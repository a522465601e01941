import { plainRuns } from '../../../api/slugs.ts';

const WRITTEN_WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;

const segmenter = new Intl.Segmenter('und', { granularity: 'word' });

/** The words of a text as search compares them. */
export function wordsOf(text: string): string[] {
  return plainRuns(text).flatMap((run) =>
    WRITTEN_WITHOUT_SPACES.test(run) ? Array.from(segmenter.segment(run), ({ segment }) => segment) : run,
  );
}

/** Unlike `slice`, it never cuts a character in half. */
export function firstCharacters(text: string, count: number): string {
  return text.length > count ? [...text].slice(0, count).join('') : text;
}

/** Whole characters, and whole words where the text has spaces. */
export function clip(text: string, length: number): string {
  const characters = [...text];
  if (characters.length <= length) return text;
  const start = characters.slice(0, length - 1).join('');
  return `${start.replace(/\s\S{0,30}$/, '')}…`;
}
