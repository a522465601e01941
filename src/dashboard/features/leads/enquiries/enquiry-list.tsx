import { MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCompany } from '../../../data/company.ts';
import { closeDialog, showInDialog } from '../../../data/dialog-address.ts';
import { t } from '../../../data/language.ts';
import { api, useUser } from '../../../data/session.ts';
import { useAddress } from '../../../data/use-address.ts';
import { useApi } from '../../../data/use-api.ts';
import { ButtonLink } from '../../../ui/buttons/button.tsx';
import { DownloadButton } from '../../../ui/buttons/download-button.tsx';
import { EmptyState } from '../../../ui/feedback/empty-state.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { Pagination } from '../../../ui/layout/pagination.tsx';
import { LeadDialog } from '../lead-dialog.tsx';
import leadStyles from '../leads.module.css';
import styles from './enquiries.module.css';
import { EnquiryCard } from './enquiry-card.tsx';

export function EnquiryList(): ReactNode {
  const { company_name } = useCompany();
  const { role } = useUser();
  const { params, page, setPage } = useAddress();
  const query = useApi('GET enquiries/', { params: { company_name, page } }, { keepPreviousData: true });
  const openId = params.get('lead');
  const open = (lead: string): void => showInDialog({ lead });
  const toForms = <ButtonLink href={`/${role}/leads?show=forms`}>{t('See your forms')}</ButtonLink>;

  return (
    <>
      <Loaded query={query}>
        {({ items, total_count }) =>
          total_count === 0 ? (
            <EmptyState icon={MessageSquareText} title={t('No enquiries yet')} action={toForms}>
              {t('What readers send through a form arrives here, and by mail at once.')}
            </EmptyState>
          ) : (
            <>
              <div className={leadStyles.summary}>
                <p className="muted">
                  {t('{count, plural, one {# enquiry} other {# enquiries, newest first}}', { count: total_count })}
                </p>
                <DownloadButton getLink={() => api('GET enquiries/export', { params: { company_name } })}>
                  {t('Export')}
                </DownloadButton>
              </div>
              <ul className={styles.list} aria-label={t('Enquiries')}>
                {items.map((enquiry) => (
                  <EnquiryCard key={enquiry.id} enquiry={enquiry} onOpenLead={() => open(enquiry.lead_id)} />
                ))}
              </ul>
              <Pagination page={page} total={total_count} settled={!query.isLoading} onChange={setPage} />
            </>
          )
        }
      </Loaded>
      {openId && <LeadDialog key={openId} id={openId} onClose={() => closeDialog('lead', openId)} />}
    </>
  );
}
