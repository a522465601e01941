import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useCompany } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { useAddress } from '../../data/use-address.ts';
import { useApi } from '../../data/use-api.ts';
import { Badge } from '../../ui/display/badge.tsx';
import { DataList, DataRow } from '../../ui/display/data-list.tsx';
import { EmptyState } from '../../ui/feedback/empty-state.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { Pagination } from '../../ui/layout/pagination.tsx';
import { NewsletterBadge, summaryOf } from './status.tsx';
import { useNewsletterHome } from './use-newsletter.ts';

export function NewsletterList(): ReactNode {
  const { company_name, time_zone } = useCompany();
  const home = useNewsletterHome();
  const { page, setPage } = useAddress();
  const query = useApi('GET newsletter/', { params: { company_name, page } }, { refreshInterval: 10_000 });
  return (
    <Loaded query={query}>
      {({ items, total_count }) =>
        total_count === 0 ? (
          <EmptyState icon={Mail} title={t('No newsletters yet')}>
            {t(
              'Choose New newsletter to write a letter or pick items from the stream, or turn on a digest that sends itself.',
            )}
          </EmptyState>
        ) : (
          <>
            <DataList label={t('Newsletters')}>
              {items.map((newsletter) => (
                <DataRow
                  key={newsletter.id}
                  title={
                    <Link href={`${home}/edit/${newsletter.id}`}>{newsletter.subject || t('No subject yet')}</Link>
                  }
                  detail={summaryOf(newsletter, time_zone)}
                >
                  {newsletter.is_digest && <Badge>{t('Digest')}</Badge>}
                  <NewsletterBadge newsletter={newsletter} />
                </DataRow>
              ))}
            </DataList>
            <Pagination page={page} total={total_count} onChange={setPage} />
          </>
        )
      }
    </Loaded>
  );
}
