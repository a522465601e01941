import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

/** The dashboard bundle. */
export default defineConfig({
  root: 'src/dashboard',
  plugins: [react()],
  build: {
    outDir: '../../dist/dashboard',
    emptyOutDir: true,
    manifest: true,
    // Files rather than data: addresses, which the content security policy would have to allow.
    assetsInlineLimit: 0,
    // One small stylesheet keeps the cascade's order the same whichever screen loads first.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    // The editor's engine rarely changes, so it stays cached across releases in a chunk of its own.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'prosemirror', test: /node_modules.prosemirror-/ }] } },
    },
  },
});
