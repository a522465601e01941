// A message is its English text, in ICU syntax if it takes values. `npm run languages` collects the texts that stand
// in `t(…)`, `rich(t, …)` and `msg(…)`.
import format, { type CompiledMessage, type FormatOptions } from 'icu-minify/format';

export type { CompiledMessage };

/** Some of a language's messages, by their English. */
export interface Words {
  language: string;
  messages: Record<string, CompiledMessage>;
}

export type Values = Record<string, string | number>;

export interface Translate {
  /** Without values, any text may be given, and one that has no translation comes back as it is. */
  (message: string, values?: Values, english?: CompiledMessage): string;
  /** A language tag, which also serves as the locale of dates and numbers. */
  language: string;
}

export const ENGLISH: Words = { language: 'en', messages: {} };

/** Marks a text that is translated later, where it is shown. */
export const msg = (message: string): string => message;

const FORMATTERS: FormatOptions['formatters'] = {
  getDateTimeFormat: (...options) => new Intl.DateTimeFormat(...options),
  getNumberFormat: (...options) => new Intl.NumberFormat(...options),
  getPluralRules: (...options) => new Intl.PluralRules(...options),
};

/**
 * Browsers get no parser: their builds add each message's compiled English to its call. The server passes `compile`.
 */
export function translator({ language, messages }: Words, compile?: (message: string) => CompiledMessage): Translate {
  const t = (message: string, values?: Values, english?: CompiledMessage): string => {
    const untranslated = (): CompiledMessage => english ?? ((values && compile?.(message)) || message);
    const compiled = (Object.hasOwn(messages, message) && messages[message]) || untranslated();
    return format(compiled, language, values, { formatters: FORMATTERS }) as string;
  };
  t.language = language;
  return t;
}

export function directionOf(language: string): 'rtl' | undefined {
  return /^(Arab|Hebr|Thaa)$/.test(new Intl.Locale(language).maximize().script ?? '') ? 'rtl' : undefined;
}
