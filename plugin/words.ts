import { createContext, use } from 'react';
import { ENGLISH, type Translate, translator } from '../src/api/messages.ts';

/** A context, since one page can show the streams of companies with different languages. */
export const TranslateContext = createContext<Translate>(translator(ENGLISH));

export const useT = (): Translate => use(TranslateContext);
