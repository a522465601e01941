import { expect, test } from 'vitest';
import { newTenant, ownerOf, uniqueName } from '../../../tests/support/tenants/callers.ts';
import { contract } from '../../api/contract/index.ts';

/** A call that adds to a record answers in its own way, so its feature tests it. */
const creating = Object.keys(contract).filter((key) => contract[key].idempotent && !/refresh_token|_id\}/.test(key));

test.each(creating)('%s makes one record for a key, however often and however soon it comes', async (key) => {
  const { server, admin, company_name } = await newTenant();
  const caller = contract[key].access === 'owner' ? await ownerOf(server) : admin;
  async function create(requestKey, name) {
    const body = { company_name, name, title: name, filter_name: name, subject: name, count: 1 };
    if (/register|clients\/add/.test(key)) body.email = `${name.replaceAll(' ', '')}@example.com`;
    if (key === 'POST sequences/') body.trigger = 'subscribed';
    if (key === 'POST onboarding_form/create') body.company_name = name;
    const made = await caller.call(key, { params: { company_name }, body, headers: { 'idempotency-key': requestKey } });
    return made.id ?? made.run_id ?? made.filter_id ?? made.client_id;
  }

  const [first, second] = [uniqueName(), uniqueName()];
  const [id, ...repeated] = [
    ...(await Promise.all([create(first, first), create(first, first)])),
    await create(first, first),
  ];
  expect(id).toMatch(/^[0-9a-f]{24}$/);
  expect(repeated).toEqual([id, id]);
  expect(await create(second, second)).not.toBe(id);
});
