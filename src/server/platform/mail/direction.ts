// Pages say `dir="auto"`, which Outlook and Gmail ignore, so mail is told the direction of each text.
import { directionOf } from '../../../api/messages.ts';
import { t } from '../languages/current.ts';

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

export type Direction = 'ltr' | 'rtl';

export const ownDirection = (): Direction => directionOf(t.language) ?? 'ltr';

/** As a browser decides it: by the first letter. */
export function directionOfText(text: string): Direction {
  const letter = /\p{L}/u.exec(text)?.[0];
  return letter ? (RIGHT_TO_LEFT.test(letter) ? 'rtl' : 'ltr') : ownDirection();
}

/** The attributes of an element that runs this way, unless the whole mail does. Outlook needs `align` too. */
export function running(direction: Direction): string {
  return direction === ownDirection() ? '' : ` dir="${direction}" align="${direction === 'rtl' ? 'right' : 'left'}"`;
}

export const runningAs = (text: string): string => running(directionOfText(text));
