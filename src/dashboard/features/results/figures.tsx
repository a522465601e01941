import type { ReactNode } from 'react';
import type { Results } from '../../../api/contract/insights.ts';
import {
  FIGURES,
  type Figure,
  HEADLINE_FIGURES,
  type ResultTable,
  shownFigures,
  tablesOf,
  usesNewsletter,
} from '../../../api/figures.ts';
import { t } from '../../data/language.ts';
import { useUser } from '../../data/session.ts';
import { useAddress } from '../../data/use-address.ts';
import { Card } from '../../ui/layout/layout.tsx';
import { BarChart, ChartTable, chartTitle } from './bar-chart.tsx';
import { FigureTable } from './figure-table.tsx';
import styles from './results.module.css';
import { NewsletterTotals, PressTotals, Total } from './totals.tsx';

export function Figures({ results }: { results: Results }): ReactNode {
  const { role } = useUser();
  const { params, change } = useAddress();
  const figures = shownFigures(results);
  const charted =
    figures.find((figure) => figure === params.get('chart')) ??
    figures.find((figure) => results.totals[figure] > 0) ??
    'views';
  const tables = tablesOf(t, results);

  const tile = (figure: Figure): ReactNode => (
    <button
      key={figure}
      type="button"
      aria-pressed={figure === charted}
      onClick={() => change({ chart: figure }, { replace: true })}
    >
      <Total results={results} figure={figure} />
    </button>
  );
  const card = (table: ResultTable): ReactNode => (
    <Card key={table.title} title={table.title}>
      <FigureTable
        results={results}
        table={table}
        linkTo={(key) => `/${role}/leads?${table.of.toLowerCase()}=${key}&period=${results.period}`}
      />
    </Card>
  );

  return (
    <>
      <fieldset className={styles.chooser} aria-label={t('Figure to chart')}>
        <div className={`${styles.tiles} ${styles.headline}`}>{HEADLINE_FIGURES.map(tile)}</div>
        <div className={styles.tiles}>{figures.filter((figure) => !HEADLINE_FIGURES.includes(figure)).map(tile)}</div>
      </fieldset>
      <Card title={chartTitle({ results, figure: charted })} description={`${t(FIGURES[charted].meaning)}.`}>
        {results.totals[charted] > 0 ? (
          <>
            <BarChart results={results} figure={charted} />
            <ChartTable results={results} figure={charted} />
          </>
        ) : (
          <p className="muted">
            {t('None in this period.')}{' '}
            {charted === 'views' && t('Views are counted once the stream is on the website.')}
          </p>
        )}
      </Card>
      <div className={styles.pair}>{tables.filter(({ comesFirst }) => comesFirst).map(card)}</div>
      <div className={styles.pair}>{tables.filter(({ comesFirst }) => !comesFirst).map(card)}</div>
      <div className={styles.pair}>
        {results.totals.presses > 0 && (
          <Card title={t('Presses')}>
            <PressTotals results={results} />
          </Card>
        )}
        {usesNewsletter(results) && (
          <Card title={t('Newsletter')}>
            <NewsletterTotals results={results} />
          </Card>
        )}
      </div>
    </>
  );
}
