import type { ReactNode } from 'react';
import type { ItemPreview, StreamedItem } from '../../src/api/contract/stream.ts';
import { rich } from '../../src/api/rich.ts';
import { hasTrait } from '../../src/api/type-traits.ts';
import { useNavigation } from '../navigation.ts';
import type { Place } from '../place.ts';
import { openingOf, sectionAt } from '../sections.ts';
import { useT } from '../words.ts';
import { AboutAuthor, Byline } from './author.tsx';
import { Breadcrumbs } from './breadcrumbs.tsx';
import { CallToAction } from './call-to-action.tsx';
import { Card } from './card.tsx';
import { Cover } from './cover.tsx';
import { EventDetails, ReportDetails } from './details.tsx';
import { Gate } from './gate.tsx';
import { Contents, Turner } from './guide.tsx';
import { Day, Kicker } from './item-facts.tsx';
import { OfferDetails } from './offer.tsx';
import { Prose } from './prose.tsx';
import { Share } from './share.tsx';

interface ItemProps {
  item: ItemPreview | StreamedItem;
  place: Place;
}

/** An item of any type. A guide opens on its introduction or first written page, and shows others in place of that. */
export function Item({ item, place: reached }: ItemProps): ReactNode {
  const t = useT();
  const { hosted, options } = useNavigation();
  const Title = hosted ? 'h1' : 'h2';
  const hasTopicPages = !options.compact && !options.topic;
  const open = 'content' in item ? item : undefined;
  const section = sectionAt(item, reached);
  const place = { ...reached, item: item.slug, section: section?.slug };
  const pages = open?.pages ?? [];
  const opening = open && openingOf(open);
  const { author } = item;
  const guide = { pages, place, opening };

  return (
    <>
      <article className={pages.length > 0 ? 'article guide' : 'article'} part="item">
        <header>
          <Breadcrumbs place={place} topic={hasTopicPages ? item.services[0] : undefined} />
          {section ? <p className="kicker">{item.title}</p> : <Kicker item={item} withTopic={!hasTopicPages} />}
          <Title className="title" part="title" dir="auto" tabIndex={-1} data-start="">
            {(section ?? item).title}
          </Title>
          {!section && item.description && (
            <p className="standfirst" dir="auto">
              {item.description}
            </p>
          )}
          {!section && !hasTrait(item.type, 'scheduled') && !hasTrait(item.type, 'claimable') && (
            <p className="facts">
              {author && <span>{rich(t, 'By <author></author>', { author: () => <Byline author={author} /> })}</span>}
              {!hasTrait(item.type, 'file') && <Day at={item.published_on} zone={item.time_zone} />}
              {open && <span>{t('{minutes} min read', { minutes: open.reading_minutes })}</span>}
            </p>
          )}
        </header>
        {hasTrait(item.type, 'scheduled') && <EventDetails item={item} />}
        {hasTrait(item.type, 'claimable') && <OfferDetails item={item} />}
        {hasTrait(item.type, 'file') && <ReportDetails item={item} />}
        {!section && item.image && (
          <Cover image={item.image} alt={item.image_description} sizes="(min-width: 900px) 900px, 100vw" eager />
        )}
        {!section && opening && (
          <h2 className="opening" dir="auto">
            {opening.title}
          </h2>
        )}
        {open ? (
          <Prose key={place.section ?? item.id} {...(section ?? opening ?? open)} forms={open.forms} />
        ) : (
          <Gate />
        )}
        {pages.length > 0 && <Turner {...guide} />}
        {pages.length > 0 && <Contents {...guide} />}
        {item.call_to_action && <CallToAction {...item.call_to_action} />}
        <footer>
          {author && (author.bio || author.photo) && <AboutAuthor author={author} />}
          <Share
            key={section?.slug}
            item={item}
            place={place}
            heading={section ? `${item.title}: ${section.title}` : item.title}
          />
          {item.disclaimer && (
            <p className="disclaimer" part="disclaimer" dir="auto">
              {item.disclaimer}
            </p>
          )}
        </footer>
      </article>
      {item.related.length > 0 && (
        <div className="related" part="related">
          <h2 className="label">{t('Keep reading')}</h2>
          <ul className="cards">
            {item.related.map((other) => (
              <Card key={other.id} item={other} from={place} heading="h3" />
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
