// The server's one way into the plugin.
import { createElement } from 'react';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import type { FirstPaint } from '../src/api/contract/stream.ts';
import { HostedStream } from './components/hosted-stream.tsx';
import { Stream } from './components/stream.tsx';
import { READER_TAG } from './element/tag.ts';
import { queryOf } from './place.ts';
import { HostedPage, type Site } from './rendering/hosted-page.tsx';
import { streamCss } from './rendering/stream-css.ts';
import type { Painted } from './screen.ts';

export { PAGE_SIZE, type Place, parsePlace } from './place.ts';
export type { Screen } from './screen.ts';

export interface PaintInput extends Painted {
  brandColors: string[];
  /** The address of the script that hydrates the markup. */
  script: string;
}

/** What the loader puts in its shadow root. */
export function renderFirstPaint({ brandColors, script, ...painted }: PaintInput): FirstPaint {
  const { home, screen } = painted;
  const stream = home ? (
    <HostedStream home={home} screen={screen} />
  ) : (
    <Stream screen={screen} linkTo={(place) => ({ href: queryOf(place), 'data-place': '' })} />
  );
  const reader = createElement(READER_TAG, { painted: JSON.stringify(painted), script }, stream);
  return { html: renderToString(reader), css: streamCss(brandColors) };
}

export function renderHostedPage(site: Site, input: PaintInput): string {
  const paint = renderFirstPaint({ ...input, home: site.home });
  return `<!doctype html>${renderToStaticMarkup(<HostedPage site={site} screen={input.screen} paint={paint} />)}`;
}
