import { type ReactNode, useState } from 'react';
import type { Results } from '../../../api/contract/insights.ts';
import { axisTop, FIGURES, type Figure, formatCount, formatDate } from '../../../api/figures.ts';
import styles from './chart.module.css';

interface ChartProps {
  results: Results;
  figure: Figure;
}

function pointsOf({ results: { series, step }, figure }: ChartProps): { label: string; value: number }[] {
  const form = step === 'day' ? ({ day: 'numeric' } as const) : ({ year: 'numeric' } as const);
  return series.map(({ day, counts }) => ({
    label: formatDate(day, { month: 'short', ...form }),
    value: counts[figure],
  }));
}

/** Plain elements rather than a canvas, so that it prints sharply and its text follows the page's. */
export function BarChart(props: ChartProps): ReactNode {
  const points = pointsOf(props);
  const [pointed, setPointed] = useState<string>();
  const values = points.map(({ value }) => value);
  const top = axisTop(values);
  const peak = points.find(({ value }) => value > 0 && value === Math.max(...values));
  const summary = peak ? `highest ${formatCount(peak.value)}, ${peak.label}` : 'none';
  const marks = new Set([0, Math.floor(points.length / 2), points.length - 1].map((index) => points[index]?.label));

  return (
    <div
      className={styles.chart}
      role="img"
      aria-label={`${FIGURES[props.figure].label} by ${props.results.step}: ${summary}`}
    >
      <div className={styles.levels}>
        {[top, top / 2, 0].map((level) => (
          <span key={level}>{formatCount(level)}</span>
        ))}
      </div>
      <div
        className={styles.bars}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}
      >
        {points.map(({ label, value }, index) => (
          <div key={label} data-pointed={label === pointed} onPointerEnter={() => setPointed(label)}>
            <div className={styles.bar} style={{ height: `${(value / top) * 100}%` }} />
            {label === pointed && (
              <span className={styles.tip} data-late={index > points.length / 2}>
                {label}: <b>{formatCount(value)}</b>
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
      <summary>Show the numbers</summary>
      <dl>
        {pointsOf(props).map(({ label, value }) => (
          <div key={label}>
            <dt className="muted">{label}</dt>
            <dd>{formatCount(value)}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
