import './build.mjs';

// The server runs in this process, so signals and the exit code need no forwarding.
process.env.NODE_ENV ??= 'production';
process.setSourceMapsEnabled(true);
await import(new URL('../dist/server/main.js', import.meta.url).href);
