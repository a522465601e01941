import { useEffect } from 'react';
import { directionOf, ENGLISH, translator, type Words } from '../../api/messages.ts';
import { useLanguage } from './language.ts';
import { api } from './session.ts';
import { storage } from './storage.ts';

const LANGUAGE = 'language';
/** Nothing is shown meanwhile, so English is better than a long wait. */
const PATIENCE_MS = 10_000;

const loaded = new Map<string, Promise<Words>>([[ENGLISH.language, Promise.resolve(ENGLISH)]]);

/** Words that do not arrive read as English, and are asked for again the next time. */
export function wordsOf(language: string): Promise<Words> {
  const words =
    loaded.get(language) ??
    api('GET languages/{language}', { params: { language }, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
      loaded.delete(language);
      return ENGLISH;
    });
  loaded.set(language, words);
  return words;
}

/** For someone whose company is not known: the language that a mailed link names, else the one last shown here. */
export function likelyLanguage(): string {
  return new URLSearchParams(window.location.search).get(LANGUAGE) || storage.get(LANGUAGE) || ENGLISH.language;
}

/** Switches to a language, and tells whether that is done. Show nothing until then, so that all is drawn anew in it. */
export function useLanguageReady(language: string | undefined): boolean {
  useEffect(() => {
    if (!language) return;
    let isWanted = true;
    void wordsOf(language).then((words) => {
      if (!isWanted) return;
      if (words.language === language) storage.set(LANGUAGE, language);
      Object.assign(document.documentElement, { lang: words.language, dir: directionOf(words.language) ?? 'ltr' });
      useLanguage.setState({ asked: language, translate: translator(words) });
    });
    return () => {
      isWanted = false;
    };
  }, [language]);
  return useLanguage(({ asked }) => asked === language);
}
