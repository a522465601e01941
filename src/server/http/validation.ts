import type { FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';
import type { FieldProblem } from '../../api/contract/errors.ts';
import { ENGLISH, msg } from '../../api/messages.ts';
import { t } from '../platform/languages/current.ts';
import { InvalidInput } from './errors.ts';
import { MAX_BODY_VALUES } from './limits.ts';

const PLACES: Record<string, string> = { querystring: 'query', params: 'path' };
const MAX_PROBLEMS = 100;
const WRONG_TYPE: Record<string, string> = {
  string: msg('This must be text.'),
  number: msg('This must be a number.'),
  int: msg('This must be a whole number.'),
  boolean: msg('This must be true or false.'),
  array: msg('This must be a list.'),
  object: msg('This must be a JSON object.'),
};
const NUMBERS = { least: msg('Use at least {count, number}.'), most: msg('Use at most {count, number}.') };
const AMOUNTS: Record<string, typeof NUMBERS> = {
  string: {
    least: msg('Use at least {count, number} characters.'),
    most: msg('Use at most {count, number} characters.'),
  },
  array: {
    least: msg('Use at least {count, plural, one {# entry} other {# entries}}.'),
    most: msg('Use at most {count, plural, one {# entry} other {# entries}}.'),
  },
};

/** Zod's own messages are written for programmers; these are shown beside form fields. */
const plainMessage: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return t('This field is required.');
  switch (issue.code) {
    case 'invalid_type':
      return t(WRONG_TYPE[issue.expected] ?? msg('This is not the kind of value that is expected.'));
    case 'invalid_value':
      return t('Choose one of: {values}.', { values: issue.values.join(', ') });
    case 'too_small':
      if (issue.origin === 'string' && issue.minimum === 1) return t('This field is required.');
      return t((AMOUNTS[issue.origin] ?? NUMBERS).least, { count: Number(issue.minimum) });
    case 'too_big':
      return t((AMOUNTS[issue.origin] ?? NUMBERS).most, { count: Number(issue.maximum) });
    default:
      // Zod has no other words than its English ones.
      return t.language === ENGLISH.language ? undefined : t('This is not valid.');
  }
};

/** The path to the first string that PostgreSQL cannot store: one with a NUL, or half of a surrogate pair. */
function findUnstorable(value: unknown): FieldProblem['loc'] | undefined {
  if (typeof value === 'string') return value.includes('\0') || /\p{Cs}/u.test(value) ? [] : undefined;
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, inner] of Object.entries(value)) {
    const rest = findUnstorable(inner);
    if (rest) return [Array.isArray(value) ? Number(key) : key, ...rest];
  }
  return undefined;
}

/** Checked before the schema, which would build an error for each of a million invalid entries. */
function hasTooManyValues(input: unknown): boolean {
  const values = [input];
  for (const value of values) {
    const inner = typeof value === 'object' && value !== null ? Object.values(value) : [];
    if (values.length + inner.length > MAX_BODY_VALUES) return true;
    for (const each of inner) values.push(each);
  }
  return false;
}

/** Forms send a filter that nobody filled in as `date_created=`. */
function withoutBlanks(query: object): object {
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''));
}

export const compileValidator: FastifySchemaCompiler<z.ZodType> =
  ({ schema, method, httpPart = 'body' }) =>
  (input: unknown) => {
    const place = PLACES[httpPart] ?? httpPart;
    if (hasTooManyValues(input)) {
      const message = t('Send at most {max, number} values.', { max: MAX_BODY_VALUES });
      return { error: new InvalidInput([{ loc: [place], msg: message, type: 'too_big' }]) };
    }
    // Only when reading: a blank `sub_page_id` must not widen a deletion to the whole page.
    const given = method === 'GET' && place === 'query' ? withoutBlanks(input ?? {}) : input;
    const { data, error } = schema.safeParse(given ?? undefined, { error: plainMessage });
    if (error) {
      const problems = error.issues.slice(0, MAX_PROBLEMS).map(({ path, message, code }) => ({
        loc: [place, ...path.map((step) => (typeof step === 'number' ? step : String(step)))],
        msg: message,
        type: code,
      }));
      return { error: new InvalidInput(problems) };
    }
    const path = findUnstorable(data);
    if (!path) return { value: data };
    const message = t('This holds a control character that cannot be stored.');
    return { error: new InvalidInput([{ loc: [place, ...path], msg: message, type: 'invalid_format' }]) };
  };
