import type { ReactNode } from 'react';
import { pageAddress } from '../place.ts';
import { ogLocaleOf } from './language.ts';
import { type FactsInput, pageFacts } from './page-facts.ts';

/** The company's pictures for link previews of pages that have none. */
export interface CardImages {
  facebook?: string;
  twitter?: string;
}

export interface PageHeadProps extends FactsInput {
  cardImages: CardImages;
  feed: string;
}

/** What search engines and link previews read. */
export function PageHead({ company, painted, t, cardImages, feed }: PageHeadProps): ReactNode {
  const { screen, sharing, home } = painted;
  const { heading, title, description, canonical, noindex, structured_data } = pageFacts({ company, painted, t });
  const item = screen.kind === 'item' ? screen.item : undefined;
  const robots = noindex && <meta name="robots" content="noindex" />;
  if (!item && screen.kind !== 'list') {
    return (
      <>
        <title>{title}</title>
        {robots}
      </>
    );
  }

  const lastResort = company.hero?.image ?? (screen.kind === 'list' ? screen.items[0]?.image : undefined);
  const imageFor = (own?: string): string | undefined =>
    item?.image?.card_url ?? own ?? cardImages.facebook ?? cardImages.twitter ?? lastResort?.card_url;
  // Facebook reads the card anew at this address, and an embed's page has none for the item.
  const cardAddress =
    item && home.kind === 'embed'
      ? pageAddress(sharing, { item: item.slug, section: screen.place.section })
      : canonical;
  const properties = {
    'og:type': item ? 'article' : 'website',
    'og:locale': ogLocaleOf(t.language),
    'og:site_name': company.company_name,
    'og:title': item ? heading : title,
    'og:url': cardAddress,
    'og:description': item?.description || description,
    'og:image': imageFor(cardImages.facebook),
    'og:image:alt': item?.image && item.image_description,
    'article:published_time': item?.published_on,
  };
  const names = {
    description,
    author: item?.author?.name,
    'twitter:card': imageFor() ? 'summary_large_image' : 'summary',
    'twitter:image': imageFor(cardImages.twitter),
  };
  // An escaped `<` cannot close the script element.
  const scripts = structured_data.map((data) => JSON.stringify(data).replaceAll('<', '\\u003c'));

  return (
    <>
      <title>{title}</title>
      <link rel="canonical" href={canonical} />
      <link rel="alternate" type="application/rss+xml" title={company.company_name} href={feed} />
      {robots}
      {Object.entries(properties).map(([key, text]) => text && <meta key={key} property={key} content={text} />)}
      {Object.entries(names).map(([key, text]) => text && <meta key={key} name={key} content={text} />)}
      {scripts.map((__html) => (
        <script key={__html} type="application/ld+json" dangerouslySetInnerHTML={{ __html }} />
      ))}
    </>
  );
}
