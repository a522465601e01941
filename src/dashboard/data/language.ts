import { create } from 'zustand';
import { ENGLISH, type Translate, translator } from '../../api/messages.ts';

/** English for staff, and the chosen company's language for a client. The app is mounted anew when it changes. */
export const useLanguage = create<{ translate: Translate }>(() => ({ translate: translator(ENGLISH) }));

export const t = Object.defineProperty(
  (...call: Parameters<Translate>) => useLanguage.getState().translate(...call),
  'language',
  { get: () => useLanguage.getState().translate.language },
) as Translate;
