import type { ReactNode } from 'react';
import type { PublicCompany } from '../../src/api/contract/stream.ts';
import { Cover } from '../components/cover.tsx';

/** The banner above the list. Its words lie beside the image, where they are readable whatever that shows. */
export function Hero({
  headline,
  text,
  button_label,
  button_url,
  image,
}: NonNullable<PublicCompany['hero']>): ReactNode {
  const hasText = Boolean(headline || text || button_label);
  // WebKit does not know `auto`, and takes what follows it.
  const sizes = hasText ? 'auto, (min-width: 720px) 500px, 100vw' : 'auto, 100vw';
  return (
    <div className="hero" part="hero">
      {hasText && (
        <div className="hero-text" dir="auto">
          {headline && <h2>{headline}</h2>}
          {text && <p>{text}</p>}
          {button_label && (
            <a className="button primary" part="button primary-button" href={button_url} target="_top" data-press="">
              <span>{button_label}</span>
            </a>
          )}
        </div>
      )}
      {/* Lazy, because an item's screen hides the banner. */}
      {image && <Cover image={image} alt="" sizes={sizes} eager={false} />}
    </div>
  );
}
