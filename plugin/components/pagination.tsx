import { Fragment, type ReactNode } from 'react';
import type { Place } from '../place.ts';
import { useT } from '../words.ts';
import { Icon } from './icon.tsx';
import { Link } from './link.tsx';

export function Pagination({ place, pageCount }: { place: Place; pageCount: number }): ReactNode {
  const t = useT();
  const { page = 1 } = place;
  if (pageCount < 2) return null;
  const numbers = [...new Set([1, page - 1, page, page + 1, pageCount])].filter((n) => n >= 1 && n <= pageCount);
  return (
    <nav className="pagination" part="pagination" aria-label={t('Pages of posts')}>
      {page > 1 && (
        <Link className="button previous" part="button" rel="prev" to={{ ...place, page: page - 1 }}>
          <Icon name="back" />
          {t('Previous')}
        </Link>
      )}
      <span className="position">{t('{page} of {pageCount}', { page, pageCount })}</span>
      <span className="numbers">
        {numbers.map((number, index) => (
          <Fragment key={number}>
            {number - (numbers[index - 1] ?? 0) > 1 && <span aria-hidden="true">…</span>}
            <Link className="number" aria-current={number === page && 'page'} to={{ ...place, page: number }}>
              {number}
            </Link>
          </Fragment>
        ))}
      </span>
      {page < pageCount && (
        <Link className="button next" part="button" rel="next" to={{ ...place, page: page + 1 }}>
          {t('Next')}
          <Icon name="forward" />
        </Link>
      )}
    </nav>
  );
}
