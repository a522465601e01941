import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import autocannon from 'autocannon';
import { installPath } from '../../src/server/platform/install-path.ts';
import { type Program, withProcess } from './program.ts';

export interface Traffic {
  /** One address, or a way to make the next. */
  path: string | (() => string);
  headers?: Record<string, string>;
}

export interface Load {
  connections: number;
  seconds: number;
}

const AS_A_BROWSER = { 'accept-encoding': 'gzip, deflate, br' };

export function send({ url }: Program, { path, headers }: Traffic, load: Load): Promise<autocannon.Result> {
  return autocannon({
    url: typeof path === 'string' ? `${url}${path}` : url,
    headers: { ...AS_A_BROWSER, ...headers },
    connections: load.connections,
    duration: load.seconds,
    ...(typeof path !== 'string' && { requests: [{ setupRequest: (request) => ({ ...request, path: path() }) }] }),
  });
}

export function failures({ errors, non2xx }: autocannon.Result): number {
  return errors + non2xx;
}

/** Replies per second. A figure that counted errors would mean nothing, so any ends the run. */
export async function rateOf(server: Program, traffic: Traffic, load: Load): Promise<number> {
  const result = await send(server, traffic, load);
  if (failures(result) > 0) throw new Error(`${failures(result)} requests to ${result.url} failed.`);
  return result['2xx'] / result.duration;
}

/** Runs bare node:http with the very bytes that `server` answers to this traffic. */
export async function withYardstick<Result>(
  server: Program,
  { path, headers }: Traffic,
  folder: string,
  work: (bare: Program, bytes: number) => Promise<Result>,
): Promise<Result> {
  const address = `${server.url}${typeof path === 'string' ? path : path()}`;
  const request = get(address, { headers: { ...AS_A_BROWSER, ...headers } });
  const [reply] = (await once(request, 'response')) as [IncomingMessage];
  const body = await buffer(reply);
  const file = join(folder, 'reply');
  writeFileSync(file, body);
  const { 'content-type': type, 'content-encoding': encoding } = reply.headers;
  const kept = JSON.stringify({ 'content-type': type, 'content-encoding': encoding });
  return withProcess([installPath('bench/tools/bare-server.mjs'), file, kept], {}, (bare) => work(bare, body.length));
}
