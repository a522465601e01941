export function formatDay(instant: string, timeZone: string): string {
  return new Date(instant).toLocaleDateString(undefined, { dateStyle: 'medium', timeZone });
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Whether `text` holds every word that was typed, ignoring case and accents. */
export function matchesWords(text: string, typed: string): boolean {
  const fold = (value: string): string => value.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return fold(typed)
    .split(/\s+/)
    .every((word) => fold(text).includes(word));
}
