import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { promisify } from 'node:util';
import { type BrotliOptions, brotliCompress, brotliCompressSync, constants, gzip, gzipSync } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';

export interface ReplyContent {
  type: string;
  body: string | Buffer;
  status?: number;
  /** Of a redirect. */
  location?: string;
  /** It would be the same with other campaign tags in its address, such as `fbclid`. */
  ignoresTags?: boolean;
}

export type Encoding = 'br' | 'gzip' | 'identity';

/** A reply with all the work done. */
export interface ReadyReply {
  status: number;
  etag: string;
  /** What a 304 repeats. */
  cacheHeaders: Record<string, string>;
  contentHeaders: Record<string, string>;
  body: Buffer;
}

/** Browsers may keep the reply, and ask each time whether it still holds. */
const REVALIDATE = 'public, no-cache';

/** Up to this many bytes, handing them to another thread costs more than compressing them. */
const SMALL = 96 * 1024;

/** Data of up to this many bytes, such as a list, fits a few packets at any level. */
const FEW_PACKETS = 32 * 1024;

/** Data and pages are often asked for only once. Levels above 5 take many times as long to save a few bytes in a hundred. */
function qualityFor(type: string, size: number): number {
  if (type.includes('json') && size <= FEW_PACKETS) return 1;
  return type.includes('html') ? 4 : 5;
}

/** A window is paid for by its size. */
const brotliWith = (quality: number, windowBits: number): BrotliOptions => ({
  params: { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_LGWIN]: windowBits },
});

const ENCODERS: Record<Encoding, (bytes: Buffer, type: string) => Buffer | Promise<Buffer>> = {
  br: (bytes, type) =>
    bytes.length > SMALL
      ? promisify(brotliCompress)(bytes, brotliWith(5, 18))
      : brotliCompressSync(bytes, brotliWith(qualityFor(type, bytes.length), 16)),
  gzip: (bytes) => (bytes.length > SMALL ? promisify(gzip) : gzipSync)(bytes),
  identity: (bytes) => bytes,
};

export async function makeReady(
  { type, body: given, status = 200, location }: ReplyContent,
  encoding: Encoding,
  cacheControl = REVALIDATE,
): Promise<ReadyReply> {
  const plain = Buffer.from(given);
  const etag = `W/"${createHash('sha256').update(plain).digest('base64url').slice(0, 22)}"`;
  const encoded = await ENCODERS[encoding](plain, type);
  // A small buffer is a slice of a larger one, all of which a cache would keep alive without counting it.
  const body = Buffer.allocUnsafeSlow(encoded.length);
  encoded.copy(body);
  return {
    status,
    etag,
    cacheHeaders: { etag, 'cache-control': cacheControl, vary: 'accept-encoding' },
    contentHeaders: {
      'content-type': type,
      'content-length': String(body.length),
      ...(location && { location }),
      ...(encoding !== 'identity' && { 'content-encoding': encoding }),
    },
    body,
  };
}

export function isHeld({ status, etag }: ReadyReply, headers: IncomingHttpHeaders): boolean {
  return status === 200 && headers['if-none-match']?.includes(etag) === true;
}

export function sendReady(reply: FastifyReply, ready: ReadyReply): FastifyReply {
  reply.headers(ready.cacheHeaders);
  if (isHeld(ready, reply.request.headers)) return reply.status(304).send();
  return reply.status(ready.status).headers(ready.contentHeaders).send(ready.body);
}

export function encodingFor(headers: IncomingHttpHeaders): Encoding {
  return negotiate<Encoding>(String(headers['accept-encoding'] ?? ''), ['br', 'gzip']) ?? 'identity';
}
