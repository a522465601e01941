import type { ComponentType, ReactNode } from 'react';
import { useParams } from 'wouter';
import type { CompanySettings } from '../../../api/contract/settings.ts';
import { useCompany } from '../../data/company.ts';
import { type TabbedScreen, type TabName, useTabs } from '../../data/tabs.ts';
import { useApi } from '../../data/use-api.ts';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { Page, Stack } from '../../ui/layout/layout.tsx';
import { Tabs } from '../../ui/layout/tabs.tsx';
import styles from './sectioned-page.module.css';

export interface SectionProps {
  settings: CompanySettings;
}

/** What each tab of a screen shows. */
export type Sections<Screen extends TabbedScreen> = Record<TabName<Screen>, ComponentType<SectionProps>>;

interface SectionedPageProps<Screen extends TabbedScreen> {
  title: string;
  description: string;
  screen: Screen;
  sections: Sections<Screen>;
  actions?: ReactNode;
  /** Stays beside every section. */
  Aside?: ComponentType<SectionProps>;
}

/** A screen of the chosen company's settings, with a tab and an address for each section. */
export function SectionedPage<Screen extends TabbedScreen>({
  screen,
  sections,
  Aside,
  ...header
}: SectionedPageProps<Screen>): ReactNode {
  const { company_name } = useCompany();
  // The name changes with a rename, which is no reason to blank the screen.
  const query = useApi('GET settings/{company_name}', { params: { company_name } }, { keepPreviousData: true });
  const { tabs, current } = useTabs(screen, useParams()['*']?.replace(/\/$/, ''));
  const Cards: ComponentType<SectionProps> = sections[current.name];

  return (
    <Page narrow={Aside ? undefined : true} {...header}>
      <Tabs label={`${header.title} sections`} tabs={tabs} current={current.href} />
      <Loaded query={query}>
        {(settings) => (
          <div className={Aside && styles.withAside}>
            <Stack>
              <Cards settings={settings} />
            </Stack>
            {Aside && (
              <div className={styles.aside}>
                <Aside settings={settings} />
              </div>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
