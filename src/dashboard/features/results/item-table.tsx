import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ItemResults } from '../../../api/contract/insights.ts';
import { FIGURES, type Figure, formatCount } from '../../../api/figures.ts';
import styles from './chart.module.css';

interface ItemTableProps {
  /** The best first. */
  items: ItemResults[];
  by: Figure;
  also: Figure[];
  linkTo?: (id: string) => string;
  /** Shown when there are no items. */
  children: ReactNode;
}

export function ItemTable({ items, by, also, linkTo, children }: ItemTableProps): ReactNode {
  const most = items[0]?.counts[by];
  if (!most) return <p className="muted">{children}</p>;
  const columns = [by, ...also];
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">Item</th>
          {columns.map((figure) => (
            <th key={figure} scope="col">
              {FIGURES[figure].label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {items.map(({ id, title, counts }) => (
          <tr key={id}>
            <th scope="row">
              {linkTo ? <Link href={linkTo(id)}>{title}</Link> : title}
              <div className={styles.share} style={{ width: `${(counts[by] / most) * 100}%` }} />
            </th>
            {columns.map((figure) => (
              <td key={figure}>{formatCount(counts[figure])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
