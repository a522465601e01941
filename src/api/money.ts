import type { Translate } from './messages.ts';

/** Whole amounts are shown without their cents. */
export function formatMoney(t: Translate, amount: number, currency: string): string {
  const digits = Number.isInteger(amount) ? 0 : 2;
  return amount.toLocaleString(t.language, {
    style: 'currency',
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** An amount as people type it, such as `$1,250.50`, `1.250,50 €` or `1 250`. Undefined for anything else. */
export function parseMoney(typed: string): number | undefined {
  const bare = typed.replace(/[\s'’]/g, '').replace(/^(\p{L}{0,3}\p{Sc}|\p{L}{2,3})|(\p{Sc}|\p{L}{2,3})$/gu, '');
  const [, whole, cents = '0'] = /^(\d+|\d{1,3}(?:[.,]\d{2,3})*[.,]\d{3})(?:[.,](\d{1,2}))?$/.exec(bare) ?? [];
  return whole ? Number(`${whole.replace(/[.,]/g, '')}.${cents}`) : undefined;
}
