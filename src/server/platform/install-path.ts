import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function packageRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) || dirname(folder) === folder ? folder : packageRoot(dirname(folder));
}

const root = packageRoot(dirname(fileURLToPath(import.meta.url)));

/** A file that ships with Tributary, whether this code runs from `src` or from the bundle. */
export function installPath(path: string): string {
  return join(root, path);
}
