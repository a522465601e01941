const VOCABULARY = 20_000;
const SYLLABLES = [...'bcdfghklmnprstvz'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));

/** Common words are short, and begin longer ones, as in a real language. */
function wordOfRank(rank: number): string {
  const syllable = SYLLABLES[rank % SYLLABLES.length] ?? '';
  return rank < SYLLABLES.length ? syllable : syllable + wordOfRank(Math.floor(rank / SYLLABLES.length));
}

const WORDS = Array.from({ length: VOCABULARY }, (_, rank) => wordOfRank(rank));

export interface Prose {
  word(): string;
  words(count: number): string;
  html(count: number): string;
}

/** Made-up text, the same in every run, whose words follow Zipf's law: a few are in every article and most are rare. */
export function prose(seed: number): Prose {
  let state = seed;
  // Park and Miller's generator, since twenty million words are drawn.
  function random(): number {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  }
  const word = (): string => WORDS[Math.floor(VOCABULARY ** random()) - 1] ?? '';
  const words = (count: number): string => Array.from({ length: count }, word).join(' ');
  const html = (count: number): string => Array.from({ length: count / 50 }, () => `<p>${words(50)}.</p>`).join('');
  return { word, words, html };
}
