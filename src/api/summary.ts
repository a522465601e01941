import type { ItemBasics } from './contract/item.ts';

/** What stands for an item where its body is not shown, as on a card. */
export const summaryOf = (item: ItemBasics): string => item.description || item.first_words;
