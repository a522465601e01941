import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contract } from '../../src/api/contract/index.ts';
import { sampleRequest } from '../access/sample-request.ts';
import { fieldsOf } from '../support/inputs/fields.ts';
import { newTenant, ownerOf } from '../support/tenants/callers.ts';
import { newVisitor } from '../support/tenants/visitors.ts';
import { anyText, EDGE_DATES, EDGE_NUMBERS, EDGE_TEXTS, fitting, runs } from './arbitraries.ts';

const MAY_BE_DATE = /date|time|day|month|since|until|before|after|start|end|^(from|to)$|_(at|on|from|to)$/;

function edgesOf(name, { type, anyOf = [] }) {
  const types = [type, ...anyOf.map((option) => option.type)].flat();
  if (name === 'company_name') return [EDGE_TEXTS[1]];
  if (types.includes('boolean')) return [];
  if (types.includes('integer') || types.includes('number')) return EDGE_NUMBERS;
  if (types.includes('array')) return [[], [EDGE_TEXTS[1], EDGE_TEXTS[1]]];
  if (types.includes('object')) return [{}];
  return MAY_BE_DATE.test(name) ? [...EDGE_TEXTS, ...EDGE_DATES] : EDGE_TEXTS;
}

/** The types share their handlers, so the edge values go to one of each kind. */
const isRepeat = (key) =>
  /^\w+ (webinars\/|(specialty_guides|reports|events|offers)\/\S+\/(pool|queue|archive|publish_to_stream))/.test(key);

const STARTS = [
  '',
  '%PDF-1.4 %%EOF',
  'PK\x03\x04',
  '<svg xmlns="http://www.w3.org/2000/svg">',
  'GIF89a',
  'a@example.com,',
];
const anyFile = fc
  .tuple(fc.constantFrom(...STARTS), fc.uint8Array(), anyText)
  .map(([start, rest, name]) => new File([start, rest], name));

/** Changes to a valid request, each `[part, name, value]`, so that they get past its other fields to the handler. */
function changesTo(key, route) {
  const inPath = Array.from(key.matchAll(/\{(\w+)\}/g), ([, name]) => name);
  const fields = [
    // Any other `wait` would only wait.
    ...fieldsOf(route.query).flatMap((field) => (field[0] === 'wait' ? [] : [['params', ...field]])),
    ...fieldsOf(route.body).map((field) => ['body', ...field]),
  ];
  const change = (part, name, values) => values.map((value) => [part, name, value]);
  const kinds = [
    ...inPath.map((name) => change('params', name, anyText)),
    ...fields.map(([part, name, schema]) => change(part, name, fitting(schema))),
    ...fields.map(([part, name]) => change(part, name, part === 'body' ? fc.jsonValue() : fc.array(anyText))),
    ...(route.upload ? [change('form', route.upload, anyFile)] : []),
    ...(key.startsWith('GET') || route.upload ? [] : [change('body', null, fc.jsonValue())]),
    change('params', 'unexpected', anyText),
  ];
  const edges = [
    ...inPath.flatMap((name) => change('params', name, EDGE_TEXTS.slice(1, 3))),
    ...fields.slice(-20).flatMap(([part, name, schema]) => change(part, name, edgesOf(name, schema))),
  ];
  return {
    arbitrary: fc.array(fc.oneof(...kinds), { minLength: 1, maxLength: 3 }),
    examples: isRepeat(key) ? [] : edges.map((edge) => [[edge]]),
    takesInput: inPath.length + fields.length > 0,
  };
}

test.each(Object.entries(contract))('%s answers any input without a server error', async (key, route) => {
  const tenant = await newTenant();
  const callers = { visitor: newVisitor, client: () => tenant.client, owner: () => ownerOf(tenant.server) };
  const who = (await callers[route.access]?.(tenant)) ?? tenant.admin;
  const { input } = await sampleRequest(key, tenant, { optionalCompany: true });
  const { arbitrary, examples, takesInput } = changesTo(key, route);
  const { seed, numRuns } = runs(4);

  const property = fc.asyncProperty(arbitrary, async (changes) => {
    const request = { ...input };
    for (const [part, name, value] of changes) request[part] = name ? { ...request[part], [name]: value } : value;
    expect((await who.send(key, request)).status).toBeLessThan(500);
  });
  await fc.assert(property, { seed, examples, numRuns: examples.length + (takesInput ? numRuns : 1) });

  // What was stored must also be readable afterwards.
  if (key.startsWith('GET')) return;
  const list = await tenant.admin.send('GET articles/', { params: { company_name: tenant.company_name } });
  expect(list.status).toBeLessThan(500);
});
