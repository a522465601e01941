import { z } from 'zod';
import { distinct, splitList } from '../lists.ts';
import { msg } from '../messages.ts';
import { phoneAddress } from '../phones.ts';
import { usualSpelling } from './email.ts';

/** Stops at the first failed check, since the patterns that follow are slow on very long text. */
const FIRST = { abort: true };

export const MAX_LIST_LENGTH = 100;

/** One line of text, as typed or pasted: outer space goes, and inner line breaks become spaces. */
export const line = (maxLength: number): z.ZodString =>
  z
    .string()
    .overwrite((value) => value.replace(/\s+/g, ' ').trim())
    .max(maxLength, FIRST);

export const paragraphs = (maxLength: number): z.ZodString => z.string().trim().max(maxLength);

export const id = z.string().min(1).max(64);

/** Bounded, because a year typed as `27` reaches the server as the year 0027. */
export const instant = z.iso
  .datetime({ offset: true, abort: true, error: msg('Enter a date and time such as 2027-03-15T09:30:00Z.') })
  .max(40)
  .refine((value) => /^(19|20)/.test(value), msg('Enter a year from 1900 to 2099, with all four digits.'));

/** Any current name, former name or slug of an existing company. */
export const companyName = z.string().trim().min(1).max(200);

export const companyQuery = z.object({ company_name: companyName });

/** Without the invisible marks that address books and chat programs put around what is copied from them. */
const unwrapped = (pasted: string): string => pasted.replace(/\p{Cf}/gu, '').trim();

/** Also as mail programs copy it: `Maya <maya@example.com>` or `mailto:maya@example.com`. */
export const emailAddress = z
  .string()
  .overwrite((typed) => unwrapped(typed).replace(/^[^<>]*<([^<>]+)>$|^mailto:/i, '$1'))
  .max(254, FIRST)
  .overwrite((typed) => usualSpelling(typed) ?? typed)
  .refine(usualSpelling, msg('Enter an email address.'))
  .meta({ format: 'idn-email' });

/** Kept as it was written, since every country groups digits its own way. An empty string clears the field. */
export const phoneNumber = line(200)
  .overwrite((typed) => unwrapped(typed).replace(/^tel: ?/i, ''))
  .refine((value) => value === '' || /(\p{Nd}.*){3}/u.test(value), msg('Enter a phone number such as (207) 555-0142.'));

const pastedList = z.string().max(25_000);

/** Short texts, as a list or as one text that separates them. Blanks and repeats are dropped. */
export const textList = (entry: z.ZodType<string, string>): z.ZodType<string[], string[] | string> =>
  z.codec(
    z.union([z.array(pastedList).max(10 * MAX_LIST_LENGTH), pastedList], msg('This must be a list of texts.')),
    z.array(entry).max(MAX_LIST_LENGTH).overwrite(distinct),
    { decode: (sent) => (typeof sent === 'string' ? splitList(sent) : sent), encode: (entries) => entries },
  );

export const timeZone = line(64).refine(isTimeZone, msg('Enter a time zone such as America/New_York.'));

function isTimeZone(name: string): boolean {
  try {
    return /^[a-z]/i.test(name) && Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}

/** A web address as people type it (`example.com`), normalised. An empty string clears the field. */
export const webAddress = line(2000)
  .overwrite((typed) => parseWebAddress(typed)?.href ?? typed)
  .refine((value) => value === '' || parseWebAddress(value), msg('Enter a web address such as https://example.com.'));

/** Where a button leads: a web address, an email address or a phone number, each as people type it. */
export const linkAddress = line(2000)
  .overwrite((typed) => parseLink(typed) ?? typed)
  .refine((value) => value === '' || parseLink(value), msg('Enter a web address, an email address or a phone number.'));

function parseLink(typed: string): string | undefined {
  const email = emailAddress.safeParse(typed).data;
  // A URL such as example.com/@maya is also a valid email address, so rule those out.
  if (email && !/[/?#%"]/.test(email)) return `mailto:${email}`;
  return phoneAddress(unwrapped(typed)) ?? parseWebAddress(typed)?.href;
}

function parseWebAddress(pasted: string): URL | undefined {
  const typed = unwrapped(pasted).replace(/^[<"“](.*)[>"”]$/, '$1');
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed);
  const candidate = hasScheme ? typed : `https://${typed.replace(/^\/\//, '')}`;
  if (!URL.canParse(candidate)) return undefined;
  const url = new URL(candidate);
  const hasRealHost = /^([\w-]+\.)+[\w-]+\.?$|^localhost$/.test(url.hostname);
  return /^https?:$/.test(url.protocol) && hasRealHost && !url.username && !url.password ? url : undefined;
}

/** A query parameter that may repeat, as in `services=a&services=b`. */
export const repeatable = <Value extends z.ZodType>(
  value: Value,
): z.ZodType<z.output<Value>[], z.input<Value> | z.input<Value>[]> =>
  z.preprocess((sent: z.input<Value> | z.input<Value>[]) => [sent].flat(), z.array(value).max(MAX_LIST_LENGTH));

export const paging = {
  page: z.coerce.number<number>().int().min(1).max(1_000_000).default(1),
  page_size: z.coerce.number<number>().int().min(1).max(100).default(10),
};

export const listOf = <Entry extends z.ZodType>(
  entry: Entry,
): z.ZodObject<{ items: z.ZodArray<Entry>; total_count: z.ZodInt }> =>
  z.object({ items: z.array(entry), total_count: z.int() });

const NAMED_RANGES: readonly string[] = ['today', 'yesterday', 'last_7_days', 'last_30_days', 'all'];

export const dateRange = z
  .string()
  .trim()
  .max(40, FIRST)
  .overwrite((typed) => typed.toLowerCase().replaceAll(' ', '_'))
  .refine(
    (value) => NAMED_RANGES.includes(value) || isDaySpan(value),
    `Use ${NAMED_RANGES.join(', ')}, a date such as 2027-03-15, or from..to, between 1900 and 2099.`,
  )
  .describe('`today`, `yesterday`, `last_7_days`, `last_30_days`, `all`, a date, or `from..to`, in the company’s zone');

function isDaySpan(value: string): boolean {
  const [from = '', to = from, ...rest] = value.split('..');
  const areDays = [from, to].every((day) => z.iso.date().safeParse(day).success);
  return areDays && rest.length === 0 && '1900-01-01' <= from && from <= to && to <= '2099-12-31';
}

export const image = z
  .object({
    url: z.string(),
    srcset: z.string(),
    width: z.int(),
    height: z.int(),
    card_url: z.string().describe('A JPEG for social cards'),
  })
  .meta({ id: 'Image' });

export type Image = z.output<typeof image>;
