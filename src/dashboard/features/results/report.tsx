import { ArrowLeft, PenLine, Printer } from 'lucide-react';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { Redirect } from 'wouter';
import type { Results } from '../../../api/contract/insights.ts';
import {
  describeSpan,
  figures,
  HEADLINE_FIGURES,
  isMonth,
  periodName,
  type ResultTable,
  reportNote,
  signedCommentary,
  tablesOf,
  usesNewsletter,
} from '../../../api/figures.ts';
import { useCompany } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { api, useUser } from '../../data/session.ts';
import { useAddress } from '../../data/use-address.ts';
import { useApi } from '../../data/use-api.ts';
import { Button, ButtonLink } from '../../ui/buttons/button.tsx';
import { DownloadButton } from '../../ui/buttons/download-button.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { Select } from '../../ui/fields/field.tsx';
import { Page, Row } from '../../ui/layout/layout.tsx';
import { BarChart } from './bar-chart.tsx';
import { CommentaryDialog } from './commentary-dialog.tsx';
import { FigureTable } from './figure-table.tsx';
import styles from './report.module.css';
import { NewsletterTotals, PressTotals, Total } from './totals.tsx';

export function Report(): ReactNode {
  const { company_name } = useCompany();
  const { role } = useUser();
  const back = `/${role}/results`;
  const [isCommenting, setIsCommenting] = useState(false);
  const { params, change } = useAddress();
  const month = params.getAll('month').find(isMonth);
  const query = useApi('GET results/', month ? { params: { company_name, period: month } } : null, {
    keepPreviousData: true,
  });
  if (!month) return <Redirect to={back} replace />;
  const months = new Set([...(query.data?.months ?? []), month]);

  return (
    <Page
      narrow
      title={t('Monthly report')}
      actions={
        <ButtonLink icon={ArrowLeft} href={back}>
          {t('Results')}
        </ButtonLink>
      }
    >
      <Row>
        <Select
          label={t('Month')}
          hideLabel
          options={[...months].map((value) => ({ value, label: periodName(t, value) }))}
          value={month}
          onChange={(event) => change({ month: event.target.value })}
        />
        {role === 'admin' && (
          <Button icon={PenLine} disabled={query.data?.period !== month} onClick={() => setIsCommenting(true)}>
            {query.data?.commentary ? 'Edit commentary' : 'Add commentary'}
          </Button>
        )}
        <Button icon={Printer} onClick={() => window.print()}>
          {t('Print')}
        </Button>
        <DownloadButton
          variant="primary"
          getLink={() => api('GET results/report', { params: { company_name, month } })}
        >
          {t('Save as PDF')}
        </DownloadButton>
      </Row>
      <Loaded query={query}>{(results) => <Sheet results={results} />}</Loaded>
      {isCommenting && query.data && <CommentaryDialog results={query.data} onClose={() => setIsCommenting(false)} />}
    </Page>
  );
}

function Sheet({ results }: { results: Results }): ReactNode {
  const { is_sample } = useCompany();
  const { agency, brand, commentary } = results;
  const [color, logo_url] = [agency.color ?? brand.color, agency.logo_url ?? brand.logo_url];
  const tables = tablesOf(t, results);
  const charted = figures.filter((figure) => results.totals[figure] > 0);
  const section = (table: ResultTable): ReactNode => (
    <section key={table.title}>
      <h3>{table.title}</h3>
      <FigureTable results={results} table={table} />
    </section>
  );
  return (
    <article className={styles.sheet} style={{ '--brand': color ?? undefined } as CSSProperties}>
      <header>
        <div>
          <h2>{t('Results for {period}', { period: periodName(t, results.period) })}</h2>
          <p className="muted">
            {t('{agency} for {company}', { agency: agency.name, company: brand.name })} · {describeSpan(t, results)}
          </p>
        </div>
        {logo_url && <img src={logo_url} alt="" />}
      </header>
      <div className={styles.headline}>
        {HEADLINE_FIGURES.map((figure) => (
          <Total key={figure} results={results} figure={figure} />
        ))}
      </div>
      {commentary && (
        <section>
          <h3>{t('Commentary')}</h3>
          <p className={styles.commentary} dir="auto">
            {signedCommentary(commentary)}
          </p>
        </section>
      )}
      {tables.filter(({ comesFirst }) => comesFirst).map(section)}
      {charted.length > 0 && (
        <div className={styles.panels}>
          {charted.map((figure) => (
            <div key={figure}>
              <Total results={results} figure={figure} />
              <BarChart results={results} figure={figure} />
            </div>
          ))}
        </div>
      )}
      {results.totals.presses > 0 && (
        <section>
          <h3>{t('Presses')}</h3>
          <PressTotals results={results} />
        </section>
      )}
      {usesNewsletter(results) && (
        <section>
          <h3>{t('Newsletter')}</h3>
          <NewsletterTotals results={results} />
        </section>
      )}
      {tables.filter(({ comesFirst }) => !comesFirst).map(section)}
      <small className="muted">{reportNote(t, is_sample)}</small>
    </article>
  );
}
