import { z } from 'zod';

/** One line of text, as typed or pasted: outer space goes, and inner line breaks become spaces. */
export const line = (maxLength: number): z.ZodString =>
  z
    .string()
    .overwrite((value) => value.replace(/\s+/g, ' ').trim())
    .max(maxLength);

export const paragraphs = (maxLength: number): z.ZodString => z.string().trim().max(maxLength);

export const id = z.string().min(1).max(64);

export const instant = z.iso.datetime({ offset: true, error: 'Enter a date and time such as 2027-03-15T09:30:00Z.' });

/** Any current name, former name or slug of an existing company. */
export const companyName = z.string().trim().min(1).max(200);

export const companyQuery = z.object({ company_name: companyName });

export const emailAddress = z.string().trim().toLowerCase().max(254).check(z.email('Enter an email address.'));

export const timeZone = line(64).refine(isTimeZone, 'Enter a time zone such as America/New_York.');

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
  .refine((value) => value === '' || parseWebAddress(value), 'Enter a web address such as https://example.com.');

function parseWebAddress(typed: string): URL | undefined {
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed);
  const candidate = hasScheme ? typed : `https://${typed.replace(/^\/\//, '')}`;
  if (!URL.canParse(candidate)) return undefined;
  const url = new URL(candidate);
  const hasRealHost = url.hostname.includes('.') || url.hostname === 'localhost';
  return /^https?:$/.test(url.protocol) && hasRealHost && !url.username && !url.password ? url : undefined;
}

/** A query parameter that may repeat, as in `services=a&services=b`. */
export const repeatable = <Value extends z.ZodType>(
  value: Value,
): z.ZodType<z.output<Value>[], z.input<Value> | z.input<Value>[]> =>
  z.preprocess((sent: z.input<Value> | z.input<Value>[]) => [sent].flat(), z.array(value).max(100));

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
