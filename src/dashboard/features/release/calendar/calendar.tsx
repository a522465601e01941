import type { ReactNode } from 'react';
import { useCompany } from '../../../data/company.ts';
import { useApi } from '../../../data/use-api.ts';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { Page } from '../../../ui/layout/layout.tsx';
import { entriesOf } from './entries.ts';
import { Planner } from './planner.tsx';
import { useMonth } from './use-month.tsx';

export function Calendar(): ReactNode {
  const company = useCompany();
  const { company_name, time_zone: zone } = company;
  const { month, title, buttons } = useMonth(zone);
  const query = useApi(
    'GET articles/queue/calendar',
    { params: { company_name, month, whole_weeks: 'true' } },
    { keepPreviousData: true, refreshInterval: 60_000 },
  );
  return (
    <Page
      title={title}
      description={`What went out and what will, in ${zone.replaceAll('_', ' ')} time.`}
      actions={buttons}
    >
      <Loaded query={query}>
        {(shown) => (
          <Planner {...{ month, zone }} companies={[company]} entries={entriesOf<object>(shown, () => company)} />
        )}
      </Loaded>
    </Page>
  );
}
