import type { ReactNode } from 'react';
import type { Results } from '../../../api/contract/insights.ts';
import {
  describeChange,
  FIGURES,
  type Figure,
  formatCount,
  formatFigure,
  NEWSLETTER_FIGURES,
  PRESSES,
  presses,
} from '../../../api/figures.ts';
import { t } from '../../data/language.ts';
import styles from './results.module.css';

export function Total({ results, figure }: { results: Results; figure: Figure }): ReactNode {
  const { totals, previous } = results;
  return (
    <span className={styles.total}>
      <span className="muted">{t(FIGURES[figure].label)}</span>{' '}
      <strong>{formatFigure(t, figure, totals[figure], results)}</strong>{' '}
      <small data-rose={totals[figure] > previous[figure]}>{describeChange(t, figure, results)}</small>
    </span>
  );
}

export function NewsletterTotals({ results: { newsletter } }: { results: Results }): ReactNode {
  return <Counts counts={NEWSLETTER_FIGURES.map(([figure, label]) => [label, newsletter[figure]])} />;
}

export function PressTotals({ results }: { results: Results }): ReactNode {
  return <Counts counts={presses.map((press) => [PRESSES[press], results.presses[press]])} />;
}

function Counts({ counts }: { counts: [label: string, count: number][] }): ReactNode {
  return (
    <dl className={styles.counts}>
      {counts.map(([label, count]) => (
        <div key={label} className={styles.total}>
          <dt className="muted">{t(label)}</dt>
          <dd>
            <strong>{formatCount(t, count)}</strong>
          </dd>
        </div>
      ))}
    </dl>
  );
}
