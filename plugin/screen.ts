import type { Teaser } from '../src/api/contract/stream.ts';
import type { Place } from './place.ts';

/** What the stream shows at one place. The server builds the first; the element fetches the rest. */
export type Screen = { place: Place } & (
  | { kind: 'list'; items: Teaser[]; total_count: number }
  /** `content` is null while the item is gated. */
  | { kind: 'item'; item: Teaser; content: string | null }
  | { kind: 'missing' }
  | { kind: 'failed' }
);

/** All that the server rendered from, so that the element can render the same. */
export interface Painted {
  /** The company's slug. */
  company: string;
  screen: Screen;
  /** On a hosted page, the address of the company's list. */
  home?: string;
}
