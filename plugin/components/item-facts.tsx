import type { ReactNode } from 'react';
import { CONTENT_TYPES } from '../../src/api/content-types.ts';
import type { Teaser } from '../../src/api/contract/stream.ts';

/** The line above a title: the kind of item, unless it is an article, and its first topic. */
export function Kicker({ item }: { item: Teaser }): ReactNode {
  const kind = item.type === 'articles' ? undefined : CONTENT_TYPES[item.type].singular;
  const text = [kind, item.services[0]].filter(Boolean).join(' · ');
  return text && <p className="kicker">{text}</p>;
}

/** The day in the item's own zone, which the server and every browser agree on. */
export function PublishedOn({ item }: { item: Teaser }): ReactNode {
  if (!item.published_on) return null;
  const day = new Date(item.published_on).toLocaleDateString('en-US', { dateStyle: 'long', timeZone: item.time_zone });
  return <time dateTime={item.published_on}>{day}</time>;
}
