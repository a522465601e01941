import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeDurably } from './files/durable.ts';
import { newSecret } from './ids.ts';
import type { Settings } from './settings.ts';
import { errorCode } from './startup-error.ts';

/** The settings as given, with the values that follow from them. */
export interface Config {
  settings: Settings;
  /** Origin of the dashboard and the API. */
  publicUrl: string;
  /** Origin of the plugin, the hosted pages and images. */
  streamUrl: string;
  secretKey: string;
  sampleData: boolean;
}

/** `port` is the one really bound, which differs from the setting when that is 0. */
export async function resolveConfig(settings: Settings, port: number): Promise<Config> {
  const publicUrl = settings.PUBLIC_URL ?? localOrigin(settings.HOST, port);
  return {
    settings,
    publicUrl,
    streamUrl: settings.STREAM_URL ?? publicUrl,
    secretKey: settings.SECRET_KEY ?? (await keptSecretKey(settings.DATA_DIR)),
    sampleData: settings.SAMPLE_DATA ?? !settings.DATABASE_URL,
  };
}

function localOrigin(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return localOrigin('localhost', port);
  return new URL(`http://${host.includes(':') ? `[${host}]` : host}:${port}`).origin;
}

async function keptSecretKey(dataDir: string): Promise<string> {
  const path = join(dataDir, 'secret-key');
  try {
    return (await readFile(path, 'utf8')).trim();
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    const key = newSecret();
    await writeDurably(path, Buffer.from(`${key}\n`));
    return key;
  }
}
