import { directionOf, type Translate } from '../../src/api/messages.ts';

/** Finding a language's usual script and region is slow, and every page asks several times. */
function onceEach<Value>(find: (language: string) => Value): (language: string) => Value {
  const found = new Map<string, Value>();
  return (language) => {
    if (!found.has(language)) found.set(language, find(language));
    return found.get(language) as Value;
  };
}

const direction = onceEach(directionOf);

/** The attributes of an element whose text `t` makes. */
export function languageOf({ language }: Translate): { lang: string; dir?: string } {
  return { lang: language, dir: direction(language) };
}

/** Open Graph wants a region, as in `es_ES`. */
export const ogLocaleOf = onceEach((tag) => {
  const { language, region } = new Intl.Locale(tag).maximize();
  return `${language}_${region}`;
});
