import { contract } from '../../src/api/contract/index.ts';
import { exceptions, records, values } from './samples/index.ts';

/** A valid request to `key` about the tenant's records. `company_name` is sent wherever it is accepted. */
export async function sampleRequest(key, tenant, { optionalCompany }) {
  const route = contract[key];
  let namesRecord = false;
  async function fill(names) {
    const filled = {};
    for (const name of names) {
      const make = exceptions[key]?.[name] ?? records[name] ?? values[name];
      if (!make) throw new Error(`Add a sample for "${name}" to tests/access/samples.`);
      namesRecord ||= make === records[name];
      filled[name] = await make(tenant, key);
    }
    return filled;
  }
  const namesIn = (schema) =>
    Object.entries(schema?.shape ?? {})
      .filter(([name, field]) => !field.safeParse(undefined).success || (optionalCompany && name === 'company_name'))
      .map(([name]) => name);
  const inPath = Array.from(key.matchAll(/\{(\w+)\}/g), ([, name]) => name);

  const input = {
    params: await fill([...inPath, ...namesIn(route.query)]),
    body: route.body && (await fill(namesIn(route.body))),
    form: route.upload && (await fill([route.upload])),
  };
  return { input, namesRecord };
}
