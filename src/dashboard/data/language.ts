import { create } from 'zustand';
import { ENGLISH, type Translate, translator } from '../../api/messages.ts';

interface Language {
  /** What was asked for last, even if its words did not arrive. */
  asked: string;
  translate: Translate;
}

/** English for staff, and the chosen company's language for a client. `InLanguage` switches it. */
export const useLanguage = create<Language>(() => ({ asked: ENGLISH.language, translate: translator(ENGLISH) }));

export const t = Object.defineProperty(
  (...call: Parameters<Translate>) => useLanguage.getState().translate(...call),
  'language',
  { get: () => useLanguage.getState().translate.language },
) as Translate;

/** Tabs, options and the like, whose labels were marked with `msg`. */
export function translated<Entry extends { label: string }>(entries: readonly Entry[]): Entry[] {
  return entries.map((entry) => ({ ...entry, label: t(entry.label) }));
}

/** The locale of dates and times. English leaves it to the browser, which knows the reader's region. */
export const dateLocale = (): string | undefined => (t.language === ENGLISH.language ? undefined : t.language);
