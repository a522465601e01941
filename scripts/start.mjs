import './build.mjs';

// The command runs in this process, so signals and the exit code need no forwarding.
await import(new URL('../dist/server/main.js', import.meta.url).href);
