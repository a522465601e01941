// Runs before anything is installed, so it uses only what Node ships.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Each bundle, with the folders it is made from. */
export const BUNDLES = [
  { name: 'dashboard', config: 'vite.config.ts', sources: ['src/api', 'src/dashboard'] },
  { name: 'plugin', config: 'vite.plugin.config.ts', sources: ['src/api', 'plugin'] },
  { name: 'server', config: 'vite.server.config.ts', sources: ['src/api', 'src/server', 'plugin'] },
];

const VITE = join(root, 'node_modules/vite/bin/vite.js');

export function ensureInstalled() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 20))
    fail(`Tributary needs Node 20.20 or newer; this is ${process.version}.`);

  const installed = whenChanged(['package-lock.json'], 'node_modules/.installed-from', () => {
    console.log('Installing dependencies…');
    // `ci` starts from nothing; `install` fetches only what the lockfile has changed.
    const verb = existsSync(join(root, 'node_modules')) ? 'install --no-save' : 'ci';
    // The build tools are development dependencies, needed even under NODE_ENV=production.
    const command = `npm ${verb} --include=dev --no-audit --no-fund --loglevel=error`;
    return spawnSync(command, { cwd: root, stdio: 'inherit', shell: true }).status === 0;
  });
  if (!installed) fail('The install failed.');
}

export function canBuild() {
  return existsSync(VITE);
}

export function ensureBuilt() {
  for (const bundle of BUNDLES) if (!build(bundle)) fail(`The ${bundle.name} did not build.`);
}

/**
 * Builds a bundle if its sources have changed. False if that fails.
 * @param {(typeof BUNDLES)[number]} bundle
 */
export function build({ name, config, sources }) {
  return whenChanged(['package-lock.json', config, ...sources], `dist/${name}/.built-from`, () => {
    console.log(`Building the ${name}…`);
    const command = [VITE, 'build', '--config', config, '--logLevel', 'warn'];
    const env = { ...process.env, NODE_ENV: 'production' };
    return spawnSync(process.execPath, command, { cwd: root, stdio: 'inherit', env }).status === 0;
  });
}

/**
 * Runs `work` unless `stampFile` shows that it last succeeded on the same inputs.
 * @param {string[]} inputs
 * @param {string} stampFile
 * @param {() => boolean} work
 */
function whenChanged(inputs, stampFile, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesAt)) hash.update(file).update(readFileSync(join(root, file)));
  const fingerprint = hash.digest('hex');
  const stamp = join(root, stampFile);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return true;
  if (!work()) return false;
  writeFileSync(stamp, fingerprint);
  return true;
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(join(root, path)).isDirectory()) return /\.test\.tsx?$/.test(path) ? [] : [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/**
 * @param {string} sentence
 * @returns {never}
 */
export function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}
