import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { precompileMessages } from '../scripts/messages/precompile.ts';

export default defineConfig({ plugins: [precompileMessages(), react()], build: { chunkSizeWarningLimit: 2000 } });
