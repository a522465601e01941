import { type ReactNode, useState } from 'react';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { useApi } from '../../../data/use-api.ts';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { Pagination } from '../../../ui/layout/pagination.tsx';
import styles from './enquiries.module.css';
import { EnquiryCard } from './enquiry-card.tsx';

/** What one lead has asked. Deleting an enquiry may delete the lead too. */
export function LeadEnquiries({ leadId, onDeleted }: { leadId: string; onDeleted: () => void }): ReactNode {
  const [page, setPage] = useState(1);
  const params = { company_name: useCompany().company_name, lead_id: leadId, page };
  const query = useApi('GET enquiries/', { params }, { keepPreviousData: true });
  return (
    <Loaded query={query}>
      {({ items, total_count }) => (
        <>
          <ul className={styles.list} aria-label={t('Their enquiries')}>
            {items.map((enquiry) => (
              <EnquiryCard key={enquiry.id} {...{ enquiry, onDeleted }} />
            ))}
          </ul>
          {total_count > items.length && (
            <Pagination page={page} total={total_count} settled={!query.isLoading} onChange={setPage} />
          )}
        </>
      )}
    </Loaded>
  );
}
