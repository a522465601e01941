// A problem is stored once, in English, which staff, webhooks and programs read. It is put into a client's language
// as it is shown, by finding the message that it was made from.
import type { Values, Words } from '../../../api/messages.ts';
import { currentWords, inEnglish, t } from './current.ts';

/** Fills in a message in English, whoever is calling. It may take only plain values and numbers. */
export const toStore = (message: string, values: Values): string => inEnglish(() => t(message, values));

interface Pattern {
  message: string;
  /** The words before, between and after the values. */
  literals: string[];
  slots: { name: string; isNumber: boolean }[];
}

const SLOT = /\{(\w+)(, number)?\}/g;
const patterns = new WeakMap<Words, Pattern[]>();

const ownWords = (message: string): string => message.replace(SLOT, '');

/** A few words with an open end, such as “The address {reason}”, would also fit what a mail server says. */
function isDistinctive(message: string): boolean {
  const own = ownWords(message);
  return own !== message && !own.includes('{') && (own.match(/\w+/g)?.length ?? 0) >= (message.endsWith('}') ? 4 : 2);
}

/** Those with the most words of their own come first, since a short one can fit a longer one's text. */
function patternsOf(words: Words): Pattern[] {
  const found =
    patterns.get(words) ??
    Object.keys(words.messages)
      .filter(isDistinctive)
      .sort((a, b) => ownWords(b).length - ownWords(a).length)
      .map((message) => ({
        message,
        literals: message.split(/\{.*?\}/),
        slots: Array.from(message.matchAll(SLOT), ([, name = '', number]) => ({ name, isNumber: Boolean(number) })),
      }));
  patterns.set(words, found);
  return found;
}

function valuesIn(text: string, { literals: [opening = '', ...literals], slots }: Pattern): Values | undefined {
  if (!text.startsWith(opening) || !text.endsWith(literals.at(-1) ?? '')) return undefined;
  const values: Values = {};
  let at = opening.length;
  for (const [index, { name, isNumber }] of slots.entries()) {
    const next = literals[index] ?? '';
    const end = index === slots.length - 1 ? text.length - next.length : text.indexOf(next, at);
    const value = text.slice(at, end);
    if (end < at || (isNumber && !/^[\d,.]+$/.test(value))) return undefined;
    values[name] = isNumber ? Number(value.replaceAll(',', '')) : value;
    at = end + next.length;
  }
  return values;
}

/**
 * English text in the current language. Values stay as they came, but a `reason` is retold in its turn, and a `list`
 * gets its own “and”. Text that no message made, such as a mail server's reply, comes back as it is.
 */
export function retold(text: string): string;
export function retold(text: string | null): string | null;
export function retold(text: string | null): string | null {
  if (!text) return text;
  const words = currentWords();
  if (!text.includes('{') && Object.hasOwn(words.messages, text)) return t(text);
  for (const pattern of patternsOf(words)) {
    const values = valuesIn(text, pattern);
    if (!values) continue;
    if (values.reason) values.reason = retold(String(values.reason));
    if (values.list) values.list = new Intl.ListFormat(t.language).format(String(values.list).split(' and '));
    return t(pattern.message, values);
  }
  return text;
}
