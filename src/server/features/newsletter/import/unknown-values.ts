import type { UnknownValue } from '../../../../api/contract/subscribers.ts';
import { firstCharacters } from '../../../platform/text/words.ts';
import type { Consent } from './consent.ts';
import type { Column } from './layout.ts';

const LISTED_PER_COLUMN = 8;
const MOST_LISTED = 60;

const MEANINGS: Record<string, Consent> = { subscribed: 'subscribed', unsubscribed: 'unsubscribed' };

export interface UnknownValues {
  /** Counts a cell not known to mean yes or no, and returns the meaning that the user chose for it. */
  meaningOf(column: Column, cell: string): Consent;
  /** Each column's commonest, and one entry for the rest. */
  list(): UnknownValue[];
}

export const shortened = (cell: string): string => firstCharacters(cell, 50).trim();

/** `meanings` are the import's `meaning` parameters. */
export function unknownValues(meanings: string[] = []): UnknownValues {
  const chosen = new Map(
    meanings.map((entry): [string, Consent] => {
      const [letter = '', meaning = '', ...value] = entry.split(':');
      return [[letter, ...value].join(':').toLowerCase(), MEANINGS[meaning] ?? 'unclear'];
    }),
  );
  const seen = new Map<Column, Map<string, UnknownValue>>();

  return {
    meaningOf(column, cell) {
      const { letter, name: heading } = column;
      const value = shortened(cell);
      const key = `${letter}:${value}`.toLowerCase();
      const values = seen.get(column) ?? new Map<string, UnknownValue>();
      const entry = values.get(key) ?? { column: letter, heading, value, rows: 0 };
      seen.set(column, values.set(key, { ...entry, rows: entry.rows + 1 }));
      return chosen.get(key) ?? chosen.get(letter.toLowerCase()) ?? 'unclear';
    },
    list: () =>
      [...seen]
        .sort(([a], [b]) => a.index - b.index)
        .flatMap(([{ letter, name }, values]) => {
          const listed = [...values.values()].sort((a, b) => b.rows - a.rows);
          const rows = listed.splice(LISTED_PER_COLUMN).reduce((sum, rare) => sum + rare.rows, 0);
          return rows > 0 ? [...listed, { column: letter, heading: name, value: null, rows }] : listed;
        })
        .slice(0, MOST_LISTED),
  };
}
