import type { ReactNode } from 'react';
import { listOf, type Place } from '../place.ts';
import { useT } from '../words.ts';
import { Icon } from './icon.tsx';
import { Link } from './link.tsx';

/** Leads up to the list that `place` was reached from, and to the page of `topic`. */
export function Breadcrumbs({ place, topic }: { place: Place; topic?: string }): ReactNode {
  const t = useT();
  return (
    <nav className="breadcrumbs" part="breadcrumbs" aria-label={t('Breadcrumb')}>
      <Link className="back" to={listOf(place)}>
        <Icon name="back" />
        {t('All posts')}
      </Link>
      {topic && (
        <Link to={{ topic }} dir="auto">
          {topic}
        </Link>
      )}
    </nav>
  );
}
