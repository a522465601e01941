import { directionOf, type Translate } from '../../src/api/messages.ts';

/** The attributes of an element whose text `t` makes. */
export function languageOf({ language }: Translate): { lang: string; dir?: string } {
  return { lang: language, dir: directionOf(language) };
}
