import type { MouseEventHandler } from 'react';
import type { Place } from '../place.ts';

/** The attributes of a link to a place. They differ on a host's page, on a hosted page and in a story. */
export type LinkTo = (place: Place) => {
  href: string;
  onClick?: MouseEventHandler<HTMLAnchorElement>;
  /** Asks the loader to merge `href` into the host's address. */
  'data-place'?: '';
};
