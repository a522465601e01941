import { readdirSync, readFileSync } from 'node:fs';
import compile from 'icu-minify/compile';
import { type CompiledMessage, ENGLISH, type Translate, translator, type Words } from '../../../api/messages.ts';
import { installPath } from '../install-path.ts';

export type Section = 'errors' | 'stream' | 'pages' | 'dialogs' | 'forms' | 'server' | 'shared' | 'dashboard';
type Catalogue = Partial<Record<Section, Record<string, string>>>;

/** How to read each language's messages, by its tag. A file is read only once its language is used. */
export const catalogues = new Map<string, () => Catalogue>([
  [ENGLISH.language, () => ({})],
  ...readdirSync(installPath('languages')).map((file): [string, () => Catalogue] => [
    file.replace(/\.json$/, ''),
    () => JSON.parse(readFileSync(installPath(`languages/${file}`), 'utf8')),
  ]),
]);

const kept = new Map<string, Words>();
const compiledEnglish = new Map<string, CompiledMessage>();

/** Where sections differ on a message, the later one wins. A language whose file has gone reads as English. */
export function wordsOf(language: string, sections: Section[]): Words {
  const read = catalogues.get(language);
  if (!read) return ENGLISH;
  const key = `${language} ${sections}`;
  let words = kept.get(key);
  if (!words) {
    const catalogue = read();
    const entries = sections.flatMap((section) => Object.entries(catalogue[section] ?? {}));
    const translated = entries.flatMap(([english, text]) => (text ? [[english, compile(text)]] : []));
    words = { language, messages: Object.fromEntries(translated) };
    kept.set(key, words);
  }
  return words;
}

function compileOnce(message: string): CompiledMessage {
  const compiled = compiledEnglish.get(message) ?? compile(message);
  compiledEnglish.set(message, compiled);
  return compiled;
}

export const translatorOf = (words: Words): Translate => translator(words, compileOnce);

const nameOf = (language: string, inLanguage: string): string =>
  new Intl.DisplayNames(inLanguage, { type: 'language' }).of(language) ?? language;

export const englishNameOf = (language: string): string => nameOf(language, ENGLISH.language);

export function listLanguages(): { code: string; name: string; own_name: string }[] {
  return Array.from(catalogues.keys(), (code) => ({ code, name: englishNameOf(code), own_name: nameOf(code, code) }));
}

/** The language that someone means by `es`, `es-MX`, `Spanish` or `Español`. */
export function findLanguage(typed: string): string | undefined {
  const { compare } = new Intl.Collator('en', { sensitivity: 'base' });
  const named = (text: string): string | undefined =>
    listLanguages().find((language) => Object.values(language).some((name) => compare(name, text) === 0))?.code;
  const tag = typed.replaceAll('_', '-');
  return named(tag) ?? named(tag.replace(/-\w+$/, ''));
}
