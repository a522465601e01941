import fc from 'fast-check';

/** `SEED` picks other inputs, and `RUNS` multiplies their number. */
export const runs = (usual: number) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: usual * Number(process.env.RUNS ?? 1),
});

/** Values that fit a field's type but lie at its edges, where a 422 is easy to forget. */
export const EDGE_TEXTS = ['', ' %_\\\'"<b>\u202e😀', '__proto__'];
export const EDGE_DATES = ['0001-01-01T00:00:00Z', '9999-12-31T23:59:59-23:59', '9999-12-31'];
export const EDGE_NUMBERS = [-1, 0, 2 ** 31, Number.MAX_SAFE_INTEGER];

/** What means something to an address, a page, a feed, a mail header, a template or a pattern. */
const SYNTAX = [
  ...'/\\?#%&+;:,."\'<>=@()[]{}*_ ',
  ...['..', '%2F', '%00', '&amp;', '&lt;', ']]>', '<!--', '</script>', '</title>', '<b>', '$&', '$1', '=?utf-8?q?x?='],
  ...['é', 'e\u0301', 'ß', 'İ', '船', 'שלום', '\u202e', '\u200d', '👩‍👩‍👧', '\ufdfa', 'constructor'],
];

export const printable = fc.string({
  unit: fc.oneof({ arbitrary: fc.constantFrom(...SYNTAX), weight: 3 }, fc.string({ unit: 'grapheme', maxLength: 2 })),
  minLength: 1,
});

export const anyText = fc.oneof(
  { arbitrary: printable, weight: 3 },
  fc.string({ unit: 'binary' }),
  fc.constantFrom(
    ...EDGE_TEXTS,
    ...EDGE_DATES,
    '\0',
    '\r\n',
    'https://example.com/a',
    'a@example.com',
    '2027-03',
    'Asia/Tokyo',
  ),
);

/** Values that a JSON schema allows. Rules that it cannot express, such as a time zone's, are met only by chance. */
export function fitting(schema) {
  const { type, maxLength = 100, minimum = 0, maximum = 100, properties = {}, required = [] } = schema;
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map(fitting));
  if (schema.enum || 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (Array.isArray(type)) return fc.oneof(...type.map((one) => fitting({ ...schema, type: one })));
  if (schema.format === 'date-time') {
    const range = { min: new Date('1900-01-01'), max: new Date('2099-12-31'), noInvalidDate: true };
    return fc.date(range).map((date) => date.toISOString());
  }
  if (schema.format === 'email') return fc.emailAddress();
  if (type === 'string')
    return fc.oneof({ arbitrary: anyText, weight: 8 }, fc.constant('\ufdfa'.repeat(Math.min(maxLength, 500))));
  if (type === 'integer' || type === 'number')
    return fc.oneof(fc.integer({ min: minimum, max: maximum }), fc.constantFrom(minimum, maximum));
  if (type === 'boolean') return fc.boolean();
  if (type === 'array') return fc.array(fitting(schema.items), { maxLength: 3 });
  if (type !== 'object') return fc.constant(null);
  if (schema.propertyNames) return fc.dictionary(fitting(schema.propertyNames), fitting(schema.additionalProperties));
  const fields = Object.entries(properties).map(([name, field]) => [name, fitting(field)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: required });
}
