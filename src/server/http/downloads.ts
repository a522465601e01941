import { Readable } from 'node:stream';
import { create as contentDisposition } from 'content-disposition';
import type { FastifyInstance } from 'fastify';
import type { JWTPayload } from 'jose';
import { toCsv } from '../../api/csv.ts';
import { MINUTE } from '../platform/clock.ts';
import { defineEvent, recordEvent } from '../platform/events/events.ts';
import { currentWords, STAFF_LANGUAGE, t, withWords } from '../platform/languages/current.ts';
import type { Platform } from '../platform/platform.ts';
import { defineToken } from '../platform/security/tokens.ts';
import type { Issuer, Staff } from './caller.ts';
import { HttpError } from './errors.ts';

export interface DownloadFile {
  filename: string;
  type: string;
  stream: Readable;
  size?: number;
}

export interface Download<Claims> {
  /**
   * A link that needs no Authorization header, so check access first. A user's link stops working when they lose
   * access; `null` makes a visitor's link, on the stream's origin.
   */
  linkFor(platform: Platform, issuer: Pick<Staff, 'userId'> | null, claims: Claims): Promise<string>;
  register(app: FastifyInstance, platform: Platform): void;
}

export type Exported = 'leads' | 'attendees' | 'enquiries' | 'subscribers' | 'company';

export const dataExported = defineEvent<{ what: Exported }>('data.exported');

/** For every file that holds people's names or addresses, as its link is handed out. */
export function recordExport(platform: Platform, companyId: string, what: Exported): Promise<void> {
  return recordEvent(platform, dataExported, { companyId }, { what });
}

export function expiredDownload(): HttpError {
  return new HttpError(410, 'link_expired', t('Start the download again from the page where you found this link.'));
}

/** A file behind a short-lived link, so that a browser can save it as it streams. List it in the feature's `downloads`. */
export function defineDownload<Claims extends JWTPayload>(
  name: string,
  open: (platform: Platform, claims: Claims, issuer?: Issuer) => Promise<DownloadFile>,
  { lasts = 5 * MINUTE, writers = false } = {},
): Download<Claims> {
  const path = `/downloads/${name}`;
  const token = defineToken<Claims & { issuerId?: string; companyId?: string }>(`download ${name}`, lasts);
  return {
    async linkFor(platform, issuer, claims) {
      const origin = issuer ? platform.config.publicUrl : platform.config.streamUrl;
      const signed = await token.sign(platform, { ...claims, issuerId: issuer?.userId });
      return `${origin}${path}?${t.language === STAFF_LANGUAGE ? '' : `language=${t.language}&`}token=${signed}`;
    },
    register(app, platform) {
      app.get<{ Querystring: { token?: string } }>(path, async ({ query }, reply) => {
        const claims = await token.verify(platform, String(query.token));
        if (!claims) throw expiredDownload();
        const { issuerId, companyId } = claims;
        const issuer = issuerId ? await app.identities.issuer(platform, issuerId, companyId) : undefined;
        if (issuerId && (!issuer || (issuer.isWriter && !writers))) throw expiredDownload();
        const { filename, type, stream, size } = await open(platform, claims, issuer);
        if (size !== undefined) reply.header('content-length', size);
        reply.headers({ 'cache-control': 'no-store', 'content-disposition': contentDisposition(filename) });
        return reply.type(type).send(stream);
      });
    },
  };
}

/** Streams the batches, so that a long list takes no more memory than a short one. */
export function csvStream(header: string[], batches: AsyncIterable<string[][]>): Readable {
  // Later batches are asked for by the socket, outside the request and its language.
  const [words, source] = [currentWords(), batches[Symbol.asyncIterator]()];
  const inOwnLanguage = { [Symbol.asyncIterator]: () => ({ next: () => withWords(words, () => source.next()) }) };
  async function* text(): AsyncGenerator<string> {
    yield toCsv([header], { first: true });
    for await (const rows of inOwnLanguage) if (rows.length > 0) yield toCsv(rows);
  }
  return Readable.from(text(), { highWaterMark: 1 });
}

export function csvFile(filename: string, header: string[], batches: AsyncIterable<string[][]>): DownloadFile {
  return { filename, type: 'text/csv; charset=utf-8', stream: csvStream(header, batches) };
}
