import { expect, test } from 'vitest';
import { z } from 'zod';
import { contract } from '../../src/api/contract/index.ts';
import { newTenant } from '../support/callers.ts';
import { newVisitor } from '../support/visitors.ts';
import { sampleRequest } from './sample-request.ts';

/** Values that fit a field's type but lie at its edges, where a 422 is easy to forget. */
const TEXTS = [
  '',
  ' %_\\\'"<b>\u202e😀',
  '__proto__',
  '0001-01-01T00:00:00Z',
  '9999-12-31T23:59:59-23:59',
  '9999-12-31',
];
const NUMBERS = [-1, 0, 2 ** 31, Number.MAX_SAFE_INTEGER];

function oddValuesFor(field) {
  const { type, anyOf } = z.toJSONSchema(field, { io: 'input', unrepresentable: 'any' });
  const types = [type, ...(anyOf ?? []).map((option) => option.type)];
  if (types.includes('boolean')) return [];
  if (types.includes('integer') || types.includes('number')) return NUMBERS;
  if (types.includes('array')) return [[], [TEXTS[1], TEXTS[1]]];
  return types.includes('object') ? [{}] : types.includes('string') ? TEXTS : [...NUMBERS, TEXTS[1]];
}

const fieldsOf = (schema) => Object.entries(schema?.shape ?? schema?.unwrap?.().unwrap?.().shape ?? {});

/** The five types share their handlers, and the profile its rules, so one of each kind is enough. */
const isRepeat = (key) =>
  /^\w+ (webinars\/|(specialty_guides|reports|events)\/\S+\/(pool|queue|archive|publish_to_stream))/.test(key);

const routes = Object.entries(contract).filter(([key, { access }]) => access !== 'owner' && !isRepeat(key));

test.each(routes)('%s answers odd input without a server error', async (key, route) => {
  const tenant = await newTenant();
  const who = { visitor: () => newVisitor(tenant), client: () => tenant.client }[route.access]?.() ?? tenant.admin;
  const { input } = await sampleRequest(key, tenant, { optionalCompany: true });
  const inPath = Array.from(key.matchAll(/\{(\w+)\}/g), ([, name]) => ['params', name, TEXTS.slice(1, 3)]);
  const inQuery = fieldsOf(route.query).map(([name, field]) => ['params', name, oddValuesFor(field)]);
  const inBody = fieldsOf(route.body)
    .slice(-20)
    .map(([name, field]) => ['body', name, oddValuesFor(field)]);

  const failures = [];
  for (const [part, name, odd] of [...inPath, ...inQuery, ...inBody]) {
    for (const value of name === 'company_name' ? odd.slice(1, 2) : name === 'wait' ? [] : odd) {
      const { status } = await (await who).send(key, { ...input, [part]: { ...input[part], [name]: value } });
      if (status >= 500) failures.push([name, value]);
    }
  }
  // What was stored must also be readable afterwards.
  const list = await tenant.admin.send('GET articles/', { params: { company_name: tenant.company_name } });
  expect([failures, list.status < 500]).toEqual([[], true]);
});
