import type { ReactNode } from 'react';
import { dateLocale, t } from '../../data/language.ts';

const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

export function TimeAgo({ instant }: { instant: string }): ReactNode {
  const seconds = (Date.now() - Date.parse(instant)) / 1000;
  const [unit, length = 1] = UNITS.find(([, length]) => seconds >= length) ?? [];
  return (
    <time dateTime={instant} title={new Date(instant).toLocaleString(dateLocale())}>
      {unit ? new Intl.RelativeTimeFormat(t.language).format(-Math.floor(seconds / length), unit) : t('just now')}
    </time>
  );
}
