import { expect, test } from 'vitest';
import { sharedServer } from '../../../tests/support/server.ts';

test('docs/openapi.json is what the server offers (npm run openapi rewrites it)', async () => {
  const { url } = await sharedServer();
  const served = await (await fetch(`${url}/api/v1/openapi.json`)).json();
  await expect(`${JSON.stringify(served, null, 1)}\n`).toMatchFileSnapshot('../../../docs/openapi.json');
});
