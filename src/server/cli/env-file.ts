import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import type { Environment } from '../platform/settings.ts';
import { errorCode, StartupError } from '../platform/startup-error.ts';

/** Node's own loader calls an unreadable file missing, and takes a byte-order mark for part of the first name. */
export function readEnvFile(): Environment {
  const path = resolve('.env');
  try {
    return parseEnv(readFileSync(path, 'utf8').replace(/^\uFEFF/, '')) as Environment;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return {};
    throw new StartupError(`The settings in ${path} cannot be read (${errorCode(error)}).`);
  }
}
