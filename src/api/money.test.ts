import { expect, test } from 'vitest';
import { ENGLISH, translator } from './messages.ts';
import { formatMoney, parseMoney } from './money.ts';

test.each([
  ['1250', 1250],
  [' $1,250.50 ', 1250.5],
  ['1.250,5 €', 1250.5],
  ['1 250', 1250],
  ['CHF 1’250.00', 1250],
  ['1,25,000', 125_000],
  ['12,50', 12.5],
  ['-5', undefined],
  ['2k', undefined],
  ['about 300', undefined],
  ['100-200', undefined],
])('%j is %s', (typed, amount) => expect(parseMoney(typed)).toBe(amount));

test('cents show only where there are some', () => {
  const t = translator(ENGLISH);
  expect(formatMoney(translator({ language: 'de', messages: {} }), 1250.5, 'EUR')).toBe('1.250,50\u00a0€');
  expect([formatMoney(t, 1250, 'USD'), formatMoney(t, 12.5, 'EUR')]).toEqual(['$1,250', '€12.50']);
});
