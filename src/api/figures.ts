import type { Counts, Results } from './contract/insights.ts';
import { msg, type Translate } from './messages.ts';
import { formatMoney } from './money.ts';
import { SOURCES } from './sources.ts';

/** What the results count, in the order in which they are shown. */
export const FIGURES = {
  enquiries: { label: msg('Enquiries'), meaning: msg('Messages sent through the forms') },
  won_value: { label: msg('Value won'), meaning: msg('What the leads that were marked as won are worth') },
  leads: { label: msg('New leads'), meaning: msg('People who made themselves known for the first time') },
  views: { label: msg('Views'), meaning: msg('Times the stream or one of its items was opened') },
  won: { label: msg('Leads won'), meaning: msg('Leads that were marked as won') },
  presses: { label: msg('Presses'), meaning: msg('Presses on a phone number, on directions or on a button') },
  sign_ups: { label: msg('Sign-ups'), meaning: msg('Places taken at events and webinars, less those given back') },
  claims: { label: msg('Offers claimed'), meaning: msg('Codes given out, one per person and offer') },
  redemptions: { label: msg('Offers redeemed'), meaning: msg('Codes that were marked as redeemed') },
  downloads: { label: msg('Downloads'), meaning: msg('Reports downloaded, once per person and report') },
  subscribers: { label: msg('New subscribers'), meaning: msg('Leads who joined the newsletter; imports are left out') },
  posts: { label: msg('Social posts'), meaning: msg('Posts that went out and were not taken down') },
} as const;

export type Figure = keyof typeof FIGURES;

export const figures = Object.keys(FIGURES) as [Figure, ...Figure[]];

/** What a client looks for first. These are shown even at zero. */
export const HEADLINE_FIGURES: Figure[] = ['enquiries', 'won_value', 'leads', 'views'];

export function shownFigures({ totals, previous }: Results): Figure[] {
  return figures.filter((figure) => HEADLINE_FIGURES.includes(figure) || totals[figure] + previous[figure] > 0);
}

export const PRESSES = { phone: msg('Phone number'), directions: msg('Directions'), button: msg('Buttons') } as const;

export type Press = keyof typeof PRESSES;

export const presses = Object.keys(PRESSES) as [Press, ...Press[]];

export const ROW_HEADINGS = { Item: msg('Item'), Source: msg('Source') };

export interface ResultTable {
  title: string;
  /** What its rows are. */
  of: 'Item' | 'Source';
  columns: Figure[];
  /** It stands above the charts. */
  comesFirst?: true;
  rows: { key: string; name: string; counts: Counts }[];
}

/** The tables that have something to show, on screen and in the monthly report. */
export function tablesOf(t: Translate, results: Results): ResultTable[] {
  const named = (items: Results['top_items']): ResultTable['rows'] =>
    items.map(({ id, title, counts }) => ({ key: id, name: title, counts }));
  const tables: ResultTable[] = [
    {
      title: t('By source'),
      of: 'Source',
      comesFirst: true,
      columns: HEADLINE_FIGURES,
      rows: results.sources.map(({ source, counts }) => ({ key: source, name: t(SOURCES[source]), counts })),
    },
    {
      title: t('What brought business'),
      of: 'Item',
      comesFirst: true,
      columns: HEADLINE_FIGURES,
      rows: named(results.earning_items),
    },
    { title: t('What brought leads'), of: 'Item', columns: ['leads', 'views'], rows: named(results.lead_sources) },
    { title: t('Most viewed'), of: 'Item', columns: ['views', 'leads'], rows: named(results.top_items) },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

export function usesNewsletter({ newsletter }: Results): boolean {
  return Object.values(newsletter).some(Boolean);
}

export const NEWSLETTER_FIGURES = [
  ['sent', msg('Newsletters sent')],
  ['copies', msg('Copies sent')],
  ['unsubscribed', msg('Unsubscribed')],
  ['subscribers_now', msg('Subscribers today')],
] as const;

export function reportNote(t: Translate, isSample: boolean): string {
  const note = t('Changes are against the month before. Bots and previews are not counted.');
  return isSample ? `${note} ${t('This is a sample company, and its figures are fictional.')}` : note;
}

export const RECENT_PERIODS = {
  last_7_days: msg('Last 7 days'),
  last_30_days: msg('Last 30 days'),
  last_90_days: msg('Last 90 days'),
  last_12_months: msg('Last 12 months'),
} as const;

/** Whether this is a recent period's key, or a month such as `2027-03`. */
export function isPeriod(value: string): boolean {
  return Object.hasOwn(RECENT_PERIODS, value) || isMonth(value);
}

export function isMonth(value: string): boolean {
  return /^20\d\d-(0[1-9]|1[0-2])$/.test(value);
}

export function periodName(t: Translate, period: string): string {
  const recent: Record<string, string> = RECENT_PERIODS;
  const name = recent[period];
  return name ? t(name) : formatDate(t, `${period}-01`, { month: 'long', year: 'numeric' });
}

/** Formats a calendar date without shifting it by time zone. */
export function formatDate(t: Translate, day: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(t.language, { ...options, timeZone: 'UTC' });
}

export function describeSpan(t: Translate, { from, to }: { from: string; to: string }): string {
  const format = new Intl.DateTimeFormat(t.language, { dateStyle: 'medium', timeZone: 'UTC' });
  return to < from ? t('Not begun') : format.formatRange(new Date(from), new Date(to));
}

export function formatCount(t: Translate, count: number): string {
  return count.toLocaleString(t.language);
}

export function formatFigure(t: Translate, figure: Figure, amount: number, { currency }: Results): string {
  return figure === 'won_value' ? formatMoney(t, amount, currency) : formatCount(t, amount);
}

/** Percentages of small numbers mislead, so small figures and money are compared by their difference. */
export function describeChange(t: Translate, figure: Figure, results: Results): string {
  const [now, before] = [results.totals[figure], results.previous[figure]];
  if (now === before) return t('No change');
  const difference = Math.round(Math.abs(now - before) * 100) / 100;
  const percent = Math.round((difference / before) * 100);
  const inPercent = figure !== 'won_value' && before >= 50 && percent > 0;
  const amount = inPercent
    ? (percent / 100).toLocaleString(t.language, { style: 'percent' })
    : formatFigure(t, figure, difference, results);
  return now > before ? t('Up {amount}', { amount }) : t('Down {amount}', { amount });
}

/** The top of a chart's axis: a round number whose half is whole. */
export function axisTop(values: number[]): number {
  const highest = Math.max(2, ...values);
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(highest / 4)));
  return Math.ceil(highest / step) * step;
}

export function signedCommentary({ text, author }: { text: string; author: string | null }): string {
  return author ? `${text}\n— ${author}` : text;
}
