// The server's one way into the plugin.
import { createElement } from 'react';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import type { FirstPaint, PublicCompany } from '../src/api/contract/stream.ts';
import { Stream } from './components/stream.tsx';
import { READER_TAG } from './element/tag.ts';
import { plainNavigation } from './navigation.ts';
import { Frame } from './rendering/frame.tsx';
import { HostedPage, MessagePage, type PageSettings } from './rendering/hosted-page.tsx';
import { streamCss } from './rendering/stream-css.ts';
import type { Painted } from './screen.ts';

export { hostedAddress, type Place, parsePlace } from './place.ts';
export { readOptions } from './rendering/options.ts';
export { type Facets, listQuery, type Options, type Screen } from './screen.ts';
export { openingOf, sectionsOf } from './sections.ts';

export interface PaintInput {
  company: PublicCompany;
  painted: Painted;
  /** The address of the script that hydrates the markup. */
  script: string;
}

/** What the loader puts in its shadow root. */
export function renderFirstPaint({ company, painted, script }: PaintInput, warnings: string[] = []): FirstPaint {
  // A root of its own, as in the browser, so that the ids React makes up are the same in both.
  const __html = renderToString(<Stream screen={painted.screen} navigation={plainNavigation(painted)} />);
  const html = renderToStaticMarkup(
    <Frame company={company} options={painted.options}>
      {createElement(READER_TAG, { painted: JSON.stringify(painted), script, dangerouslySetInnerHTML: { __html } })}
    </Frame>,
  );
  return { html, css: streamCss(company.brand_color), warnings };
}

export function renderHostedPage(input: PaintInput, settings: PageSettings): string {
  const { company, painted } = input;
  const page = <HostedPage company={company} painted={painted} paint={renderFirstPaint(input)} {...settings} />;
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}

export function renderMessagePage(title: string, text: string): string {
  return `<!doctype html>${renderToStaticMarkup(<MessagePage title={title} text={text} />)}`;
}
