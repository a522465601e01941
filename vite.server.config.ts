import { defineConfig } from 'vite';
import { withoutPolyfills } from './scripts/without-polyfills.ts';

/** The server bundle. Dependencies stay in node_modules; chunks stay beside the entries, where `installPath` expects them. */
export default defineConfig({
  publicDir: false,
  plugins: [withoutPolyfills()],
  // What twitter-text imports, which an installed package does not have.
  ssr: { noExternal: ['@babel/runtime', 'punycode', 'twemoji-parser'] },
  build: {
    ssr: true,
    target: 'node20',
    // The stream's styles are inlined here, and need browsers' prefixes. An older Chrome would turn `:dir()` into `:lang()`.
    cssTarget: ['chrome120', 'firefox114', 'safari16.4'],
    outDir: 'dist/server',
    // Read only with `--enable-source-maps`, which costs 20 MB.
    sourcemap: true,
    rolldownOptions: {
      input: {
        'blog-worker': 'src/server/features/imports/reading/worker.ts',
        'companies-worker': 'src/server/features/company-import/worker.ts',
        'image-worker': 'src/server/platform/images/worker.ts',
        'import-worker': 'src/server/features/newsletter/import/worker.ts',
        'language-worker': 'src/server/platform/languages/worker.ts',
        main: 'src/server/main.ts',
        'page-worker': 'src/server/features/sites/pages/worker.ts',
        'pdf-worker': 'src/server/platform/pdf/worker.ts',
        'pglite-worker': 'src/server/platform/database/embedded/worker.ts',
        'results-worker': 'src/server/features/insights/report-pages.ts',
        'text-worker': 'src/server/features/content/bodies/worker.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
