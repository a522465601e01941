export const MAX_SEGMENT_RULES = 10;

/** In place of an item's id: whichever item. */
export const ANY_ITEM = 'any';
