import type { Translate, Words } from '../../../api/messages.ts';
import { recordOf } from '../../../api/records.ts';
import { WORDING, type WordingKey, wordingKeys } from '../../../api/wording.ts';
import { type Section, translatorOf, wordsOf } from '../../platform/languages/catalogues.ts';
import type { Company } from './tables.ts';

type Worded = Pick<Company, 'language' | 'wording'>;

const RENDERED: Section[] = ['shared', 'forms', 'pages', 'stream'];

/** What visitors read: the company's language, with its own words on top. */
export function visitorWords({ language, wording }: Worded, sections: Section[]): Words {
  const usual = wordsOf(language, sections);
  const own = wordingKeys.flatMap((key) => (wording[key] ? [[WORDING[key], wording[key]]] : []));
  return own.length > 0 ? { ...usual, messages: { ...usual.messages, ...Object.fromEntries(own) } } : usual;
}

/** For the stream, its pages and its forms, as the server renders them. */
export const streamTranslator = (company: Worded): Translate => translatorOf(visitorWords(company, RENDERED));

export function usualWording({ language }: Worded): Record<WordingKey, string> {
  const usual = streamTranslator({ language, wording: {} });
  return recordOf(wordingKeys, (key) => usual(WORDING[key]));
}
