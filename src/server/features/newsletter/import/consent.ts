import { wordsOf } from '../../../platform/words.ts';

/** `unclear` is a value that cannot be taken for consent, or for its withdrawal. */
export type Consent = 'subscribed' | 'unclear' | 'unsubscribed' | 'bounced';
export type ConsentReader = (cell: string) => Consent;

/** Text as headings and values are compared: `E-mail 1 - Value` is `email1value`. */
export const keyOf = (text: string): string => wordsOf(text).join('');

const YES = /^(true|yes|y|1|x|on|ja|oui|si|wahr|vrai|verdadero|checked)$/;
const NO = /^(false|no|n|0|off|nein|non|falsch|faux|falso|unchecked)$/;

const STATUSES: [RegExp, Consent][] = [
  [/^(subscribed|subscriber|active|enabled|confirmed|opt(ed)?in|free|paid|comped|gift)$/, 'subscribed'],
  [
    /^(unsub(scribed?)?|opt(ed)?out|donot(e?mail|contact)|complained|spam|cancell?ed|suppressed|bl[ao]ck(list)?ed)$/,
    'unsubscribed',
  ],
  [/^(cleaned|(hard)?bounced?|invalid)$/, 'bounced'],
];

export function statusIn(cell: string): Consent | undefined {
  return STATUSES.find(([pattern]) => pattern.test(keyOf(cell)))?.[1];
}

const readAgreement: ConsentReader = (cell) =>
  YES.test(keyOf(cell)) || cell.includes('✓')
    ? 'subscribed'
    : NO.test(keyOf(cell))
      ? 'unsubscribed'
      : (statusIn(cell) ?? 'unclear');

export const readStatus: ConsentReader = (cell) => (cell ? readAgreement(cell) : 'subscribed');

/** For columns in which anything but a no, such as a date, means that it happened. */
const flagging =
  (consent: Consent): ConsentReader =>
  (cell) =>
    !cell || NO.test(keyOf(cell)) || (/^(null|na|none|)$/.test(keyOf(cell)) && !cell.includes('✓'))
      ? 'subscribed'
      : consent;

const READERS: [RegExp, ConsentReader][] = [
  [/^(email|subscriber|subscription|member|newsletter|marketing|emailmarketing|optin|consent)?status$/, readStatus],
  [
    /^(is|has|email|newsletter)?(unsub(scribed?)?(time|at|on|date|fromallemail)?|opt(ed)?out(ofemail|date|at)?|donot(e?mail|contact|send))$/,
    flagging('unsubscribed'),
  ],
  [/^(is|email|hard)?(bounced?(at|on|date)?|cleaned|cleantime)$/, flagging('bounced')],
  [/^deleted(at|on)?$/, flagging('unclear')],
  [
    /^(is|email|newsletter|marketing)?(subscribed(toemails|tonewsletter)?|subscription|opt(ed)?in|consent|accepts(email)?marketing)$|^newsletter$/,
    readAgreement,
  ],
];

/** How to read a column with this heading, if it says who may be mailed. */
export function consentReaderFor(heading: string): ConsentReader | undefined {
  return READERS.find(([pattern]) => pattern.test(keyOf(heading)))?.[1];
}

const SEVERITY: Consent[] = ['subscribed', 'unclear', 'bounced', 'unsubscribed'];

/** Where two cells or two rows disagree, the one that says not to mail wins. */
export function stricter(a: Consent, b: Consent): Consent {
  return SEVERITY.indexOf(a) >= SEVERITY.indexOf(b) ? a : b;
}
