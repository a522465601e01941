import { Contact, SearchX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Lead } from '../../../api/contract/insights.ts';
import { SOURCES } from '../../../api/sources.ts';
import { useCompany } from '../../data/company.ts';
import { closeDialog, showInDialog } from '../../data/dialog-address.ts';
import { t } from '../../data/language.ts';
import { useAddress } from '../../data/use-address.ts';
import { useApi } from '../../data/use-api.ts';
import { TagList } from '../../shared/tags/tag-list.tsx';
import { Button } from '../../ui/buttons/button.tsx';
import { Avatar } from '../../ui/display/avatar.tsx';
import { Badge } from '../../ui/display/badge.tsx';
import { DataList, DataRow } from '../../ui/display/data-list.tsx';
import { EmptyState } from '../../ui/feedback/empty-state.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { formatDay } from '../../ui/format.ts';
import { Row } from '../../ui/layout/layout.tsx';
import { Pagination } from '../../ui/layout/pagination.tsx';
import { LeadDialog } from './lead-dialog.tsx';
import { LeadFilters, readFilter } from './lead-filters.tsx';
import styles from './leads.module.css';
import { LeadStatusBadge } from './status-badge.tsx';

export function LeadList(): ReactNode {
  const { company_name } = useCompany();
  const { params, page, change, setPage } = useAddress();
  const filter = readFilter(params);
  const query = useApi('GET leads/', { params: { company_name, page, ...filter } }, { keepPreviousData: true });
  // In the address, so that a mail can lead to one.
  const openId = params.get('lead');
  const open = (lead: string): void => showInDialog({ lead });
  const source = query.data?.items.find(({ item }) => item?.id === filter.item_id)?.item;
  const showAll = (): void => change({ search: '', did: '', item: '', status: '', source: '', period: '', tag: '' });

  return (
    <>
      <LeadFilters filter={filter} hasLeads={Boolean(query.data?.total_count)} />
      {filter.item_id && (
        <Row>
          <span className="muted">
            {source
              ? t('Only those who came from “{title}”', { title: source.title })
              : t('Only those who came from one item')}
          </span>
          <Button variant="ghost" icon={X} onClick={() => change({ item: '' })}>
            {t('Any item')}
          </Button>
        </Row>
      )}
      <Loaded query={query}>
        {({ items, total_count }) => (
          <>
            {total_count > 0 ? (
              <DataList label={t('Leads')}>
                {items.map((lead) => (
                  <LeadRow key={lead.id} lead={lead} onOpen={() => open(lead.id)} />
                ))}
              </DataList>
            ) : Object.values(filter).some(Boolean) ? (
              <EmptyState
                icon={SearchX}
                title={t('Nobody matches')}
                action={<Button onClick={showAll}>{t('Show everyone')}</Button>}
              >
                {t('Try part of a name or an address, or a longer time.')}
              </EmptyState>
            ) : (
              <EmptyState icon={Contact} title={t('No leads yet')}>
                {t('An event, a webinar or a report on the stream gives visitors a reason to leave their name.')}
              </EmptyState>
            )}
            <Pagination page={page} total={total_count} settled={!query.isLoading} onChange={setPage} />
          </>
        )}
      </Loaded>
      {openId && <LeadDialog key={openId} id={openId} onClose={() => closeDialog('lead', openId)} />}
    </>
  );
}

function LeadRow({ lead, onOpen }: { lead: Lead; onOpen: () => void }): ReactNode {
  const { name, email, item, source, since, enquiries, sign_ups, downloads, subscription } = lead;
  const { time_zone } = useCompany();
  return (
    <DataRow
      lead={<Avatar name={name || email} />}
      title={
        <button type="button" onClick={onOpen}>
          {name || email}
        </button>
      }
      detail={
        <div className={styles.origin}>
          {name && <span>{email}</span>}
          <span>{item ? t('From “{title}”', { title: item.title }) : t('From the stream')}</span>
          {source !== 'unknown' && <span>{t(SOURCES[source])}</span>}
          <TagList tags={lead.tags} unconfirmed={lead.unconfirmed_tags} />
        </div>
      }
    >
      {enquiries > 0 && (
        <Badge>{t('{count, plural, one {# enquiry} other {# enquiries}}', { count: enquiries })}</Badge>
      )}
      {sign_ups > 0 && <Badge>{t('{count, plural, one {# sign-up} other {# sign-ups}}', { count: sign_ups })}</Badge>}
      {downloads > 0 && (
        <Badge>{t('{count, plural, one {# download} other {# downloads}}', { count: downloads })}</Badge>
      )}
      {subscription === 'subscribed' && <Badge>{t('Subscriber')}</Badge>}
      {subscription === 'unsubscribed' && <Badge>{t('Unsubscribed')}</Badge>}
      <LeadStatusBadge {...lead} />
      <time className={styles.day} dateTime={since}>
        {formatDay(since, time_zone)}
      </time>
    </DataRow>
  );
}
