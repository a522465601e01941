import { ENGLISH, type Words } from '../../../api/messages.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import type { Section } from '../../platform/languages/catalogues.ts';
import { type Company, visitorWords } from '../companies/index.ts';
import { sendPublicJson } from './public-cache.ts';

/** Nothing for plain English, which the scripts hold themselves. */
export function wordsToSend(company: Company, sections: Section[]): Words | undefined {
  const words = visitorWords(company, sections);
  return words.language === ENGLISH.language && Object.keys(words.messages).length === 0 ? undefined : words;
}

export const wordsEndpoint: Endpoint = on('GET stream_plugin/words', (call) =>
  sendPublicJson(call, async (company) => visitorWords(company, ['errors', 'forms', 'dialogs'])),
);
