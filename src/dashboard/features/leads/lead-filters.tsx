import type { ReactNode } from 'react';
import type { LeadFilter } from '../../../api/contract/insights.ts';
import { isPeriod, periodName, RECENT_PERIODS } from '../../../api/figures.ts';
import { LEAD_STATUSES, leadStatuses } from '../../../api/lead-statuses.ts';
import { msg } from '../../../api/messages.ts';
import { SOURCES, sources } from '../../../api/sources.ts';
import { useCompany } from '../../data/company.ts';
import { t, translated } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { useAddress } from '../../data/use-address.ts';
import { TagFilter } from '../../shared/tags/tag-filter.tsx';
import { DownloadButton } from '../../ui/buttons/download-button.tsx';
import { type Option, Select } from '../../ui/fields/field.tsx';
import { SearchInput } from '../../ui/fields/search-input.tsx';
import { useDebouncedText } from '../../ui/fields/use-debounced-text.ts';
import styles from './leads.module.css';

const STEPS: { value: NonNullable<LeadFilter['did']>; label: string }[] = [
  { value: 'enquired', label: msg('Sent an enquiry') },
  { value: 'registered', label: msg('Registered') },
  { value: 'downloaded', label: msg('Downloaded') },
  { value: 'signed_up', label: msg('Signed up') },
  { value: 'claimed', label: msg('Claimed an offer') },
  { value: 'subscribed', label: msg('Subscribed') },
];

export function readFilter(params: URLSearchParams): LeadFilter {
  return {
    search: params.get('search') || undefined,
    did: STEPS.find(({ value }) => value === params.get('did'))?.value,
    item_id: params.get('item') || undefined,
    status: leadStatuses.find((status) => status === params.get('status')),
    source: sources.find((source) => source === params.get('source')),
    period: params.getAll('period').find(isPeriod),
    tag_id: params.get('tag') || undefined,
  };
}

export function LeadFilters({ filter, hasLeads }: { filter: LeadFilter; hasLeads: boolean }): ReactNode {
  const { company_name } = useCompany();
  const { change } = useAddress();
  const [typed, setTyped] = useDebouncedText(filter.search ?? '', (search) => change({ search }, { replace: true }));
  const periods = [...new Set([...Object.keys(RECENT_PERIODS), ...(filter.period ? [filter.period] : [])])];

  const select = (name: keyof LeadFilter, label: string, any: string, options: Option[]): ReactNode => (
    <Select
      label={label}
      hideLabel
      options={[{ value: '', label: any }, ...options]}
      value={filter[name] ?? ''}
      onChange={(event) => change({ [name]: event.target.value })}
    />
  );

  return (
    <div className={styles.filters}>
      <SearchInput label={t('Find a lead')} value={typed} onChange={(event) => setTyped(event.target.value)} />
      {select(
        'status',
        t('Status'),
        t('Any status'),
        leadStatuses.map((value) => ({ value, label: t(LEAD_STATUSES[value]) })),
      )}
      {select('did', t('What they did'), t('Any activity'), translated(STEPS))}
      {select(
        'source',
        t('Source'),
        t('Any source'),
        sources.map((value) => ({ value, label: t(SOURCES[value]) })),
      )}
      {select(
        'period',
        t('When they arrived'),
        t('Any time'),
        periods.map((value) => ({ value, label: periodName(t, value) })),
      )}
      <TagFilter />
      <DownloadButton
        disabled={!hasLeads}
        getLink={() => api('GET leads/export', { params: { company_name, ...filter } })}
      >
        {t('Export')}
      </DownloadButton>
    </div>
  );
}
