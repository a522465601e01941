import { ListOrdered } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg } from '../../../api/messages.ts';
import { useCompany } from '../../data/company.ts';
import { t, translated } from '../../data/language.ts';
import { useAddress } from '../../data/use-address.ts';
import { useApi } from '../../data/use-api.ts';
import { PostsToApprove } from '../../features/social/composed/posts-to-approve.tsx';
import { ButtonLink } from '../../ui/buttons/button.tsx';
import { EmptyState } from '../../ui/feedback/empty-state.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { Page } from '../../ui/layout/layout.tsx';
import { Tabs } from '../../ui/layout/tabs.tsx';
import { ClientList } from './client-list.tsx';

const hrefOf = (day?: number): string => (day === undefined ? '/client/queue' : `/client/queue?day=${day}`);

const TABS = [
  { href: hrefOf(), label: msg('All') },
  ...[msg('Today'), msg('Tomorrow'), msg('In 2 days')].map((label, day) => ({ href: hrefOf(day), label })),
];

export function ClientQueue(): ReactNode {
  const { company_name } = useCompany();
  const { params, page } = useAddress();
  const day_filter = /^\d{1,4}$/.test(params.get('day') ?? '') ? Number(params.get('day')) : undefined;
  const query = useApi(
    'GET articles/client/queued-articles',
    { params: { company_name, day_filter, page } },
    { keepPreviousData: true },
  );
  const waiting = useApi('GET articles/queue/tally', { params: { company_name } }).data?.awaiting_approval ?? 0;

  return (
    <Page title={t('Queue')} description={t('What is coming next. Open anything to read it.')}>
      {waiting > 0 && (
        <Notice tone="warning">
          {t('{count, plural, one {# item needs} other {# items need}} your approval. Nothing goes out without it.', {
            count: waiting,
          })}
        </Notice>
      )}
      <PostsToApprove />
      <Tabs label={t('Day')} tabs={translated(TABS)} current={hrefOf(day_filter)} />
      <ClientList
        query={query}
        empty={
          day_filter === undefined ? (
            <EmptyState icon={ListOrdered} title={t('Nothing is queued')}>
              {t('Check back soon: what your account manager lines up appears here.')}
            </EmptyState>
          ) : (
            <EmptyState
              icon={ListOrdered}
              title={t('Nothing goes out that day')}
              action={<ButtonLink href={hrefOf()}>{t('Show all')}</ButtonLink>}
            >
              {t('There may be more on other days.')}
            </EmptyState>
          )
        }
      />
    </Page>
  );
}
