import { t } from './current.ts';

const WEEKDAY = { weekday: 'long', month: 'long', day: 'numeric' } as const;
const CLOCK = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;

export const DATE_FORMATS = {
  day: { dateStyle: 'long' },
  /** For what is near enough to need no year. */
  soon: { ...WEEKDAY, ...CLOCK },
  moment: { ...WEEKDAY, year: 'numeric', ...CLOCK },
} as const satisfies Record<string, Intl.DateTimeFormatOptions>;

/** In the current language. */
export function spellOut(at: Date | string, timeZone: string, format: keyof typeof DATE_FORMATS): string {
  return new Date(at).toLocaleString(t.language, { ...DATE_FORMATS[format], timeZone });
}
