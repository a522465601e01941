// The crash tests at length. CRASH_SEED repeats the choices of an earlier run; CRASH_ROUNDS sets their number.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { root } from './setup.mjs';

const { CRASH_ROUNDS = '20', CRASH_SEED = String(randomInt(1e9)) } = process.env;
const run = `${CRASH_ROUNDS} rounds on each engine, CRASH_SEED=${CRASH_SEED}`;
console.log(`Soak: ${run}`);

const { status } = spawnSync(process.execPath, ['scripts/test.mjs', 'tests/crash', ...process.argv.slice(2)], {
  cwd: root,
  stdio: 'inherit',
  env: { ...process.env, CRASH_ROUNDS, CRASH_SEED, NO_SKIPS: '1' },
});
console.log(`Soak ${status === 0 ? 'passed' : 'FAILED'} after ${Math.round(process.uptime())} s: ${run}`);
process.exit(status ?? 1);
