import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';

export interface Answer {
  type: string;
  body: string | Buffer;
  status?: number;
}

/** A reply with all the work done: sending it only picks an encoding. */
export interface ReadyReply {
  status: number;
  type: string;
  etag: string;
  identity: Buffer;
  gzip: Buffer;
  br: Buffer;
}

/** Browsers may keep the reply, and ask each time whether it still holds. */
export const REVALIDATE = 'public, no-cache';

/** Higher levels take many times as long to save a few bytes in a hundred. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

export async function makeReady({ type, body, status = 200 }: Answer): Promise<ReadyReply> {
  const identity = Buffer.from(body);
  const [zipped, br] = await Promise.all([promisify(gzip)(identity), promisify(brotliCompress)(identity, BROTLI)]);
  const etag = `W/"${createHash('sha256').update(identity).digest('base64url').slice(0, 22)}"`;
  return { status, type, etag, identity, gzip: zipped, br };
}

export function sendReady(reply: FastifyReply, ready: ReadyReply, cacheControl = REVALIDATE): FastifyReply {
  const { 'if-none-match': held, 'accept-encoding': accepted = '' } = reply.request.headers;
  reply.headers({ etag: ready.etag, 'cache-control': cacheControl, vary: 'accept-encoding' });
  if (ready.status === 200 && held?.includes(ready.etag)) return reply.status(304).send();
  const encoding = encodingFor(String(accepted));
  if (encoding !== 'identity') reply.header('content-encoding', encoding);
  return reply.status(ready.status).type(ready.type).send(ready[encoding]);
}

function encodingFor(accepted: string): 'br' | 'gzip' | 'identity' {
  if (/\bbr\b(?! *; *q=0(?![.\d]*[1-9]))/.test(accepted)) return 'br';
  return /\bgzip\b(?! *; *q=0(?![.\d]*[1-9]))/.test(accepted) ? 'gzip' : 'identity';
}
