import { use } from 'react';
import useSWRImmutable from 'swr/immutable';
import { ENGLISH, type Translate, translator } from '../../api/messages.ts';
import { CompanyContext } from './company.ts';
import { t } from './language.ts';
import { wordsOf } from './use-language.ts';

/** For words that are put into what the company's readers get, whichever language the screen is in. */
export function useReadersLanguage(): Translate {
  const { language } = use(CompanyContext).current ?? t;
  const { data } = useSWRImmutable(language !== t.language && ['words', language], () => wordsOf(language));
  return language === t.language ? t : translator(data ?? ENGLISH);
}
