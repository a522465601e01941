import type { ReactNode } from 'react';
import type { Teaser } from '../../src/api/contract/stream.ts';
import { listOf, type Place } from '../place.ts';
import { Cover } from './cover.tsx';
import { Icon } from './icon.tsx';
import { DateLeaf, Day, Kicker, startOf, When } from './item-facts.tsx';
import { Link } from './link.tsx';

interface CardProps {
  item: Teaser;
  /** The place whose list the item will lead back to. */
  from: Place;
  /** Takes a whole row. */
  lead?: boolean;
  heading?: 'h2' | 'h3';
}

export function Card({ item, from, lead = false, heading: Heading = 'h2' }: CardProps): ReactNode {
  const sizes = lead ? '(min-width: 720px) 700px, 100vw' : 'auto, (min-width: 720px) 400px, 100vw';
  return (
    <li className={lead ? 'card lead' : 'card'} part="card">
      {item.image ? (
        <Cover image={item.image} alt="" sizes={sizes} eager={lead} />
      ) : (
        <div className="cover blank" part="image">
          <Icon name={item.type} />
        </div>
      )}
      {!item.has_ended && <DateLeaf item={item} />}
      <div className="card-text">
        <Kicker item={item} />
        <Heading className="card-title" part="card-title" dir="auto">
          <Link to={{ ...listOf(from), item: item.slug }} data-card={item.slug}>
            {item.title}
          </Link>
        </Heading>
        {item.description && (
          <p className="summary" part="summary" dir="auto">
            {item.description}
          </p>
        )}
        <p className="facts">
          {startOf(item) ? <When item={item} brief /> : <Day at={item.published_on} zone={item.time_zone} />}
          {item.gated && (
            <span>
              <Icon name="lock" />
              Registered readers
            </span>
          )}
        </p>
      </div>
    </li>
  );
}
