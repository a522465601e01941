import type { Plugin } from 'vite';
import { requiredParameters } from '../src/api/required-parameters.ts';

/** Replaces that module by its value, for the calls that the bundle may make. */
export function inlineRequiredParameters(calls = /./): Plugin {
  const wanted = Object.entries(requiredParameters).filter(([key]) => calls.test(key));
  return {
    name: 'required-parameters',
    enforce: 'pre',
    load: {
      filter: { id: /src\/api\/required-parameters\.ts$/ },
      handler: () => `export const requiredParameters = ${JSON.stringify(Object.fromEntries(wanted))};`,
    },
  };
}
