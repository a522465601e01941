import { defineConfig } from 'vite';

/** The plugin bundle. */
export default defineConfig({
  publicDir: false,
  build: { outDir: 'dist/plugin', rolldownOptions: { input: { stream: 'plugin/loader.ts' } } },
});
