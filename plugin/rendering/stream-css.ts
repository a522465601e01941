import css from '../styles/stream.css?inline';
import { brandCss } from './brand.ts';

/** The whole style sheet of one company's stream. */
export function streamCss(brandColors: string[]): string {
  return css + brandCss(brandColors);
}
