import { Building2, Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { figures, isPeriod, periodName, RECENT_PERIODS } from '../../../../api/figures.ts';
import { saveCsv } from '../../../data/download.ts';
import { t } from '../../../data/language.ts';
import { useAddress } from '../../../data/use-address.ts';
import { useApi } from '../../../data/use-api.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { EmptyState } from '../../../ui/feedback/empty-state.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { Select } from '../../../ui/fields/field.tsx';
import { SearchInput } from '../../../ui/fields/search-input.tsx';
import { matchesWords } from '../../../ui/format.ts';
import { Row } from '../../../ui/layout/layout.tsx';
import { ResultsTable } from './results-table.tsx';
import { csvOf, type Order, sorted } from './rows.ts';

/** This month and the twelve before it. */
function recentMonths(): string[] {
  const now = new Date();
  return Array.from({ length: 13 }, (_, ago) =>
    new Date(Date.UTC(now.getFullYear(), now.getMonth() - ago)).toISOString().slice(0, 7),
  );
}

/** One table of results for all of the user's companies. */
export function ClientsResults(): ReactNode {
  const { params, change } = useAddress();
  const [typed, setTyped] = useState('');
  const period = params.getAll('period').find(isPeriod) ?? 'last_30_days';
  const periods = new Set([...Object.keys(RECENT_PERIODS), ...recentMonths(), period]);
  const order: Order = {
    by: figures.find((figure) => figure === params.get('sort')) ?? 'name',
    descending: params.get('order') === 'down',
  };
  const query = useApi('GET overview/results', { params: { period } }, { revalidateOnFocus: false });
  const matching = query.data?.items.filter(({ company_name }) => matchesWords(company_name, typed)) ?? [];
  const rows = sorted(matching, order);
  const onOrder = ({ by, descending }: Order): void =>
    change({ sort: by, order: descending ? 'down' : undefined }, { replace: true });

  return (
    <>
      <Row>
        <Select
          label="Period"
          hideLabel
          options={[...periods].map((value) => ({ value, label: periodName(t, value) }))}
          value={period}
          onChange={({ target }) => change({ period: target.value })}
        />
        <SearchInput label="Find a client" value={typed} onChange={({ target }) => setTyped(target.value)} />
        <Button
          icon={Download}
          disabled={rows.length === 0}
          onClick={() => saveCsv(csvOf(rows), `results-${period.replaceAll('_', '-')}.csv`)}
        >
          Export CSV
        </Button>
      </Row>
      <Loaded query={query}>
        {() =>
          rows.length === 0 ? (
            <EmptyState icon={Building2} title={typed ? 'No client matches' : 'No clients yet'}>
              {typed ? 'Try part of a name.' : 'Onboard a company, and its results will be here.'}
            </EmptyState>
          ) : (
            <>
              <ResultsTable {...{ rows, period, order, onOrder }} />
              <p className="muted">Days are on each company’s own clock. Different currencies are never added up.</p>
            </>
          )
        }
      </Loaded>
    </>
  );
}
