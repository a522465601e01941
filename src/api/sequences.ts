export const MAX_SEQUENCES = 20;
export const MAX_SEQUENCE_LETTERS = 10;
export const MAX_DELAY_DAYS = 365;
