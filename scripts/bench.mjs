import './build.mjs';
import { root } from './setup.mjs';

// The benchmarks seed their data through the server's own TypeScript, which Vite loads.
const { createServer } = await import('vite');
const server = { middlewareMode: true, ws: /** @type {const} */ (false), watch: null };
const vite = await createServer({ root, configFile: false, server, optimizeDeps: { noDiscovery: true } });
await vite.ssrLoadModule('/bench/main.ts').finally(() => vite.close());
