import { Archive, Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg } from '../../../api/messages.ts';
import { useCompany } from '../../data/company.ts';
import { t, translated } from '../../data/language.ts';
import { useAddress } from '../../data/use-address.ts';
import { useApi } from '../../data/use-api.ts';
import { EmptyState } from '../../ui/feedback/empty-state.tsx';
import { Page } from '../../ui/layout/layout.tsx';
import { PAGE_SIZE } from '../../ui/layout/pagination.tsx';
import { Tabs } from '../../ui/layout/tabs.tsx';
import { ClientList } from './client-list.tsx';

const LIVE = { href: '/client/stream', label: msg('Live') };
const ARCHIVE = { href: '/client/stream?show=archive', label: msg('Archive') };

export function ClientStream(): ReactNode {
  const isArchive = useAddress().params.get('show') === 'archive';
  return (
    <Page title={t('Stream')} description={t('What visitors can read on your website.')}>
      <Tabs
        label={t('Stream sections')}
        tabs={translated([LIVE, ARCHIVE])}
        current={(isArchive ? ARCHIVE : LIVE).href}
      />
      {isArchive ? <Archived /> : <Live />}
    </Page>
  );
}

function Live(): ReactNode {
  const params = { company_name: useCompany().company_name, page: useAddress().page };
  return (
    <ClientList
      query={useApi('GET articles/client/streamed-articles', { params }, { keepPreviousData: true })}
      empty={
        <EmptyState icon={Radio} title={t('Nothing is live')}>
          {t('Look in the queue to see what is on its way.')}
        </EmptyState>
      }
    />
  );
}

function Archived(): ReactNode {
  const params = { company_name: useCompany().company_name, skip: (useAddress().page - 1) * PAGE_SIZE };
  return (
    <ClientList
      query={useApi('GET articles/client/archived-articles', { params }, { keepPreviousData: true })}
      empty={
        <EmptyState icon={Archive} title={t('The archive is empty')}>
          {t('What is taken off your stream is kept here.')}
        </EmptyState>
      }
    />
  );
}
