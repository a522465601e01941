import type { ReactNode } from 'react';
import type { Image } from '../../src/api/contract/fields.ts';

interface CoverProps {
  image: Image;
  alt: string;
  sizes: string;
  /** For the first image on the screen. */
  eager: boolean;
}

/** Inside `picture`, React adds no preload link for the image. */
export function Cover({ image, alt, sizes, eager }: CoverProps): ReactNode {
  return (
    <picture className="cover" part="image">
      <img
        loading={eager ? 'eager' : 'lazy'}
        sizes={sizes}
        srcSet={image.srcset}
        src={image.url}
        width={image.width}
        height={image.height}
        alt={alt}
      />
    </picture>
  );
}
