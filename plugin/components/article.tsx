import type { ReactNode } from 'react';
import type { Teaser } from '../../src/api/contract/stream.ts';
import { Cover } from './cover.tsx';
import { Gate } from './gate.tsx';
import { Icon } from './icon.tsx';
import { Kicker, PublishedOn } from './item-facts.tsx';
import type { LinkTo } from './link-to.ts';
import { Prose } from './prose.tsx';

const WORDS_PER_MINUTE = 230;

interface ArticleProps {
  item: Teaser;
  /** Sanitised HTML, or null while the item is gated. */
  content: string | null;
  backLink: ReturnType<LinkTo>;
  titleTag: 'h1' | 'h2';
}

export function Article({ item, content, backLink, titleTag: Title }: ArticleProps): ReactNode {
  return (
    <article className="article">
      <header>
        <a className="back" {...backLink}>
          <Icon name="back" />
          All posts
        </a>
        <Kicker item={item} />
        <Title className="title" dir="auto" tabIndex={-1} data-start="">
          {item.title}
        </Title>
        {item.description && (
          <p className="standfirst" dir="auto">
            {item.description}
          </p>
        )}
        <p className="facts">
          <PublishedOn item={item} />
          {content && <span>{`${readingMinutes(content)} min read`}</span>}
        </p>
      </header>
      {item.image && (
        <Cover image={item.image} alt={item.image_description} sizes="(min-width: 900px) 900px, 100vw" eager />
      )}
      {content === null ? (
        <Gate />
      ) : (
        <>
          <Prose html={content} />
          <footer>
            <a className="button" {...backLink}>
              <Icon name="back" />
              More posts
            </a>
          </footer>
        </>
      )}
    </article>
  );
}

function readingMinutes(html: string): number {
  const words = html.replace(/<[^>]*>/g, ' ').split(/\s+/).length;
  return Math.max(1, Math.round(words / WORDS_PER_MINUTE));
}
