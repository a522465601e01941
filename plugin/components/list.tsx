import type { ReactNode } from 'react';
import type { Teaser } from '../../src/api/contract/stream.ts';
import { useNavigation } from '../navigation.ts';
import { filtersOf, type Place, queryOf } from '../place.ts';
import { useT } from '../words.ts';
import { AboutAuthor } from './author.tsx';
import { Breadcrumbs } from './breadcrumbs.tsx';
import { Card } from './card.tsx';
import { Filters } from './filters.tsx';
import { Link } from './link.tsx';
import { Missing, Notice } from './notice.tsx';
import { Pagination } from './pagination.tsx';

interface ListProps {
  place: Place;
  items: Teaser[];
  total_count: number;
}

export function List({ place, items, total_count: total }: ListProps): ReactNode {
  const t = useT();
  const { options, facets, hosted } = useNavigation();
  const { type, topic, date, search, page = 1 } = place;
  const narrowed = Boolean(topic || date || search);
  const filtered = queryOf(filtersOf(place)) !== '';
  const author = place.author ? items[0]?.author : undefined;
  // In an embed or a frame, a topic is only a filter.
  const isTopicPage = topic && hosted && !new URLSearchParams(hosted.kept).has('embed');
  const full = !options.compact && facets.types.length > 0;

  return (
    <>
      {!options.compact && (author || isTopicPage) && (
        <header className="subject" part="subject">
          <Breadcrumbs place={{}} />
          {author ? (
            <AboutAuthor author={author} Title={hosted ? 'h1' : 'h2'} />
          ) : (
            <h1 className="title" dir="auto">
              {topic}
            </h1>
          )}
        </header>
      )}
      {full && <Filters place={place} />}
      {full && (
        <p className="tally">
          <span role="status" className={narrowed && total > 0 ? undefined : 'unseen'}>
            {filtered &&
              (search
                ? t('{total, plural, one {# result} other {# results}} for “{search}”', { total, search })
                : t('{total, plural, one {# result} other {# results}}', { total }))}
          </span>
          {narrowed && total > 0 && <Link to={{ type }}>{t('Clear filters')}</Link>}
        </p>
      )}
      {items.length > 0 ? (
        <ul key={queryOf(place)} className="cards" part="cards" aria-label={t('Posts')} tabIndex={-1} data-start="">
          {items.map((item, index) => (
            <Card key={item.id} item={item} from={place} lead={full && !filtered && page === 1 && index === 0} />
          ))}
        </ul>
      ) : total > 0 ? (
        <Missing place={place} />
      ) : filtered ? (
        <Notice title={t('Nothing matches')} action={{ label: t('Clear filters'), to: {} }}>
          {t('Try fewer words, or another topic or date.')}
        </Notice>
      ) : (
        <Notice title={t('Nothing here yet')}>{t('Please check back soon.')}</Notice>
      )}
      {full && items.length > 0 && <Pagination place={place} pageCount={Math.ceil(total / options.pageSize)} />}
    </>
  );
}
