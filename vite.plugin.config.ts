import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type EnvironmentOptions } from 'vite';
import { precompileMessages } from './scripts/messages/precompile.ts';
import { precompress } from './scripts/precompress.ts';
import { inlineRequiredParameters } from './scripts/required-parameters.ts';

const HYDRATING_ROOT = fileURLToPath(new URL('plugin/element/hydrating-root.ts', import.meta.url));

/** Not those of the loader and of other servers. The element reads every type through the articles' calls. */
const OWN_CALLS =
  / stream_plugin\/(?!(.*(-paint|_auth)|render|form|company|services|content-types|industry_category|(?!article).*-(preview|content))$)/;

function classicScript(entry: string, file: string): EnvironmentOptions {
  const lib = { entry, formats: ['iife' as const], name: 'loader', fileName: () => file };
  return { consumer: 'client', build: { outDir: 'dist/plugin', emptyOutDir: false, lib } };
}

/** The plugin: the element as hashed modules, then the two classic scripts that load it. */
export default defineConfig({
  publicDir: false,
  base: './',
  builder: {},
  plugins: [
    inlineRequiredParameters(OWN_CALLS),
    precompileMessages(),
    precompress(),
    {
      // Nothing is preloaded, but Vite would still ship its code for that.
      name: 'no-preload-helper',
      enforce: 'pre',
      load: (id) => (id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : null),
    },
    {
      name: 'r2wc-hydrates',
      enforce: 'pre',
      resolveId: (source, importer) =>
        source === 'react-dom/client' && importer?.includes('@r2wc') ? HYDRATING_ROOT : null,
    },
    {
      name: 'element-types',
      applyToEnvironment: ({ name }) => name === 'loader',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: 'stream.d.ts', source: readFileSync('plugin/content-stream.d.ts') });
      },
    },
  ],
  environments: {
    client: {
      build: {
        outDir: 'dist/plugin',
        manifest: true,
        // Preloading would add links to the host's head.
        modulePreload: false,
        rolldownOptions: {
          input: { reader: 'plugin/element/define.ts', form: 'plugin/forms/element.ts' },
          checks: { bundlerTimings: false },
        },
      },
    },
    loader: classicScript('plugin/loader.ts', 'stream.js'),
    page: classicScript('plugin/page.ts', 'page.js'),
  },
});
