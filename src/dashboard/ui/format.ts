import { dateLocale, t } from '../data/language.ts';

export function formatDay(instant: string, timeZone: string): string {
  return new Date(instant).toLocaleDateString(dateLocale(), { dateStyle: 'medium', timeZone });
}

/** With the zone's short name, since it need not be the reader's. */
export function formatMoment(instant: string, timeZone: string): string {
  const day = { year: 'numeric', month: 'short', day: 'numeric' } as const;
  const time = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;
  return new Date(instant).toLocaleString(dateLocale(), { ...day, ...time, timeZone });
}

/** Such as "Ana, Ben, and Cy". */
export function listOf(names: string[]): string {
  return new Intl.ListFormat(t.language).format(names);
}

export function formatSize(bytes: number): string {
  return bytes < 1_000_000 ? `${Math.ceil(bytes / 1000)} KB` : `${(bytes / 1_000_000).toFixed(1)} MB`;
}

/** In English, so only for staff. */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** Whether `text` holds every word that was typed, ignoring case and accents. */
export function matchesWords(text: string, typed: string): boolean {
  const fold = (value: string): string => value.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return fold(typed)
    .split(/\s+/)
    .every((word) => fold(text).includes(word));
}
