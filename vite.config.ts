import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

/** The dashboard bundle. */
export default defineConfig({
  root: 'src/dashboard',
  plugins: [react()],
  build: { outDir: '../../dist/dashboard', emptyOutDir: true, manifest: true },
});
