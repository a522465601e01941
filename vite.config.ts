import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { precompileMessages } from './scripts/messages/precompile.ts';
import { precompress } from './scripts/precompress.ts';
import { inlineRequiredParameters } from './scripts/required-parameters.ts';

/** The dashboard bundle. */
export default defineConfig({
  root: 'src/dashboard',
  plugins: [precompileMessages(), react(), inlineRequiredParameters(), precompress()],
  build: {
    outDir: '../../dist/dashboard',
    emptyOutDir: true,
    manifest: true,
    // Files rather than data: addresses, which the content security policy would have to allow.
    assetsInlineLimit: 0,
    // One small stylesheet keeps the cascade's order the same whichever screen loads first.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Compressing is meant to take its time.
      checks: { bundlerTimings: false },
      output: {
        // The first screen lists every chunk that it may load, and their names would add a kilobyte to it.
        chunkFileNames: 'assets/[hash].js',
        codeSplitting: {
          groups: [
            // What the first screen needs compresses better as one file than as a dozen shared ones.
            { name: 'shell', tags: ['$initial'] },
            // The editor's engine rarely changes, so in a chunk of its own it stays cached across releases.
            { name: 'prosemirror', test: /node_modules.prosemirror-/ },
          ],
        },
      },
    },
  },
});
