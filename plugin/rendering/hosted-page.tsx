import type { ReactNode } from 'react';
import type { FirstPaint, PublicCompany } from '../../src/api/contract/stream.ts';
import { hostedAddress } from '../place.ts';
import type { Painted } from '../screen.ts';
import pageCss from '../styles/hosted-page.css?inline';
import { Logo } from './about.tsx';
import { type CardImages, PageFacts } from './page-facts.tsx';

export interface PageSettings {
  /** The address of the loader. */
  loader: string;
  cardImages: CardImages;
  /** The page is in a site builder's frame, which has a header and a background of its own. */
  embedded: boolean;
  /** Shown above a preview. */
  remark?: string;
}

interface HostedPageProps extends PageSettings {
  company: PublicCompany;
  painted: Painted;
  paint: FirstPaint;
}

function Document({ head, children, ...data }: { head: ReactNode; children: ReactNode }): ReactNode {
  return (
    <html lang="en" {...data}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        {head}
        <style>{pageCss}</style>
      </head>
      <body>{children}</body>
    </html>
  );
}

/** A whole document around the stream. The declarative shadow root makes it readable without JavaScript. */
export function HostedPage({ company, painted, paint, ...page }: HostedPageProps): ReactNode {
  const { screen, options, home, hosted } = painted;
  const Name = screen.kind === 'item' ? 'p' : 'h1';
  const shadowRoot = `<template shadowrootmode="open"><style>${paint.css}</style>${paint.html}</template>`;
  const head = (
    <>
      <PageFacts company={company} screen={screen} cardImages={page.cardImages} />
      <link rel="icon" href={company.logo?.url ?? 'data:,'} />
      <script defer src={page.loader} />
    </>
  );
  return (
    <Document head={head} data-theme={options.theme} data-embedded={page.embedded || undefined}>
      {page.remark && <aside aria-label="About this preview">{page.remark}</aside>}
      {!page.embedded && (
        <header>
          <Name className="name">
            <a className="home" href={hostedAddress(home, {}, hosted?.kept)}>
              {company.logo && <Logo logo={company.logo} />}
              {company.company_name}
            </a>
          </Name>
          {company.website && (
            <a href={company.website} target="_top">
              Visit our website
            </a>
          )}
        </header>
      )}
      <main>
        <content-stream company_name={company.company_name} dangerouslySetInnerHTML={{ __html: shadowRoot }} />
      </main>
    </Document>
  );
}

/** For an address that leads to no stream at all. */
export function MessagePage({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <Document head={<title>{title}</title>}>
      <main className="message">
        <h1>{title}</h1>
        <p>{text}</p>
      </main>
    </Document>
  );
}
