import { type ReactNode, useState } from 'react';
import type { Results } from '../../../api/contract/insights.ts';
import { axisTop, FIGURES, type Figure, formatDate, formatFigure } from '../../../api/figures.ts';
import { t } from '../../data/language.ts';
import styles from './chart.module.css';

interface ChartProps {
  results: Results;
  figure: Figure;
}

export function chartTitle({ figure, results: { step } }: ChartProps): string {
  return t('{figure} by {step, select, day {day} other {month}}', { figure: t(FIGURES[figure].label), step });
}

function pointsOf({ results, figure }: ChartProps): { label: string; value: number; shown: string }[] {
  const { series, step } = results;
  const form = step === 'day' ? ({ day: 'numeric' } as const) : ({ year: 'numeric' } as const);
  return series.map(({ day, counts }) => ({
    label: formatDate(t, day, { month: 'short', ...form }),
    value: counts[figure],
    shown: formatFigure(t, figure, counts[figure], results),
  }));
}

/** Plain elements rather than a canvas, so that it prints sharply and its text follows the page's. */
export function BarChart(props: ChartProps): ReactNode {
  const points = pointsOf(props);
  const [pointed, setPointed] = useState<string>();
  const values = points.map(({ value }) => value);
  const top = axisTop(values);
  const peak = points.find(({ value }) => value > 0 && value === Math.max(...values));
  const summary = peak ? t('highest {amount}, {when}', { amount: peak.shown, when: peak.label }) : t('none');
  const marks = new Set([0, Math.floor(points.length / 2), points.length - 1].map((index) => points[index]?.label));

  return (
    <div className={styles.chart} role="img" aria-label={`${chartTitle(props)}: ${summary}`}>
      <div className={styles.levels}>
        {[top, top / 2, 0].map((level) => (
          <span key={level}>{formatFigure(t, props.figure, level, props.results)}</span>
        ))}
      </div>
      <div
        className={styles.bars}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}
      >
        {points.map(({ label, value, shown }, index) => (
          <div key={label} data-pointed={label === pointed} onPointerEnter={() => setPointed(label)}>
            <div className={styles.bar} style={{ height: `${(value / top) * 100}%` }} />
            {label === pointed && (
              <span className={styles.tip} data-late={index > points.length / 2}>
                {label}: <b>{shown}</b>
              </span>
            )}
          </div>
        ))}
      </div>
      <div className={styles.marks}>{[...marks].map((label) => label && <span key={label}>{label}</span>)}</div>
    </div>
  );
}

/** The chart's numbers, for whoever cannot see or point at its bars. */
export function ChartTable(props: ChartProps): ReactNode {
  return (
    <details className={styles.numbers}>
      <summary>{t('Show the numbers')}</summary>
      <dl>
        {pointsOf(props).map(({ label, shown }) => (
          <div key={label}>
            <dt className="muted">{label}</dt>
            <dd>{shown}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
