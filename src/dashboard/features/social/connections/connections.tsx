import type { ReactNode } from 'react';
import { networks } from '../../../../api/networks.ts';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { useApi } from '../../../data/use-api.ts';
import { DataList } from '../../../ui/display/data-list.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { Card, Page } from '../../../ui/layout/layout.tsx';
import { ConnectionRows } from './connection-row.tsx';
import { ProblemPosts } from './problem-posts.tsx';

/** The tab in an admin's Settings. */
export function ConnectionSettings(): ReactNode {
  return (
    <>
      <ProblemPosts />
      <Card
        title="Social accounts"
        description="Released items are posted to each connected account, within its network’s daily limit."
      >
        <ConnectionList />
      </Card>
    </>
  );
}

export function ClientConnections(): ReactNode {
  const description = t(
    'Connect your accounts, and what is published for you can be posted there too. Your passwords stay with you.',
  );
  return (
    <Page title={t('Connections')} description={description} narrow>
      <ConnectionList />
    </Page>
  );
}

function ConnectionList(): ReactNode {
  const { company_name } = useCompany();
  return (
    <Loaded query={useApi('GET client_socials/check', { params: { company_name } })}>
      {(connections) => (
        <DataList label={t('Social accounts')}>
          {networks.map((network) => (
            <ConnectionRows key={network} connection={connections[network]} />
          ))}
        </DataList>
      )}
    </Loaded>
  );
}
