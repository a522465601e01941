import type { ReactNode } from 'react';
import type { Teaser } from '../../src/api/contract/stream.ts';
import { PAGE_SIZE } from '../place.ts';
import { Card } from './card.tsx';
import type { LinkTo } from './link-to.ts';
import { Pagination } from './pagination.tsx';

interface ItemListProps {
  items: Teaser[];
  totalCount: number;
  page: number;
  linkTo: LinkTo;
}

export function ItemList({ items, totalCount, page, linkTo }: ItemListProps): ReactNode {
  return (
    <>
      <ul key={page} className="cards" aria-label={`Posts, page ${page}`} tabIndex={-1} data-start="">
        {items.map((item, index) => (
          <li key={item.id}>
            <Card item={item} link={linkTo({ page, item: item.slug })} lead={index === 0} />
          </li>
        ))}
      </ul>
      <Pagination page={page} pageCount={Math.ceil(totalCount / PAGE_SIZE)} linkTo={linkTo} />
    </>
  );
}
