import { formatHex, type Oklch, oklch } from 'culori';

/** Names that brands use and CSS lacks. */
const EVERYDAY_NAMES = new Map([
  ['amber', '#f5a915'],
  ['burgundy', '#800020'],
  ['charcoal', '#36454f'],
  ['copper', '#b87333'],
  ['cream', '#fdf6e3'],
  ['emerald', '#109868'],
  ['mint', '#98e2c0'],
  ['mustard', '#e1ad01'],
  ['peach', '#ffc4a0'],
  ['rose', '#e8638a'],
  ['rust', '#b7410e'],
  ['sage', '#9caf88'],
  ['sand', '#dcc7a1'],
  ['terracotta', '#c8623f'],
]);

/** `rgb(…)` and its kin, a hex code, or a word. Three bare hex digits are left out: "bad" and "286" are not colours. */
const TOKEN = /\b(?:rgb|hsl|oklch)a?\([^)]*\)|#[\da-f]{3,8}\b|\b[\da-f]{6}\b|[a-z]{3,}/g;

/** The colours in a brand's list, in order. An entry may hold several ("navy & gold") or none. */
export function readBrandColors(entries: readonly string[]): Oklch[] {
  return entries.flatMap((entry) => entry.toLowerCase().split(/[,;/&+\n](?![^(]*\))|\band\b/)).flatMap(readPhrase);
}

/** The first colour in a brand's list, as `#rrggbb`. */
export function leadingColor(entries: readonly string[]): string | undefined {
  return formatHex(readBrandColors(entries)[0]);
}

function readPhrase(phrase: string): Oklch[] {
  const tokens = phrase.match(TOKEN) ?? [];
  // In "Ocean blue (#0b6e75)" the code is the colour and the words are its label.
  const codes = tokens.filter((token) => /^#|\d|^[a-f]{6}$/.test(token)).flatMap(readColor);
  if (codes.length > 0) return codes;
  // "Sky blue" is one CSS name; failing that, the first word that is one decides, so "navy blue" is navy.
  const words = tokens.filter((token) => !/^[a-f]+$/.test(token));
  return [words.join(''), ...words].flatMap(readColor).slice(0, 1);
}

function readColor(text: string): Oklch[] {
  const color = oklch(EVERYDAY_NAMES.get(text) ?? text);
  return color && color.alpha !== 0 && Number.isFinite(color.l) ? [color] : [];
}
