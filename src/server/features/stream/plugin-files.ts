import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { FastifyInstance } from 'fastify';
import { registerBuiltFiles } from '../../http/static-files.ts';
import { installPath } from '../../platform/install-path.ts';
import type { Platform } from '../../platform/platform.ts';
import { encodingFor, makeReady, sendReady } from './ready-reply.ts';

const FOLDER = installPath('dist/plugin');
/** The loader rarely changes, and an old one keeps working. */
const LOADER_CACHING = 'public, max-age=3600, stale-while-revalidate=604800';

let readerFile: string | undefined;

export function loaderUrl({ config }: Platform): string {
  return `${config.streamUrl}/plugin/stream.js`;
}

/** The script that hydrates this build's markup. */
export function readerUrl({ config }: Platform): string {
  readerFile ??= JSON.parse(readFileSync(`${FOLDER}/.vite/manifest.json`, 'utf8'))['plugin/element/define.ts'].file;
  return `${config.streamUrl}/plugin/${readerFile}`;
}

export async function registerPluginFiles(app: FastifyInstance, { config }: Platform): Promise<void> {
  async function serve(file: string, type: string): Promise<void> {
    // With the origin written in, a copy of the loader on another site still finds this server.
    const body = (await readFile(`${FOLDER}/${file}`, 'utf8')).replaceAll('__STREAM_ORIGIN__', config.streamUrl);
    const [br, gzip, identity] = await Promise.all([
      makeReady({ type, body }, 'br', LOADER_CACHING),
      makeReady({ type, body }, 'gzip', LOADER_CACHING),
      makeReady({ type, body }, 'identity', LOADER_CACHING),
    ]);
    app.get(`/plugin/${file}`, ({ headers }, reply) => sendReady(reply, { br, gzip, identity }[encodingFor(headers)]));
  }

  await serve('stream.js', 'text/javascript; charset=utf-8');
  await serve('stream.d.ts', 'text/plain; charset=utf-8');
  await registerBuiltFiles(app, `${FOLDER}/assets`, '/plugin/assets/');
}
