import type { ReactNode } from 'react';
import { useCompany } from '../../data/company.ts';
import { useApi } from '../../data/use-api.ts';
import { Card, Facts, Page } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { DeleteCompany } from './delete-company.tsx';

export function Settings(): ReactNode {
  const { company_name, time_zone } = useCompany();
  const profile = useApi('GET onboarding_form/{company_name}', { params: { company_name } });
  return (
    <Page narrow title="Settings" description={company_name}>
      <Card title="Company">
        <Loaded query={profile} quiet>
          {({ client_website_url }) => (
            <Facts
              facts={{ Name: company_name, Website: client_website_url, 'Time zone': time_zone.replaceAll('_', ' ') }}
            />
          )}
        </Loaded>
      </Card>
      <DeleteCompany />
    </Page>
  );
}
