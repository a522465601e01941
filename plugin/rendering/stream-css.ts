import css from '../styles/stream.css?inline';
import { brandCss } from './brand.ts';

/** The whole style sheet of one company's stream. */
export function streamCss(brandColor: string | null): string {
  return css + brandCss(brandColor);
}
