import { wordsOf } from '../../../platform/words.ts';

/** `unclear` is a value that cannot be taken for consent, or for its withdrawal. */
export type Consent = 'subscribed' | 'unclear' | 'unsubscribed' | 'bounced';
export type ConsentReader = (cell: string) => Consent;

/** Text as headings and values are compared: `E-mail 1 - Value` is `email1value`. */
export const keyOf = (text: string): string => wordsOf(text).join('');

const YES = /^(true|yes|y|1|x|on|ja|oui|si|wahr|vrai|verdadero|checked)$/;
const NO = /^(false|no|n|0|off|nein|non|falsch|faux|falso|unchecked)$/;
const NOTHING = /^(null|na|none|0+|)$/;
const TICK = /[✓✔☑✅]/;
/** Some tick a box with it, and others say no. */
const CROSS = /[✗✘☒❌]/;
const DATE = /^(?!0000)\d{1,4}[-./]\d{1,2}[-./]\d{1,4}/;

const saysYes = (cell: string): boolean => YES.test(keyOf(cell)) || TICK.test(cell) || DATE.test(cell);
const saysNo = (cell: string): boolean => NO.test(keyOf(cell));

const STATUSES: [RegExp, Consent][] = [
  [/^(subscribed|subscriber|active|enabled|confirmed|opt(ed)?in|free|paid|comped|gift)$/, 'subscribed'],
  [
    /^(unsub(scribed?)?|opt(ed)?out|donot(e?mail|contact)|complained|spam|cancell?ed|suppressed|bl[ao]ck(list)?ed)$/,
    'unsubscribed',
  ],
  [/^(cleaned|(hard)?bounced?|invalid)$/, 'bounced'],
  [/^(pending|unconfirmed)$/, 'unclear'],
];

export function statusIn(cell: string): Consent | undefined {
  return STATUSES.find(([pattern]) => pattern.test(keyOf(cell)))?.[1];
}

/** Unlike "cancelled" or "spam", these words are about the mailing list wherever they stand. */
export function saysLeft(cell: string): boolean {
  return /^(unsub|opt|donot|cleaned|bounced)/.test(keyOf(cell)) && (statusIn(cell) ?? 'subscribed') !== 'subscribed';
}

const readAgreement: ConsentReader = (cell) =>
  saysYes(cell) ? 'subscribed' : saysNo(cell) ? 'unsubscribed' : (statusIn(cell) ?? 'unclear');

export const readStatus: ConsentReader = (cell) => (cell ? readAgreement(cell) : 'subscribed');

/** For columns in which anything but a no, such as a date, means that it happened. */
const flagging =
  (consent: Consent): ConsentReader =>
  (cell) => {
    if (saysYes(cell)) return consent;
    if (CROSS.test(cell)) return 'unclear';
    return saysNo(cell) || NOTHING.test(keyOf(cell)) ? 'subscribed' : consent;
  };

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

const ABOUT_LEAVING =
  /unsub|opt(ed)?out|(donot|dont)(e?mail|contact|send|market)|^no(e?mails?|newsletter|marketing)$|^dnc$|bl[ao]cklist|suppress|emaildisabled|abgemeldet|desabonne|desinscrit|afgemeld/;
const ABOUT_AGREEING =
  /consent|opt(ed)?in|newsletter|marketing|mailinglist|subscribed?to|(ok|okay|can|may)(to|we)?(e?mail|contact)|permission|gdpr|einwilligung|^(is)?(active|enabled)$/;
const ABOUT_SOMETHING_ELSE = /\b(sms|texts?|phone|calls?|fax|whatsapp|postal|tracking|link|url|token|id)\b/;

/** How to read a column, if it says who may be mailed. `values` are some of its cells, none of them blank. */
export function consentReaderFor(heading: string, values: string[] = []): ConsentReader | undefined {
  const key = keyOf(heading);
  const known = READERS.find(([pattern]) => pattern.test(key));
  if (known) return known[1];
  const spaced = wordsOf(heading.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).join(' ');
  if (ABOUT_SOMETHING_ELSE.test(spaced) && !/mail|newsletter/.test(key)) return undefined;

  // An opt-out is for good, so under a heading in somebody's own words a doubt only skips the row.
  if (ABOUT_LEAVING.test(key)) {
    return (cell) => (saysYes(cell) ? 'unsubscribed' : (statusIn(cell) ?? flagging('unclear')(cell)));
  }
  const isAnswer = (value: string): boolean => saysNo(value) || (saysYes(value) && !DATE.test(value));
  const isCount = values.some((value) => Number(value) > 1);
  if (ABOUT_AGREEING.test(key) && values.some(isAnswer) && !isCount) {
    return (cell) => (saysYes(cell) ? 'subscribed' : (statusIn(cell) ?? 'unclear'));
  }
  if (key === 'state' && values.some(statusIn)) return readStatus;
  if (!values.some(saysLeft)) return undefined;
  const isStatus = values.some((value) => statusIn(value) === 'subscribed');
  return isStatus ? readStatus : (remark) => statusIn(remark) ?? 'subscribed';
}

const SEVERITY: Consent[] = ['subscribed', 'unclear', 'bounced', 'unsubscribed'];

/** Where two cells or two rows disagree, the one that says not to mail wins. */
export function stricter(a: Consent, b: Consent): Consent {
  return SEVERITY.indexOf(a) >= SEVERITY.indexOf(b) ? a : b;
}
