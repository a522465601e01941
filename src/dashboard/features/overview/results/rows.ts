import type { CompanyResults } from '../../../../api/contract/overview.ts';
import { toCsv } from '../../../../api/csv.ts';
import { FIGURES, type Figure, figures, formatCount } from '../../../../api/figures.ts';
import { formatMoney } from '../../../../api/money.ts';
import { t } from '../../../data/language.ts';

export interface Order {
  by: Figure | 'name';
  descending: boolean;
}

/** Amounts are ranked within their currency, since 1,000 yen are not more than 900 dollars. Those who won nothing go together. */
export function sorted(rows: CompanyResults[], { by, descending }: Order): CompanyResults[] {
  const sign = descending ? -1 : 1;
  return rows.toSorted((a, b) => {
    if (by === 'name') return sign * a.company_name.localeCompare(b.company_name, 'en', { numeric: true });
    const [first, second] = [a.totals[by], b.totals[by]];
    const byCurrency = by === 'won_value' && first && second ? a.currency.localeCompare(b.currency) : 0;
    return byCurrency || sign * (first - second);
  });
}

export function cellOf({ totals, currency }: CompanyResults, figure: Figure): string {
  return figure === 'won_value' ? formatMoney(t, totals[figure], currency) : formatCount(t, totals[figure]);
}

/** One line, or for money one for each currency. A sample's fictional figures are left out. */
export function totalOf(rows: CompanyResults[], figure: Figure): string[] {
  const real = rows.filter(({ is_sample }) => !is_sample);
  const sum = (some: CompanyResults[]): number => some.reduce((total, { totals }) => total + totals[figure], 0);
  if (figure !== 'won_value') return [formatCount(t, sum(real))];
  const earning = real.filter(({ totals }) => totals.won_value > 0);
  const currencies = new Set((earning.length > 0 ? earning : real.slice(0, 1)).map(({ currency }) => currency));
  return [...currencies].sort().map((currency) => {
    const amount = sum(real.filter((row) => row.currency === currency));
    return formatMoney(t, Math.round(amount * 100) / 100, currency);
  });
}

export function csvOf(rows: CompanyResults[]): string {
  const heading = ['Company', 'From', 'To', 'Currency', ...figures.map((figure) => FIGURES[figure].label), 'Fictional'];
  const lines = rows.map(({ company_name, from, to, currency, totals, is_sample }) => [
    company_name,
    from,
    to,
    currency,
    ...figures.map((figure) => String(totals[figure])),
    is_sample ? 'yes' : 'no',
  ]);
  return toCsv([heading, ...lines], { first: true });
}
