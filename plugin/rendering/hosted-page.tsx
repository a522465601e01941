import type { ReactNode } from 'react';
import type { FirstPaint } from '../../src/api/contract/stream.ts';
import { hostedAddress } from '../place.ts';
import type { Screen } from '../screen.ts';
import pageCss from '../styles/hosted-page.css?inline';

export interface Site {
  name: string;
  description?: string;
  /** The company's own website. */
  website?: string;
  /** The address of the hosted list. */
  home: string;
  /** The address of the loader. */
  loader: string;
}

interface HostedPageProps {
  site: Site;
  screen: Screen;
  paint: FirstPaint;
}

/** A whole document around the stream. The declarative shadow root makes it readable without JavaScript. */
export function HostedPage({ site, screen, paint }: HostedPageProps): ReactNode {
  const Name = screen.kind === 'item' ? 'p' : 'h1';
  const shadowRoot = `<template shadowrootmode="open"><style>${paint.css}</style>${paint.html}</template>`;
  const Element = 'content-stream' as 'div';
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <PageFacts site={site} screen={screen} />
        <link rel="icon" href="data:," />
        <style>{pageCss}</style>
        <script defer src={site.loader} />
      </head>
      <body>
        <header>
          <Name className="name">
            <a className="home" href={site.home}>
              {site.name}
            </a>
          </Name>
          {site.website && <a href={site.website}>Visit our website</a>}
        </header>
        <main>
          <Element {...{ company_name: site.name }} dangerouslySetInnerHTML={{ __html: shadowRoot }} />
        </main>
      </body>
    </html>
  );
}

/** What search engines and link previews read. */
function PageFacts({ site, screen }: Omit<HostedPageProps, 'paint'>): ReactNode {
  if (screen.kind !== 'item' && screen.kind !== 'list') return <title>{`Not found · ${site.name}`}</title>;
  const item = screen.kind === 'item' ? screen.item : undefined;
  const { page } = screen.place;
  const heading = item?.title ?? (page > 1 ? `Posts, page ${page}` : 'Latest posts');
  const description = item ? item.description : site.description;
  const address = item?.url ?? hostedAddress(site.home, screen.place);
  const image = screen.kind === 'item' ? screen.item.image : screen.items[0]?.image;
  return (
    <>
      <title>{`${heading} · ${site.name}`}</title>
      <link rel="canonical" href={address} />
      {description && <meta name="description" content={description} />}
      <meta property="og:type" content={item ? 'article' : 'website'} />
      <meta property="og:site_name" content={site.name} />
      <meta property="og:title" content={item?.title ?? site.name} />
      <meta property="og:url" content={address} />
      {description && <meta property="og:description" content={description} />}
      {image && <meta property="og:image" content={image.card_url} />}
      {item?.published_on && <meta property="article:published_time" content={item.published_on} />}
      <meta name="twitter:card" content={image ? 'summary_large_image' : 'summary'} />
    </>
  );
}
