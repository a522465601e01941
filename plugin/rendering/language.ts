import { directionOf, type Translate } from '../../src/api/messages.ts';

/** Each takes a locale to work out, and a page asks several times. */
const directions = new Map<string, string | undefined>();

/** The attributes of an element whose text `t` makes. */
export function languageOf({ language }: Translate): { lang: string; dir?: string } {
  if (!directions.has(language)) directions.set(language, directionOf(language));
  return { lang: language, dir: directions.get(language) };
}
