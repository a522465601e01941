import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Results } from '../../../api/contract/insights.ts';
import { FIGURES, formatFigure, type ResultTable, ROW_HEADINGS } from '../../../api/figures.ts';
import { t } from '../../data/language.ts';
import styles from './chart.module.css';

interface FigureTableProps {
  results: Results;
  table: ResultTable;
  /** Where the leads of a row are listed. */
  linkTo?: (key: string) => string;
}

export function FigureTable({ results, table: { of, columns, rows }, linkTo }: FigureTableProps): ReactNode {
  // The bars show the first figure that any row has.
  const barred = columns.find((figure) => rows.some(({ counts }) => counts[figure] > 0)) ?? 'views';
  const most = Math.max(...rows.map(({ counts }) => counts[barred]));
  return (
    <table className={styles.table} data-wide={columns.length > 2}>
      <thead>
        <tr>
          <th scope="col">{t(ROW_HEADINGS[of])}</th>
          {columns.map((figure) => (
            <th key={figure} scope="col">
              {t(FIGURES[figure].label)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, name, counts }) => (
          <tr key={key}>
            <th scope="row">
              {linkTo && counts.leads > 0 ? <Link href={linkTo(key)}>{name}</Link> : name}
              {counts[barred] > 0 && (
                <div className={styles.share} style={{ width: `${(counts[barred] / most) * 100}%` }} />
              )}
            </th>
            {columns.map((figure) => (
              <td key={figure} data-zero={counts[figure] === 0}>
                {formatFigure(t, figure, counts[figure], results)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
