import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { t } from '../../data/language.ts';
import { Button, IconButton } from '../buttons/button.tsx';
import styles from './pagination.module.css';

export const PAGE_SIZE = 10;

interface PaginationProps {
  page: number;
  total: number;
  /** False while `total` may belong to an earlier request. */
  settled?: boolean;
  /** `replace` is set when the page no longer exists, as after archiving its last item. */
  onChange: (page: number, options?: { replace: boolean }) => void;
}

export function Pagination({ page, total, settled = true, onChange }: PaginationProps): ReactNode {
  const last = Math.max(1, Math.ceil(total / PAGE_SIZE));
  useEffect(() => {
    if (settled && page > last) onChange(last, { replace: true });
  }, [settled, page, last, onChange]);
  if (last === 1 || page > last) return null;

  const nearby = [...new Set([1, page - 1, page, page + 1, last])].filter((number) => number >= 1 && number <= last);
  return (
    <nav className={styles.pagination} aria-label={t('Pages')}>
      <p className="muted" aria-live="polite">
        {t('{first}–{last} of {total}', {
          first: (page - 1) * PAGE_SIZE + 1,
          last: Math.min(page * PAGE_SIZE, total),
          total,
        })}
      </p>
      <IconButton icon={ChevronLeft} label={t('Previous page')} busy={page === 1} onClick={() => onChange(page - 1)} />
      {nearby.map((number) => (
        <Button
          key={number}
          data-square
          variant={number === page ? 'secondary' : 'ghost'}
          aria-label={t('Page {number}', { number })}
          aria-current={number === page ? 'page' : undefined}
          onClick={() => onChange(number)}
        >
          {number}
        </Button>
      ))}
      <IconButton icon={ChevronRight} label={t('Next page')} busy={page === last} onClick={() => onChange(page + 1)} />
    </nav>
  );
}
