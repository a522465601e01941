import { Fragment, type ReactNode } from 'react';
import { Icon } from './icon.tsx';
import type { LinkTo } from './link-to.ts';

interface PaginationProps {
  page: number;
  pageCount: number;
  linkTo: LinkTo;
}

export function Pagination({ page, pageCount, linkTo }: PaginationProps): ReactNode {
  if (pageCount < 2) return null;
  const numbers = [...new Set([1, page - 1, page, page + 1, pageCount])].filter((n) => n >= 1 && n <= pageCount);
  return (
    <nav className="pagination" aria-label="Pages of posts">
      {page > 1 && (
        <a className="button newer" rel="prev" {...linkTo({ page: page - 1 })}>
          <Icon name="back" />
          Newer
        </a>
      )}
      <span className="position">{`${page} of ${pageCount}`}</span>
      <span className="numbers">
        {numbers.map((number, index) => (
          <Fragment key={number}>
            {number - (numbers[index - 1] ?? 0) > 1 && <span aria-hidden="true">…</span>}
            <a className="number" aria-current={number === page && 'page'} {...linkTo({ page: number })}>
              {number}
            </a>
          </Fragment>
        ))}
      </span>
      {page < pageCount && (
        <a className="button older" rel="next" {...linkTo({ page: page + 1 })}>
          Older
          <Icon name="forward" />
        </a>
      )}
    </nav>
  );
}
