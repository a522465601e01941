const BULLET = /^[ \t]*(?:[•◦▪‣·][ \t]*|(?:[-–*]|\d{1,2}[.)])[ \t]+)/gm;
const STRONG_SEPARATOR = /[;\t\r\n]/;
/** Not the commas of `rgb(1, 2, 3)` or `$50,000`. */
const SEPARATING_COMMA = /(?!(?<=\d),\d{3}\b)[,，、](?![^(]{0,100}\))/;

/**
 * The entries of a list as people type or paste it: from a sentence, a spreadsheet or a bulleted document.
 * Commas separate only where nothing stronger does, so a column of places keeps "Portland, ME" whole.
 */
export function splitList(text: string, { keepCommas = false } = {}): string[] {
  const lines = text
    .trim()
    .replace(BULLET, '')
    .split(STRONG_SEPARATOR)
    .filter((line) => line.trim());
  const entries = lines.length === 1 && !keepCommas ? lines.flatMap((line) => line.split(SEPARATING_COMMA)) : lines;
  return distinct(entries.map((entry) => entry.trim().replace(/,$/, '')));
}

/** Without blanks, and without repeats in another case. The first spelling stays. */
export function distinct(entries: readonly string[]): string[] {
  const seen = new Set(['']);
  return entries.filter((entry) => !seen.has(entry.toLowerCase()) && seen.add(entry.toLowerCase()));
}
