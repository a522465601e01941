import type { Decorator } from '@storybook/react';
import { createElement, type ReactNode, useCallback, useState } from 'react';
import { createPortal } from 'react-dom';
import { READER_TAG } from '../../plugin/element/tag.ts';
import { streamCss } from '../../plugin/rendering/stream-css.ts';

/** A story describes the site around the stream in `parameters.host`. */
export interface HostLook {
  dark?: boolean;
  width?: number;
  font?: string;
  brand?: string;
}

function Host({ look, children }: { look: HostLook; children: ReactNode }): ReactNode {
  const { dark, width, font = 'system-ui, sans-serif', brand = '#0f766e' } = look;
  const [root, setRoot] = useState<ShadowRoot>();
  const attach = useCallback((element: HTMLElement | null) => {
    if (element) setRoot(element.shadowRoot ?? element.attachShadow({ mode: 'open' }));
  }, []);
  const contents = (
    <>
      <style>{streamCss([brand])}</style>
      {createElement(READER_TAG, null, children)}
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

/** The same for a part of the stream, which needs the stream's root around it. */
export const inStream: Decorator = (Story) => (
  <div className="stream">
    <Story />
  </div>
);
