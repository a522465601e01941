import { type ReactNode, use } from 'react';
import { CompanyContext } from '../../../data/company.ts';
import { useAddress } from '../../../data/use-address.ts';
import { useApi } from '../../../data/use-api.ts';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { Select } from '../../../ui/fields/field.tsx';
import { browserTimeZone } from '../../../ui/fields/time-zones.ts';
import { Row } from '../../../ui/layout/layout.tsx';
import styles from './calendar.module.css';
import { entriesOf } from './entries.ts';
import { Planner } from './planner.tsx';
import { useMonth } from './use-month.tsx';

/** One calendar for all of the user's companies. */
export function ClientsCalendar(): ReactNode {
  const { companies } = use(CompanyContext);
  const { params, change } = useAddress();
  const only = companies.find(({ company_id }) => company_id === params.get('client'));
  const shown = only ? [only] : companies;
  const zone = only?.time_zone ?? browserTimeZone;
  const { month, title, buttons } = useMonth(zone);
  const query = useApi(
    'GET overview/calendar',
    { params: { month, whole_weeks: 'true' } },
    { keepPreviousData: true, refreshInterval: 60_000 },
  );
  const options = companies.map(({ company_id, company_name }) => ({ value: company_id, label: company_name }));
  const byId = new Map(shown.map((company) => [company.company_id, company]));

  return (
    <>
      <div className={styles.bar}>
        <div>
          <h2>{title}</h2>
          <p className="muted">On each company’s own clock.</p>
        </div>
        <Select
          label="Client"
          hideLabel
          options={[{ value: '', label: 'Every client' }, ...options]}
          value={only?.company_id ?? ''}
          onChange={({ target }) => change({ client: target.value })}
        />
        <Row>{buttons}</Row>
      </div>
      <Loaded query={query}>
        {(all) => (
          <Planner
            {...{ month, zone }}
            companies={shown}
            entries={entriesOf<{ company_id: string }>(all, ({ company_id }) => byId.get(company_id))}
          />
        )}
      </Loaded>
    </>
  );
}
