import type { ReactNode } from 'react';
import type { Teaser } from '../../src/api/contract/stream.ts';
import { Cover } from './cover.tsx';
import { Icon } from './icon.tsx';
import { Kicker, PublishedOn } from './item-facts.tsx';
import type { LinkTo } from './link-to.ts';

interface CardProps {
  item: Teaser;
  link: ReturnType<LinkTo>;
  /** The first card of a page takes a whole row. */
  lead?: boolean;
}

export function Card({ item, link, lead = false }: CardProps): ReactNode {
  const sizes = lead ? '(min-width: 720px) 700px, 100vw' : 'auto, (min-width: 720px) 400px, 100vw';
  return (
    <article className={lead ? 'card lead' : 'card'}>
      {item.image ? <Cover image={item.image} alt="" sizes={sizes} eager={lead} /> : <div className="cover blank" />}
      <div className="card-text">
        <Kicker item={item} />
        <h2 dir="auto">
          <a {...link} data-card={item.slug}>
            {item.title}
          </a>
        </h2>
        {item.description && (
          <p className="summary" dir="auto">
            {item.description}
          </p>
        )}
        <p className="facts">
          <PublishedOn item={item} />
          {item.gated && (
            <span>
              <Icon name="lock" />
              Registered readers
            </span>
          )}
        </p>
      </div>
    </article>
  );
}
