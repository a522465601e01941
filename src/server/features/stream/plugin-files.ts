import { readFileSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import type { FastifyInstance } from 'fastify';
import { IMMUTABLE } from '../../http/static-files.ts';
import { installPath } from '../../platform/install-path.ts';
import type { Platform } from '../../platform/platform.ts';
import { makeReady, sendReady } from './ready-reply.ts';

const FOLDER = installPath('dist/plugin');
const JAVASCRIPT = 'text/javascript; charset=utf-8';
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
  async function serve(file: string, body: string | Buffer, caching: string, type = JAVASCRIPT): Promise<void> {
    const ready = await makeReady({ type, body });
    app.get(`/plugin/${file}`, (_request, reply) => sendReady(reply, ready, caching));
  }

  // With the origin written in, a copy of the loader on another site still finds this server.
  const loader = await readFile(`${FOLDER}/stream.js`, 'utf8');
  await serve('stream.js', loader.replaceAll('__STREAM_ORIGIN__', config.streamUrl), LOADER_CACHING);
  const types = await readFile(`${FOLDER}/stream.d.ts`);
  await serve('stream.d.ts', types, LOADER_CACHING, 'text/plain; charset=utf-8');
  for (const chunk of await readdir(`${FOLDER}/assets`)) {
    await serve(`assets/${chunk}`, await readFile(`${FOLDER}/assets/${chunk}`), IMMUTABLE);
  }
}
