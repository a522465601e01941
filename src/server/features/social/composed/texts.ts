import { type Network, networks } from '../../../../api/networks.ts';
import type { ComposedRow } from '../tables.ts';

const TITLE_LENGTH = 60;

export type Texts = Pick<ComposedRow, 'text' | 'texts'>;

export const textFor = ({ text, texts }: Texts, network: Network): string => texts[network] || text;

/** The start of its text, on one line. */
export function titleOfComposed({ text, texts }: Texts): string {
  const words = (text || Object.values(texts)[0] || 'Untitled').replace(/\s+/g, ' ');
  const letters = Array.from(new Intl.Segmenter().segment(words.slice(0, 10 * TITLE_LENGTH)), ({ segment }) => segment);
  return letters.length > TITLE_LENGTH ? `${letters.slice(0, TITLE_LENGTH).join('').trimEnd()}…` : words;
}

export function networksOf({ accounts }: Pick<ComposedRow, 'accounts'>): Network[] {
  return networks.filter((network) => accounts.some((account) => account.network === network));
}
