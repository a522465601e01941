import type { Plugin } from 'vite';

const NOTHING = '\0no-polyfill';

/**
 * twitter-text loads core-js 2, whose feature tests turn off V8's fast paths for every regular expression in the
 * process, making them up to ten times slower. So its modules are bundled, without those imports.
 */
export function withoutPolyfills(): Plugin {
  return {
    name: 'without-polyfills',
    enforce: 'pre',
    config: () => ({
      resolve: { alias: [{ find: /^twitter-text$/, replacement: 'twitter-text/dist/esm/index.js' }] },
      ssr: { noExternal: ['twitter-text'] },
    }),
    resolveId: { filter: { id: /^core-js\// }, handler: () => NOTHING },
    load: { filter: { id: /^\0no-polyfill$/ }, handler: () => '' },
  };
}
