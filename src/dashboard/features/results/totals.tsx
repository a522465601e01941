import type { ReactNode } from 'react';
import type { Results } from '../../../api/contract/insights.ts';
import { describeChange, FIGURES, type Figure, formatCount } from '../../../api/figures.ts';
import styles from './results.module.css';

export function describeSpan({ from, to }: Results): string {
  const format = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeZone: 'UTC' });
  return to < from ? 'Not begun' : format.formatRange(new Date(from), new Date(to));
}

export function Total({ results: { totals, previous }, figure }: { results: Results; figure: Figure }): ReactNode {
  return (
    <span className={styles.total}>
      <span className="muted">{FIGURES[figure].label}</span> <strong>{formatCount(totals[figure])}</strong>{' '}
      <small data-rose={totals[figure] > previous[figure]}>{describeChange(totals[figure], previous[figure])}</small>
    </span>
  );
}

export function NewsletterTotals({ results: { newsletter } }: { results: Results }): ReactNode {
  const totals = {
    'Newsletters sent': newsletter.sent,
    'Copies sent': newsletter.copies,
    Unsubscribed: newsletter.unsubscribed,
    'Subscribers today': newsletter.subscribers_now,
  };
  return (
    <dl className={styles.newsletter}>
      {Object.entries(totals).map(([label, count]) => (
        <div key={label} className={styles.total}>
          <dt className="muted">{label}</dt>
          <dd>
            <strong>{formatCount(count)}</strong>
          </dd>
        </div>
      ))}
    </dl>
  );
}
