import type { ReactNode } from 'react';
import type { Teaser } from '../../src/api/contract/stream.ts';
import { rich } from '../../src/api/rich.ts';
import { summaryOf } from '../../src/api/summary.ts';
import { hasTrait } from '../../src/api/type-traits.ts';
import { listOf, type Place } from '../place.ts';
import { useT } from '../words.ts';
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
  const t = useT();
  const sizes = lead ? '(min-width: 720px) 700px, 100vw' : 'auto, (min-width: 720px) 400px, 100vw';
  const summary = summaryOf(item);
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
        {summary && (
          <p className="summary" part="summary" dir="auto">
            {summary}
          </p>
        )}
        <p className="facts">
          <CardDate item={item} />
          {item.gated && (
            <span>
              <Icon name="lock" />
              {t('Registered readers')}
            </span>
          )}
        </p>
      </div>
    </li>
  );
}

function CardDate({ item }: { item: Teaser }): ReactNode {
  const t = useT();
  if (startOf(item)) return <When item={item} brief />;
  if (!hasTrait(item.type, 'claimable') || !item.ends_at) return <Day at={item.published_on} zone={item.time_zone} />;
  // An offer that ends at midnight lasts until the day before.
  const lastMoment = new Date(Date.parse(item.ends_at) - 1).toISOString();
  return <span>{rich(t, 'Until <day></day>', { day: () => <Day at={lastMoment} zone={item.time_zone} /> })}</span>;
}
