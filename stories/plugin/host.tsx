import type { Decorator } from '@storybook/react';
import { createElement, type ReactNode, useCallback, useState } from 'react';
import { createPortal } from 'react-dom';
import { READER_TAG } from '../../plugin/element/tag.ts';
import { NavigationContext } from '../../plugin/navigation.ts';
import { Frame } from '../../plugin/rendering/frame.tsx';
import { streamCss } from '../../plugin/rendering/stream-css.ts';
import type { Options } from '../../plugin/screen.ts';
import type { PublicCompany } from '../../src/api/contract/stream.ts';
import { BAKERY, navigation } from './samples.ts';

/** A story describes the site around the stream in `parameters.host`. */
export interface HostLook {
  dark?: boolean;
  width?: number;
  font?: string;
  brand?: string;
  /** Omitted: a company with nothing to show around its posts. */
  company?: PublicCompany;
  options?: Partial<Options>;
}

export const DARK = { parameters: { host: { dark: true } } };
export const NARROW = { parameters: { host: { width: 328 } } };

const PLAIN = { ...BAKERY, hero: null, logo: null, directions_url: null, products_services: [], social_cards: [] };

function Host({ look, children }: { look: HostLook; children: ReactNode }): ReactNode {
  const { dark, width, font = 'system-ui, sans-serif', brand = '#0f766e', company = PLAIN } = look;
  const links = navigation(look.options);
  const [root, setRoot] = useState<ShadowRoot>();
  const attach = useCallback((element: HTMLElement | null) => {
    if (element) setRoot(element.shadowRoot ?? element.attachShadow({ mode: 'open' }));
  }, []);
  const contents = (
    <>
      <style>{streamCss(brand)}</style>
      <Frame company={company} options={links.options}>
        <NavigationContext value={links}>{createElement(READER_TAG, null, children)}</NavigationContext>
      </Frame>
    </>
  );
  return (
    <div
      style={{
        padding: 16,
        font: `16px ${font}`,
        background: dark ? '#15171a' : '#fff',
        color: dark ? '#eee' : '#222',
      }}
    >
      <div ref={attach} style={{ maxWidth: width }} />
      {root && createPortal(contents, root)}
    </div>
  );
}

/** Puts a story in a shadow root with the stream's styles, as the loader would. */
export const onHost: Decorator = (Story, { parameters }) => (
  <Host look={parameters.host ?? {}}>
    <Story />
  </Host>
);
