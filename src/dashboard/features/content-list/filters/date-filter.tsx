import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '../../../ui/format.ts';
import { atLeisure } from '../../../ui/on-demand.tsx';
import { Choices, FilterButton } from './filter-button.tsx';
import { DATE_RANGES } from './filters.ts';

const DayRange = atLeisure(async () => (await import('./day-range.tsx')).DayRange);

const NAMED = Object.entries(DATE_RANGES).map(([value, label]) => ({ value, label }));

export function DateFilter({ date, onChange }: { date: string; onChange: (date: string) => void }): ReactNode {
  const days = DATE_RANGES[date] ? [] : date.split('..');
  const chosen = DATE_RANGES[date] ?? days.map((day) => formatDay(day, 'UTC')).join(' – ');
  return (
    <FilterButton label="Date added" icon={CalendarDays} chosen={chosen}>
      {(close) => {
        function choose(value: string): void {
          close();
          onChange(value);
        }

        return (
          <>
            <Choices options={NAMED} chosen={[date]} onChoose={choose} />
            <DayRange days={days} onChoose={choose} />
          </>
        );
      }}
    </FilterButton>
  );
}
