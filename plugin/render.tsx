// The server's only entry into the plugin.
import { createElement, type ReactNode } from 'react';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import type { FirstPaint } from '../src/api/contract/stream.ts';
import type { Translate } from '../src/api/messages.ts';
import { Stream } from './components/stream.tsx';
import { READER_TAG } from './element/tag.ts';
import { plainNavigation } from './navigation.ts';
import { Frame } from './rendering/frame.tsx';
import { type DocumentSettings, HostedPage, MessagePage } from './rendering/hosted-page.tsx';
import { LinksPage, type LinksPageProps } from './rendering/links-page.tsx';
import { type FactsInput, pageFacts } from './rendering/page-facts.ts';
import { PageHead, type PageHeadProps } from './rendering/page-head.tsx';
import { scopedStreamCss, streamCss } from './rendering/stream-css.ts';
import type { Painted } from './screen.ts';
import { TranslateContext } from './words.ts';

export { formIdsIn } from './forms/blocks.ts';
export type { FormInput } from './forms/markup.tsx';
export { homeAddress, type Place, pageAddress, parsePlace, topicSlug } from './place.ts';
export { renderForm, renderFormPaint } from './rendering/forms.tsx';
export type { ProfileLink } from './rendering/links-page.tsx';
export { readFormOptions, readOptions } from './rendering/options.ts';
export { pageFacts } from './rendering/page-facts.ts';
export { type Facets, listQuery, type Options, type Painted, type Screen } from './screen.ts';
export { openingOf, sectionsOf } from './sections.ts';

export interface PaintInput extends FactsInput {
  /** The address of the script that hydrates the markup. */
  script: string;
}

export interface PageInput extends PageHeadProps {
  /** The address of `page.ts`, built. */
  script: string;
  /** Where that script sends a person at once, in place of hydrating. */
  forwardTo?: string;
}

function markupOf(t: Translate, children: ReactNode, render = renderToStaticMarkup): string {
  return render(<TranslateContext value={t}>{children}</TranslateContext>);
}

/** In a root of its own, as in the browser, so that the ids React generates are the same in both. */
function reader({ painted, t }: FactsInput, attributes: object): ReactNode {
  const __html = markupOf(t, <Stream screen={painted.screen} navigation={plainNavigation(painted)} />, renderToString);
  return createElement(READER_TAG, { ...attributes, dangerouslySetInnerHTML: { __html } });
}

/** What the loader puts in its shadow root. */
export function renderFirstPaint(input: PaintInput, warnings: string[] = []): FirstPaint {
  const { company, painted, script, t } = input;
  const html = markupOf(
    t,
    <Frame company={company} options={painted.options}>
      {reader(input, { painted: JSON.stringify(painted), script })}
    </Frame>,
  );
  return { html, css: streamCss(company.brand_color), warnings };
}

/** Items, authors and topics have an H1 in the stream. Any other screen gets one from what surrounds it. */
function hasHeading({ screen, options }: Painted): boolean {
  if (screen.kind !== 'list' || options.compact) return screen.kind === 'item';
  return Boolean(screen.place.topic || (screen.place.author && screen.items.length > 0));
}

function headOf({ script, forwardTo, ...input }: PageInput): ReactNode {
  return (
    <>
      <PageHead {...input} />
      <style>{scopedStreamCss(input.company.brand_color)}</style>
      <script src={script} defer={!forwardTo} data-forward={forwardTo} />
    </>
  );
}

/** The stream as ordinary HTML, which any reader of text finds. */
function streamOf(input: PageInput, options = input.painted.options, before?: ReactNode): ReactNode {
  const { company, painted } = input;
  return (
    <div className="tributary-stream">
      {before}
      {/* The banner is hidden above an item, topic or author, and readers of text would still get it first. */}
      <Frame company={hasHeading(painted) ? { ...company, hero: null } : company} options={options}>
        {reader(input, { painted: JSON.stringify(painted) })}
      </Frame>
    </div>
  );
}

export function renderHostedPage(input: PageInput, settings: DocumentSettings = {}): string {
  const { company, painted } = input;
  const page = (
    <HostedPage {...{ company, painted }} head={headOf(input)} hasHeading={hasHeading(painted)} {...settings}>
      {/* The whole page takes the theme, so the stream needs no panel of its own. */}
      {streamOf(input, { ...painted.options, theme: undefined })}
    </HostedPage>
  );
  return `<!doctype html>${markupOf(input.t, page)}`;
}

/** For a page that another server puts together. */
export function renderFragments(input: PageInput): { head: string; body: string } {
  const { painted, t } = input;
  if (painted.options.compact) return { head: '', body: renderLatest(input) };
  const heading = !hasHeading(painted) && <h1 className="unseen">{pageFacts(input).heading}</h1>;
  return {
    head: renderToStaticMarkup(headOf(input)),
    body: markupOf(t, streamOf(input, painted.options, heading)),
  };
}

/** A few cards on a page that is about something else. They are only links, so they need no script. */
function renderLatest({ company, painted, t }: PageInput): string {
  return markupOf(
    t,
    <div className="tributary-stream">
      <style>{scopedStreamCss(company.brand_color)}</style>
      <Frame company={company} options={painted.options}>
        <Stream screen={painted.screen} navigation={plainNavigation(painted)} />
      </Frame>
    </div>,
  );
}

export function renderMessagePage(t: Translate, title: string, text: string): string {
  return `<!doctype html>${markupOf(t, <MessagePage title={title} text={text} />)}`;
}

export function renderLinksPage(t: Translate, props: LinksPageProps): string {
  return `<!doctype html>${markupOf(t, <LinksPage {...props} />)}`;
}
