import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { usePowers } from '../data/powers.ts';
import { useTabs } from '../data/tabs.ts';
import { Overview } from '../features/overview/overview.tsx';
import { ButtonLink } from '../ui/buttons/button.tsx';
import { Page } from '../ui/layout/layout.tsx';
import { Tabs } from '../ui/layout/tabs.tsx';
import { onDemand } from '../ui/on-demand.tsx';

const ClientsCalendar = onDemand<object>(
  async () => (await import('../features/release/calendar/clients-calendar.tsx')).ClientsCalendar,
);
const ClientsResults = onDemand<object>(
  async () => (await import('../features/overview/results/clients-results.tsx')).ClientsResults,
);

const SECTIONS = { '': Overview, calendar: ClientsCalendar, results: ClientsResults };

/** A writer gets only the calendar. */
export function ClientsScreen(): ReactNode {
  const [path] = useLocation();
  const { mayManage } = usePowers();
  const { tabs, current } = useTabs('clients', path.split('/')[3]);
  const Section = SECTIONS[current.name];
  const actions = mayManage && (
    <ButtonLink variant="primary" icon={Plus} href="/admin/intake">
      Onboard a company
    </ButtonLink>
  );
  return (
    <Page title="All clients" description="Every company that you look after, side by side." actions={actions}>
      {mayManage && <Tabs label="All clients sections" tabs={tabs} current={current.href} />}
      <Section />
    </Page>
  );
}
