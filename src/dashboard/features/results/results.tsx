import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeSpan, isMonth, isPeriod, periodName, RECENT_PERIODS } from '../../../api/figures.ts';
import { useCompany } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { useUser } from '../../data/session.ts';
import { useAddress } from '../../data/use-address.ts';
import { useApi } from '../../data/use-api.ts';
import { MailSettingsButton } from '../../shared/mail/mail-settings.tsx';
import { ButtonLink } from '../../ui/buttons/button.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { Select } from '../../ui/fields/field.tsx';
import { Page } from '../../ui/layout/layout.tsx';
import { Figures } from './figures.tsx';
import styles from './results.module.css';

export function ResultsScreen(): ReactNode {
  const { company_name, is_sample } = useCompany();
  const { role } = useUser();
  const { params, change } = useAddress();
  const period = params.getAll('period').find(isPeriod) ?? 'last_30_days';
  const query = useApi('GET results/', { params: { company_name, period } }, { keepPreviousData: true });
  const periods = new Set([...Object.keys(RECENT_PERIODS), ...(query.data?.months ?? []), period]);
  // The last whole month, where there is one.
  const month = isMonth(period) ? period : query.data?.months.slice(0, 2).at(-1);

  return (
    <Page
      title={t('Results')}
      description={t('What the content has earned.')}
      actions={
        <>
          <MailSettingsButton />
          {month && (
            <ButtonLink variant="primary" icon={FileText} href={`/${role}/results/report?month=${month}`}>
              {t('Monthly report')}
            </ButtonLink>
          )}
        </>
      }
    >
      <Notice>{is_sample && t('The sample starts with fictional figures. Your own visits are added to them.')}</Notice>
      <div className={styles.period}>
        <Select
          label={t('Period')}
          hideLabel
          options={[...periods].map((value) => ({ value, label: periodName(t, value) }))}
          value={period}
          onChange={(event) => change({ period: event.target.value })}
        />
        {query.data && (
          <p className="muted">{t('{span}, compared with the period before', { span: describeSpan(t, query.data) })}</p>
        )}
      </div>
      <Loaded query={query}>{(results) => <Figures results={results} />}</Loaded>
    </Page>
  );
}
