import { type Endpoint, on } from '../../http/endpoint.ts';
import { invalidField, notFound } from '../../http/errors.ts';
import { wholeList } from '../../http/paging.ts';
import { catalogues, findLanguage, listLanguages, wordsOf } from '../../platform/languages/catalogues.ts';

/** The tag of a language as it was typed, if one was. */
export function languageNamed(typed: string | undefined): string | undefined {
  const language = typed === undefined ? undefined : findLanguage(typed);
  if (language || typed === undefined) return language;
  const choices = listLanguages().map(({ code, name }) => `${code} (${name})`);
  throw invalidField('language', `Choose one of these languages: ${choices.join(', ')}.`);
}

export const languageEndpoints: Endpoint[] = [
  on('GET languages/', async () => wholeList(listLanguages())),

  on('GET languages/{language}', async ({ params: { language } }) => {
    if (!catalogues.has(language)) throw notFound('Language');
    return wordsOf(language, ['errors', 'shared', 'dashboard']);
  }),
];
